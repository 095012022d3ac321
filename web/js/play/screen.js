// The game's screen. `draw` brings all of it up to date, and is called whenever any of its state changes.

import { localDate } from "../engine/client.js";
import { SYMBOLS } from "../generated/constants.js";
import { languageChanged, say, t } from "../i18n.js";
import { settingsChanged } from "../storage/settings.js";
import { announce, byId, painted } from "../ui/dom.js";
import { render } from "../ui/html.js";
import { guardForAMoment } from "../ui/second-press.js";
import { leftGames, nextLessonButton, otherDay, puzzleLine, tip } from "./panel.js";
import { panelFooter } from "./panel-footer.js";
import { raceBars } from "./race.js";
import { Result } from "./result.js";

export class PlayScreen {
  /** @type {StatsView | null} */
  stats = null;
  /** @type {Result | null} */
  #result = null;
  /** @type {Update | null} The update that the board shows. Its move has been animated. */
  #drawn = null;
  /** @type {Update | null} The latest update that changed the game. The tip is about that one. */
  #changed = null;
  #isPuzzleWaiting = false;
  #date = localDate();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    for (const signal of [settingsChanged, languageChanged]) signal.listen(this.draw);
    // The week may begin on another day in the new language.
    languageChanged.listen(() => this.countStats());
    app.records.changed.listen(({ isOurs }) => (isOurs ? this.#checkPuzzle() : this.countStats()));
    app.history.counted.listen((stats) => {
      this.stats = stats;
      this.draw();
    });
    setInterval(() => app.game.race && this.#drawPanel(), 100);
    // One long timer for midnight would stand still while the device sleeps, and miss a change of time zone.
    setInterval(() => {
      if (this.#date !== localDate()) this.countStats();
      this.#drawPanel();
    }, 1000);
  }

  draw = () => {
    this.#drawBoard();
    this.#drawControls();
    this.#drawPanel();
    this.#makeRoom();
  };

  countStats() {
    this.#date = localDate();
    this.#app.history.stats().catch(console.warn);
    this.#checkPuzzle();
  }

  async #checkPuzzle() {
    this.#isPuzzleWaiting = await this.#app.engine.ask("is_puzzle_waiting", {}).catch(() => false);
    this.#drawPanel();
  }

  /**
   * Draw a change to the game, and then do what happens only once for it: speak, point and scroll.
   * @param {GameChange} change
   */
  async show(change) {
    const { game, board, menus, hints, notices, starter } = this.#app;
    const { update, before, isNewGame, isOurs } = change;
    const { view, visit, played } = update;
    // A returning player may have scrolled the saved board while the engine started.
    const isOnShow = !before && game.playing && board.picture === view.picture;
    // A result brings back the menus, and moves the face and the panel under a playing hand.
    if (update.card && !this.#result && !isNewGame) guardForAMoment(document.body);
    if (update.card || !game.over) {
      this.#result?.close();
      this.#result = update.card ? new Result(this.#app, update, update.card) : null;
    }
    if (!update.is_stored) this.#changed = update;
    starter.followLesson();
    this.#app.aids.follow(change);
    this.#drawBoard();
    // A result repaints much of the page, so the last move gets a frame to itself first.
    if (update.card && played !== undefined) await painted();
    this.#drawControls();
    if (isNewGame) {
      board.rings.clear();
      board.mark(null);
    }
    this.#drawPanel();
    hints.follow(change);
    if (update.card) this.#result?.load();
    if (update.card || (isNewGame && (visit.undo || visit.offers.length))) byId("panel-body").scrollTo(0, 0);
    this.#point(update);
    if (update.announcement) announce(say(update.announcement));
    if (before && (isNewGame || (played !== undefined && !update.point_to_start))) notices.withdrawPassing();
    if (before && isNewGame && !isOurs) this.#tellOfOtherTab();
    if (update.reopened) this.countStats(); // The game no longer counts as left.
    this.#makeRoom();
    if (played !== undefined && !update.provisional) menus.dismiss();
    if (!isNewGame || isOnShow) return;
    board.revealCursor(view.last);
    menus.prepareToGiveWay();
  }

  #drawBoard() {
    const { aids, game, pause, board, hud, loading } = this.#app;
    const { update } = game;
    if (!update) return;
    const state = pause.active ? "paused" : update.view.state;
    const from = update === this.#drawn ? undefined : update.played;
    this.#drawn = update;
    loading.end();
    hud.show(update.view);
    const picture = this.#result?.picture ?? update.view.picture;
    board.draw({ ...update.view, picture, state }, { from, concealed: pause.conceals });
    aids.pencil.show(pause.conceals ? null : update.view.sketch);
    board.root.classList.toggle("mines-hidden", this.#result?.hidesMines ?? false);
    board.scroller.toggleAttribute("inert", pause.isByPlayer);
  }

  #drawControls() {
    const { game, pause, board } = this.#app;
    if (!game.update) return;
    const { state } = board.root.dataset;
    if (document.body.dataset.game !== state) document.body.dataset.game = state;
    byId("pause").ariaPressed = String(pause.isByPlayer);
    byId("pause").toggleAttribute("disabled", !game.playing);
    byId("hint").toggleAttribute("disabled", game.over || pause.isByPlayer);
  }

  #drawPanel() {
    const app = this.#app;
    const { aids, longWork, pause, hints, notices, board } = app;
    const done = this.stats?.today.done;
    if (done !== undefined) {
      byId("daily").dataset.today = done ?? "waiting";
      byId("daily").title = done ? t("Today’s Daily is done") : t("Today’s Daily is waiting");
    }
    const focused = document.activeElement;
    render(longWork.template() || pause.template(), byId("veil"));
    render([aids.buttons(), nextLessonButton(app)], byId("caption"), { renderBefore: byId("share") });
    render(leftGames(app), byId("left-games"));
    render(otherDay(app, this.stats), byId("other-day"));
    render(raceBars(app), byId("race"));
    const asked = this.#result?.template() || aids.template() || hints.template();
    const remark = this.#changed?.remark && !aids.pencil.isOn;
    render(asked || (!remark && aids.pencil.strip()) || (this.#changed && tip(this.#changed)), byId("message"));
    render(this.#isPuzzleWaiting && puzzleLine(), byId("puzzle-line"));
    render(notices.template(), byId("notices"));
    render(panelFooter(app, this.stats), byId("panel-footer"));
    // A button that has gone must not take the keyboard's place with it.
    if (!focused?.isConnected) board.focus();
  }

  /** The panel and the menus take their height from the board's frame. */
  #makeRoom() {
    const { game, pause, menus, board } = this.#app;
    if (game.view) menus.follow(pause.isByPlayer ? "paused" : game.view.state);
    board.camera.settle();
  }

  /** @param {Update} update */
  #point({ view, luck, played, point_to_start }) {
    const { board } = this.#app;
    if (luck && played !== undefined) board.flash(played, "pointing");
    else if (point_to_start) {
      board.goTo(view.picture.indexOf(SYMBOLS.start));
      board.flash(board.cursor, "pointing");
    }
  }

  #tellOfOtherTab() {
    this.#app.notices.show("tabs", () =>
      t("Another tab started this game. The one before it is kept in your history, if it was begun."),
    );
    this.countStats(); // A tab that was hidden may have missed whole games.
  }
}
