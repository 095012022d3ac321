// The current game. Every change goes to the engine, then to storage, and only then to the screen, so a move that was
// drawn is never missing after a crash. Change the game only from a task in the queue, which keeps input in order.

import { resumeStored } from "../platform/recovery.js";
import { Signal } from "../signal.js";
import { changeSettings } from "../storage/settings.js";
import { readTimer } from "../storage/timer.js";

export class CurrentGame {
  /** @type {Update | null} */
  update = null;
  /** @type {Signal<GameChange>} It is sent once the change has been drawn. */
  changed = new Signal();
  /** @type {Update["row"]} */
  row = null;
  /** @type {Update["day"]} */
  day = null;
  /** @type {Update["race"]} */
  race = null;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get view() {
    return this.update?.view;
  }

  get save() {
    return this.update?.save;
  }

  get playing() {
    return this.view?.state === "playing";
  }

  get over() {
    return this.view?.state === "won" || this.view?.state === "lost";
  }

  get #inPlay() {
    return this.update && { save: this.update.save, origin: this.update.origin, visit: this.update.visit };
  }

  /**
   * @template {ChangeOp} Op
   * @param {Op} op
   * @param {Omit<Args<Op>, "current">} args
   * @returns {Promise<Reply<Op> | null>} null if another tab wrote first. That tab's game is then the current one.
   */
  async change(op, args) {
    const { engine, store, clock, longWork } = this.#app;
    const request = /** @type {Args<Op>} */ ({ ...args, current: this.#inPlay });
    const update = await longWork.run((options) => engine.ask(op, request, { ...options, now: () => clock.now() }));
    const isKept = update.is_stored || (await store.commit(update)) || (await this.#displaceUnread(update));
    if (!isKept) return this.takeStored().then(() => null);
    await this.#take(update, true);
    if (update.ended || update.reopened) this.#app.records.changed.send({ isOurs: true });
    return update;
  }

  /**
   * Like `change`, but if another tab wrote first, the change is made to that tab's game.
   * @template {ChangeOp} Op
   * @param {Op} op
   * @param {Omit<Args<Op>, "current">} args
   */
  async insist(op, args) {
    return this.update && ((await this.change(op, args)) ?? this.change(op, args));
  }

  /**
   * Take up the stored game, if it can be read.
   * @param {View | null} [timed] The game that the timer is running for.
   */
  async takeStored(timed = this.view) {
    const update = await resumeStored(this.#app, this.#inPlay, timed?.id);
    if (update) await this.#take(update, false);
  }

  /**
   * Storage has opened late, and has a game in it. The game under way here stays, and the stored one is left.
   * @param {Update} update
   */
  async #displaceUnread(update) {
    const { engine, store, clock } = this.#app;
    if (!store.isUnread || update.view.state === "ready") return false;
    const current = await resumeStored(this.#app, null);
    const ended = current && (await engine.ask("leave", { current }, { now: () => clock.now() }));
    if (ended) store.unsaved.push(ended);
    return store.commit(update);
  }

  /**
   * @param {Update} update
   * @param {boolean} isOurs
   */
  async #take(update, isOurs) {
    const { clock, screen } = this.#app;
    const change = { update, before: this.update, isNewGame: update.view.id !== this.view?.id, isOurs };
    this.update = update;
    if (update.row !== undefined) ({ row: this.row, day: this.day, race: this.race } = update);
    clock.time(update);
    if (change.isNewGame || !isOurs) clock.hold("player", this.playing && readTimer(update.save).paused);
    await screen.show(change);
    if (Object.keys(update.settings ?? {}).length) changeSettings({ ...update.settings });
    this.changed.send(change);
  }
}
