// The current game. Every change goes to the engine, then to storage, and only then to those who draw it:
// so a move that was drawn is never missing after a crash. Change it only from a task in the queue.

import { resumeStored } from "../platform/recovery.js";
import { Signal } from "../signal.js";
import { randomHex } from "../ui/random.js";

/** @typedef {Exclude<OpWith<{current: InPlay | null}>, "leave">} ChangeOp */

export class CurrentGame {
  /** @type {Update | null} */
  #update = null;
  /** @type {Signal<GameChange>} */
  changed = new Signal();
  /** @type {Update["row"]} Its row of the stats. */
  row = null;
  /** @type {Update["day"]} Its date, if it is a Daily. */
  day = null;
  #app;

  /** @param {Pick<App, "engine" | "store" | "finished" | "clock" | "panel" | "longWork">} app */
  constructor(app) {
    this.#app = app;
  }

  get view() {
    return this.#update?.view;
  }

  get save() {
    return this.#update?.save;
  }

  get playing() {
    return this.view?.state === "playing";
  }

  /** A set-up board may begin with cells open. */
  get isUntouched() {
    return this.view?.state === "ready" || this.view?.last === null;
  }

  get over() {
    return this.view?.state === "won" || this.view?.state === "lost";
  }

  /**
   * @template {ChangeOp} Op
   * @param {Op} op
   * @param {Omit<Args<Op>, "current">} args
   * @returns {Promise<Reply<Op> | null>} null if another tab got there first. Its game is then the current one.
   */
  async change(op, args) {
    const { engine, store, clock, longWork } = this.#app;
    const current = this.#update && { save: this.#update.save, origin: this.#update.origin };
    const request = /** @type {Args<Op>} */ ({ ...args, current });
    const update = await longWork.run((options) => engine.ask(op, request, { ...options, now: () => clock.now() }));
    const isKept = (await store.commit(update)) || (await this.#displaceUnread(update));
    if (!isKept) return this.takeStored().then(() => null);
    this.#take(update, true);
    return update;
  }

  /**
   * A change to whichever game is current: after a clash, to the other tab's.
   * @template {ChangeOp} Op
   * @param {Op} op
   * @param {Omit<Args<Op>, "current">} args
   */
  async insist(op, args) {
    return this.#update && ((await this.change(op, args)) ?? this.change(op, args));
  }

  /**
   * Carry on the stored game, if it can be read.
   * @param {View | null} [shown] The game that the timer is running for.
   */
  async takeStored(shown = this.view) {
    const update = await resumeStored(this.#app, shown?.id);
    if (update) this.#take(update, false);
    return update;
  }

  /** Have the engine hold the current game against what is stored of it and its board. */
  async recheck() {
    const { store, finished } = this.#app;
    if (!this.view) return;
    const [seen, result = null] = await Promise.all([store.seen(this.view.board), finished.result(this.view.id)]);
    await this.change("recheck", { seen, result, game_id: randomHex() });
  }

  /**
   * Storage has opened late, with a game in it. The one under way here stays, and that one is left.
   * @param {Update} update
   */
  async #displaceUnread(update) {
    const { engine, store, clock } = this.#app;
    if (!store.isUnread || update.view.state === "ready") return false;
    const current = await resumeStored(this.#app);
    const ended = current && (await engine.ask("leave", { current }, { now: () => clock.now() }));
    if (ended) store.unsaved.push(ended);
    return store.commit(update);
  }

  /**
   * @param {Update} update
   * @param {boolean} isOurs
   */
  #take(update, isOurs) {
    const before = this.#update;
    this.#update = update;
    if (update.row !== undefined) ({ row: this.row, day: this.day } = update);
    this.#app.clock.time(update);
    this.changed.send({ update, before, isNewGame: update.view.id !== before?.view.id, isOurs });
  }
}
