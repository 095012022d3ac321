// The engine's start, as the player sees it.

import { inContext, t, verbatim } from "../i18n.js";
import { button, byId, element, fill } from "../ui/dom.js";
import { wordsFor } from "../ui/errors.js";

const DOWNLOAD_SHARE = 0.9; // The rest of the bar is Python starting.

export class Loading {
  #box = byId("loading");
  #veil;
  #panel;

  /**
   * @param {App["engine"]} engine
   * @param {App["veil"]} veil
   * @param {App["panel"]} panel
   */
  constructor(engine, veil, panel) {
    this.#veil = veil;
    this.#panel = panel;
    const bar = byId("loading-bar");
    const advance = () => bar.setAttribute("value", String(engine.progress * DOWNLOAD_SHARE));
    engine.addEventListener("progress", advance);
    advance();
    veil.set("loading", this.#box);
  }

  /** Out of the way of a board that is worth seeing. */
  stepAside() {
    this.#veil.set("loading", null);
    this.#panel.show("loading", this.#box);
  }

  end() {
    this.#veil.set("loading", null);
    this.#panel.show("loading", null);
  }

  /** @param {unknown} error */
  fail(error) {
    console.error(error);
    fill(
      this.#box,
      element("p", { role: "alert" }, element("b", {}, t("The game could not start.")), verbatim(" "), wordsFor(error)),
      button(inContext("reload the page", "Retry"), () => location.reload(), "primary"),
    );
    if (!this.#box.isConnected) this.stepAside();
  }
}
