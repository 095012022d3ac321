// The ways to begin a game: a level, the Daily, a name, a link, a retry, a race and a game that was left.

import { isRefusal } from "../engine/client.js";
import { GRADES } from "../generated/constants.js";
import { say, sentences, t } from "../i18n.js";
import { changeSettings, settings } from "../storage/settings.js";
import { choose } from "../ui/dialog.js";
import { announce } from "../ui/dom.js";
import { Problem } from "../ui/errors.js";
import { randomHex } from "../ui/random.js";

/** @typedef {{level?: string, text?: string, chosen?: Partial<Settings>}} Wish A level, or the text of a name or link. `chosen` is kept once its game has begun. */

export class Starter {
  /** The link last asked for, if it takes a newer release to open it. */
  newerLink = "";
  #app;

  /** @param {Pick<App, "engine" | "store" | "finished" | "history" | "board" | "game" | "queue" | "tabs" | "leaving" | "longWork" | "screens" | "nextBoards">} app */
  constructor(app) {
    this.#app = app;
  }

  /** What a new game is if nothing else is asked for. A graded one is followed by its like, even if a link chose it. */
  get usual() {
    const { level, kind } = this.#app.game.view ?? {};
    const graded = kind &&
      kind in GRADES && { kind: /** @type {const} */ ("marked"), grade: /** @type {Grade} */ (kind) };
    return { level: level ?? settings.level, kind: settings.kind, grade: settings.grade, ...graded };
  }

  /** @param {Wish} wish */
  plan({ level = this.usual.level, text, chosen }) {
    const { engine, nextBoards } = this.#app;
    const { kind, grade } = { ...this.usual, ...chosen };
    const wanted = { level, kind, grade };
    const choice = text ? { ...wanted, entropy: randomHex() } : nextBoards.take(wanted);
    return this.#reading(text, engine.ask("plan", { choice, text: text ?? null }));
  }

