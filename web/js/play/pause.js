// Pausing: by the player, here or in another tab, or by a dialog.

import { keepWorded, t } from "../i18n.js";
import { Signal } from "../signal.js";
import { readTimer } from "../storage/timer.js";
import { dialogsChanged } from "../ui/dialog.js";
import { announce, button, byId, element, fill, setText } from "../ui/dom.js";

export class Pause {
  /** A game under way was paused or resumed, for any reason. */
  changed = new Signal();
  /** @type {Signal<boolean>} The player paused or resumed in this tab. */
  toggled = new Signal();
  #resume = button(t("Resume"), () => this.toggle(false), "primary");
  #cover = element("div", { class: "paused" });
  #app;

  /** @param {Pick<App, "game" | "clock" | "board" | "veil">} app */
  constructor(app) {
    this.#app = app;
    keepWorded(() => {
      setText(this.#resume, t("Resume"));
      fill(this.#cover, element("p", {}, t("Paused")), this.#resume);
    });
    dialogsChanged.listen((open) => this.hold("dialog", open));
    app.game.changed.listen(({ update, isNewGame, isOurs }) => {
      if (isOurs && !isNewGame) return;
      app.clock.hold("player", app.game.playing && readTimer(update.save).paused);
      this.#drawCover();
    });
  }

  get active() {
    const { game, clock } = this.#app;
    return game.playing && (clock.heldBy("player") || clock.heldBy("dialog"));
  }

  toggle(paused = !this.active) {
    const { game, board } = this.#app;
    if (!game.playing) return;
    this.hold("player", paused);
    this.toggled.send(paused);
    if (paused) this.#resume.focus();
    else board.focus();
    announce(paused ? t("Paused.") : t("Resumed."));
  }

  /**
   * @param {"player" | "dialog"} reason
   * @param {boolean} paused
   */
  hold(reason, paused) {
    const { game, clock } = this.#app;
    if (reason === "player" && paused && !game.playing) return;
    clock.hold(reason, paused);
    if (!game.playing) return;
    this.#drawCover();
    this.changed.send();
  }

  #drawCover() {
    const { game, clock, board, veil } = this.#app;
    const paused = game.playing && clock.heldBy("player");
    board.scroller.inert = paused;
    veil.set("paused", paused ? this.#cover : null);
    byId("pause").ariaPressed = String(paused);
  }
}
