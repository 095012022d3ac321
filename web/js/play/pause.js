// Pausing, by the player here or in another tab, by a dialog, or by going to another place.
// The timer is stored between moves too.

import { t } from "../i18n.js";
import { writeTimer } from "../storage/timer.js";
import { primaryButton } from "../ui/controls.js";
import { dialogsChanged } from "../ui/dialog.js";
import { announce, byId } from "../ui/dom.js";
import { html } from "../ui/html.js";

export class Pause {
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    dialogsChanged.listen((open) => this.hold("dialog", open));
    // Once it is hidden, a tab leaves the timer to any tab that is on show.
    document.addEventListener("visibilitychange", () => document.hidden && this.#storeTimer());
    addEventListener("pagehide", () => document.hidden || this.#storeTimer());
    setInterval(() => document.hidden || this.#storeTimer(), 1000);
  }

  get active() {
    return this.conceals || (this.#app.game.playing && this.#app.clock.heldBy("away"));
  }

  /** From another place the board cannot be seen at all, so it need not be concealed. */
  get conceals() {
    return this.isByPlayer || (this.#app.game.playing && this.#app.clock.heldBy("dialog"));
  }

  get isByPlayer() {
    return this.#app.game.playing && this.#app.clock.heldBy("player");
  }

  toggle(paused = !this.active) {
    const { game, board, tabs } = this.#app;
    if (!game.playing) return;
    this.hold("player", paused);
    tabs.tellOfPause(paused);
    if (paused) byId("veil").querySelector("button")?.focus();
    else board.focus();
    announce(paused ? t("Paused.") : t("Resumed."));
  }

  /**
   * @param {"player" | "dialog" | "away"} reason
   * @param {boolean} paused
   */
  hold(reason, paused) {
    const { game, clock, screen } = this.#app;
    if (reason === "player" && paused && !game.playing) return;
    clock.hold(reason, paused);
    this.#storeTimer();
    screen.draw();
  }

  template() {
    const resume = () => this.toggle(false);
    return (
      this.isByPlayer && html`<div class="paused"><p>${t("Paused")}</p>${primaryButton(t("Resume"), resume)}</div>`
    );
  }

  #storeTimer() {
    const { game, clock } = this.#app;
    if (game.view && game.playing) writeTimer(game.view.id, clock.elapsed(), clock.heldBy("player"));
  }
}
