// The ways to begin a game: a level, the Daily, a name, a link, a retry and a race.

import { changeSettings, settings } from "../storage/settings.js";
import { choose } from "../ui/dialog.js";
import { announce } from "../ui/dom.js";
import { say, sentences, t } from "../words.js";

/** @typedef {{level?: string, text?: string}} Wish A level, or the text of a name or link. */

/** `crypto.randomUUID` is missing on plain HTTP. */
function randomHex() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(16).padStart(8, "0")).join("");
}

export class Starter {
  #app;

  /** @param {Pick<App, "engine" | "store" | "board" | "game" | "queue" | "tabs" | "longWork" | "screens">} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Wish} wish */
  plan({ level = this.#app.game.view?.level ?? settings.level, text }) {
    return this.#app.engine.ask("plan", { level, kind: settings.kind, entropy: randomHex(), text: text ?? null });
  }

  /** @param {Wish} [wish] @param {{ask?: boolean}} [options] `ask` before leaving a started game. */
  start(wish = {}, { ask = true } = {}) {
    const { game } = this.#app;
    return this.#inTurn(async () => {
      const plan = await this.plan(wish);
      // Asking again for a board that is finished means playing it again.
      await this.begin(plan, { ask, resume: !game.over });
    });
  }

  /** Play a finished game's board again, as practice. @param {Save} save */
  retry(save) {
    return this.#inTurn(() => this.#retry(save, null, true));
  }

  /** @param {Save} save A win. @param {"own" | "other"} [rival] */
  race(save, rival = "own") {
    return this.#inTurn(() => this.#retry(save, rival, true));
  }

  carryOn() {
    const { game, queue } = this.#app;
    return queue.run(() => this.#replace((game_id) => game.change("carry_on", { game_id })));
  }

  /**
   * Call it from a task in the queue.
   * @param {Plan} plan @param {{ask: boolean, resume: boolean}} how `resume` the current game if it is that board.
   * @returns {Promise<boolean>} whether that board is now the current one
   */
  async begin({ link, board, waits, replay }, { ask, resume }) {
    const { game, store } = this.#app;
    if (replay) return this.#offerRace(replay, board);
    if (resume && link === game.view?.link) return true;
    if (ask && !(await this.#mayLeave())) return false;
    const seen = await store.hasSeen(board);
    const begun = await this.#replace((game_id) => game.change("deal", { link, waits, seen, game_id }));
    const level = game.view?.level;
    if (begun && level && level !== settings.level) changeSettings({ level });
    return begun;
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    const { queue, tabs } = this.#app;
    return queue.run(() => tabs.catchUp().then(task));
  }

  /** @param {string} text @param {string} board */
  async #offerRace(text, board) {
    const { engine, store, longWork, screens } = this.#app;
    const { save, summary } = await longWork.run((options) => engine.ask("open_replay", { text }, options));
    const paragraphs = [
      say(summary),
      t("The moves have been checked and do win. The time cannot be authenticated: anyone could edit it."),
      t("Watching gives the board away, so a later try counts as practice."),
    ];
    const choice = await choose(t("A game to race"), paragraphs, { race: t("Race it"), watch: t("Watch") });
    // Not awaited: watching needs the queue.
    if (choice === "watch") screens.open("viewer", "replay", save, () => this.race(save, "other"));
    return choice === "race" && this.#retry(save, "other", await store.hasSeen(board));
  }

  /** @param {Save} save @param {Args<"retry">["rival"]} rival @param {boolean} seen */
  async #retry(save, rival, seen) {
    const { game } = this.#app;
    return (await this.#mayLeave()) && this.#replace((game_id) => game.change("retry", { save, rival, seen, game_id }));
  }

  async #mayLeave() {
    const { view } = this.#app.game;
    if (view?.state !== "playing") return true;
    const warning = sentences(
      t("You have a game in progress."),
      !view.practice && t("It will count as played and not won."),
    );
    return (await choose(t("Leave this game?"), [warning], { leave: t("Leave it") }, t("Keep playing"))) === "leave";
  }

  /** @param {(id: string) => Promise<Update | null>} change */
  async #replace(change) {
    const { game, board } = this.#app;
    // After a clash, try again unless that would end a game that the other tab is playing.
    const update = (await change(randomHex())) ?? (game.playing ? null : await change(randomHex()));
    if (!update) return false;
    board.focus();
    announce(t("{title}, {level_title}. Mines left: {mines_left}.", update.view));
    return true;
  }
}