  /**
   * @template Answer
   * @param {string | undefined} text
   * @param {Promise<Answer>} asked
   */
  async #reading(text, asked) {
    if (this.#app.game.view) this.newerLink = "";
    try {
      return await asked;
    } catch (error) {
      // It may have been pasted with the message around it.
      if (text && isRefusal(error, "NewerFormatError"))
        this.newerLink = text.replace(/^.*#/s, "").trim().split(/\s/)[0];
      throw error;
    }
  }

  /**
   * With no wish, it is another game like the current one.
   * @param {Wish} [wish]
   */
  start(wish) {
    const { game } = this.#app;
    return this.#inTurn(async () => {
      const plan = await this.plan(wish ?? {});
      // Asking again for a finished board plays it again, and for a Daily goes back to its first try.
      const resume = !game.over && !(plan.day && game.view?.practice && !game.playing);
      const begun = await this.begin(plan, { resume, offer: Boolean(wish) });
      if (begun && wish?.chosen) changeSettings(wish.chosen);
    });
  }

  /**
   * Carry on a game that was left.
   * @param {string} id
   * @param {Partial<Settings>} [undone] The settings as they were, if this is Undo.
   */
  returnTo(id, undone) {
    return this.#inTurn(async () => {
      if (id === this.#app.game.view?.id || !(await this.#returnTo(id, Boolean(undone)))) return;
      if (undone) changeSettings(undone);
      else this.#keepLevel();
    });
  }

  /**
   * Play a finished game's board again.
   * @param {Save} save
   */
  retry(save) {
    return this.#inTurn(() => this.#retry(save, null));
  }

  /**
   * @param {Save} save A win.
   * @param {"own" | "other"} [rival]
   */
  race(save, rival = "own") {
    return this.#inTurn(() => this.#retry(save, rival));
  }

  carryOn() {
    const { game, queue } = this.#app;
    return queue.run(() => this.#replace((game_id) => game.change("carry_on", { game_id })));
  }

  /**
   * Call it from a task in the queue.
   * @param {Plan} plan
   * @param {{resume: boolean, offer: boolean}} how `resume` the current game if it is that board. `offer` the level's left game.
   * @returns {Promise<boolean>} whether that board is now the current one
   */
  async begin({ link, board, slot, day, waits, replay }, { resume, offer }) {
    const { game, store, leaving } = this.#app;
    if (replay) return this.#offerRace(replay);
    // Looked up first, as the game being left may take its slot.
    const waiting = offer ? await leaving.waitingIn(slot) : undefined;
    const seen = await store.seen(board);
    if (!resume || link !== game.view?.link) {
      const deal = () => this.#replace((game_id) => game.change("deal", { link, waits, seen, game_id }));
      if (!((seen && day ? await this.#reopenDaily(day) : null) ?? (await deal()))) return false;
      this.#keepLevel();
    } else if (day && !game.playing && !game.over) await game.recheck();
    await leaving.offer(waiting);
    return true;
  }

  /**
   * A day's game comes back: to carry on if it was left, else with its result.
   * @param {string} day
   * @returns {Promise<boolean | null>} null if there is none to be had
   */
  async #reopenDaily(day) {
    const { game, history, finished } = this.#app;
    try {
      const known = (await history.stats()).days[day];
      const save = known && (await finished.save(known.id));
      if (!save) return null;
      if (known.outcome === "left") return await this.#returnTo(known.id, false);
      return await this.#replace(() => game.change("show_ended", { save }));
    } catch (error) {
      if (isRefusal(error, "RecordError")) return null;
      throw error;
    }
  }

  /**
   * @param {string} id
   * @param {boolean} undoing
   */
  async #returnTo(id, undoing) {
    const { game, store, finished } = this.#app;
    const left = await finished.left(id);
    if (!left) throw new Problem(t("That game has been carried on or deleted since."));
    const args = { save: left.save, seen: await store.seen(left.board), undoing };
    return this.#replace((game_id) => game.change("return_to", { ...args, game_id }));
  }

  #keepLevel() {
    const level = this.#app.game.view?.level;
    if (level && level !== settings.level) changeSettings({ level });
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    const { queue, tabs } = this.#app;
    return queue.run(() => tabs.catchUp().then(task));
  }

  /** @param {string} text */
  async #offerRace(text) {
    const { engine, longWork, screens } = this.#app;
    const { save, summary } = await longWork.run((options) =>
      this.#reading(text, engine.ask("open_replay", { text }, options)),
    );
    const paragraphs = [
      say(summary),
      t("These moves do win. The time cannot be checked: anyone could edit it."),
      t("Watching shows you the board, so a later try counts as practice."),
    ];
    const choice = await choose(t("A game to race"), paragraphs, { race: t("Race it"), watch: t("Watch") }, "race");
    // Not awaited: watching needs the queue.
    if (choice === "watch") screens.open("viewer", "replay", save, () => this.race(save, "other"));
    return choice === "race" && this.#retry(save, "other");
  }

  /**
   * @param {Save} save
   * @param {Args<"retry">["rival"]} rival
   */
  async #retry(save, rival) {
    const { engine, store, game } = this.#app;
    const seen = await store.seen(await engine.ask("board_of", { save }));
    return this.#replace((game_id) => game.change("retry", { save, rival, seen, game_id }));
  }

  /** @param {(id: string) => Promise<Update | null>} change */
  async #replace(change) {
    const { game, board, leaving } = this.#app;
    // After a clash, try again unless that would end a game that the other tab is playing.
    const update = (await change(randomHex())) ?? (game.playing ? null : await change(randomHex()));
    if (!update) return false;
    board.focus();
    const begun = t("{title}, {level_title}. Mines left: {mines_left}.", update.view);
    announce(sentences(begun, leaving.canUndo && t("U brings back the game that you left.")));
    return true;
  }
}
