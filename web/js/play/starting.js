// Asks the engine for another game: by a level, a name or a link, the same board again, or a return to one that was left.
// Which game that is, and how it counts, is decided in minesweeper/page/play/starting.py and leaving.py.

import { say, seconds, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { choose } from "../ui/dialog.js";
import { Problem } from "../ui/errors.js";
import { randomHex } from "../ui/random.js";

export class Starter {
  /** @type {{name: string, game?: string, isDue?: boolean} | null} The lesson to offer when its game has ended. */
  nextLesson = null;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * With no wish, it starts another game like the current one.
   * @param {Wish & {nextLesson?: string}} [wish]
   */
  start({ nextLesson, ...wish } = {}) {
    return this.#inTurn(async () => {
      const to = await this.destination(wish);
      // A place is not waited for, as it may need the queue.
      if (to.place) this.#app.places.go(to.place, { replace: wish.source !== undefined });
      else if (to.race) await this.#offerRace(to.race, wish.source !== undefined);
      else await this.#change("open_game", { wish, settings, entropy: randomHex(), game_id: randomHex() });
      if (nextLesson) this.nextLesson = { name: nextLesson, game: this.#app.game.view?.id };
    });
  }

  /**
   * Throws if the wish's text leads nowhere.
   * @param {Wish} wish
   * @returns {Promise<Destination>}
   */
  async destination({ text, level }) {
    const { engine, game, offline } = this.#app;
    if (game.view) offline.linkForUpdate = "";
    if (text === undefined) return {};
    const to = await engine.ask("destination", { text, level: level ?? game.view?.level ?? settings.level });
    if (!to.newer) return to;
    offline.linkForUpdate = to.newer[0];
    offline.seekUpdate();
    throw new Problem(say(to.newer[1]));
  }

  undo() {
    const undo = this.#app.game.update?.visit.undo;
    if (undo) this.returnTo(undo.id, true);
  }

  /** @param {string} left_id */
  returnTo(left_id, is_undo = false) {
    this.#app.places.go("play");
    return this.#inTurn(() => this.#change("return_to", { left_id, is_undo, settings, game_id: randomHex() }));
  }

  /**
   * @param {Save} save
   * @param {Args<"retry">["rival"]} rival Whose game it is, if its ghost is to be raced.
   */
  retry(save, rival) {
    this.#app.places.go("play");
    return this.#inTurn(() => this.#change("retry", { save, rival, settings, game_id: randomHex() }));
  }

  /**
   * If there is a win to race, the player is asked whether to.
   * @param {Save} save
   */
  async playAgain(save) {
    const time = await this.#app.queue.run(() => this.#app.engine.ask("time_to_beat", { save }));
    if (!time) return this.retry(save, null);
    const paragraphs = [
      t("Time to beat: {time}", { time: seconds(time) }),
      t("The ghost is a bar that shows how far that game had got at each moment."),
    ];
    const labels = { ghost: t("Race the ghost"), alone: t("Without the ghost") };
    const choice = await choose(t("Play again"), paragraphs, labels, "ghost");
    if (choice) await this.retry(save, choice === "ghost" ? "own" : null);
  }

  carryOn() {
    return this.#app.queue.run(() => this.#change("carry_on", { game_id: randomHex() }));
  }

  /** The next lesson is due once its game has ended, and is forgotten if that game is left. */
  followLesson() {
    const { view, over } = this.#app.game;
    if (!this.nextLesson || this.nextLesson.isDue) return;
    this.nextLesson = this.nextLesson.game === view?.id ? { ...this.nextLesson, isDue: over } : null;
  }

  openNextLesson() {
    const { screen, places } = this.#app;
    const lesson = this.nextLesson?.name;
    this.nextLesson = null;
    screen.draw();
    places.go(`learn/${lesson}`);
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const { queue, tabs } = this.#app;
    return queue.run(() => tabs.catchUp().then(task));
  }

  /**
   * @param {string} text
   * @param {boolean} isInAddress
   */
  async #offerRace(text, isInAddress) {
    const { engine, longWork, places } = this.#app;
    const { save, summary } = await longWork.run((options) => engine.ask("open_replay", { text }, options));
    const paragraphs = [
      say(summary),
      t("These moves do win. The time cannot be checked: anyone could edit it."),
      t("Watching shows you the board, so a later try counts as practice."),
    ];
    const choice = await choose(t("A game to race"), paragraphs, { race: t("Race it"), watch: t("Watch") }, "race");
    if (choice === "watch") places.go(`review/${text}`, { replace: isInAddress });
    if (choice === "race") await this.#change("retry", { save, rival: "other", settings, game_id: randomHex() });
  }

  /**
   * @template {ChangeOp} Op
   * @param {Op} op
   * @param {Omit<Args<Op>, "current">} args
   */
  async #change(op, args) {
    const { game, board } = this.#app;
    // If another tab wrote first, try again, unless that would end a game that the other tab is playing.
    const update = (await game.change(op, args)) ?? (game.playing ? null : await game.change(op, args));
    if (update?.announcement) board.focus();
  }
}
