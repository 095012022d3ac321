// The engine's start, as the player sees it.

import { inContext, t, verbatim } from "../i18n.js";
import { byId, element } from "../ui/dom.js";
import { wordsFor } from "../ui/errors.js";

const DOWNLOAD_SHARE = 0.9; // The rest of the bar is Python starting.

export class Loading {
  #box = byId("loading");
  #hasFailed = false;
  #home = byId("veil");
  #isElsewhere = false;

  /** @param {App["engine"]} engine */
  constructor(engine) {
    const bar = byId("loading-bar");
    const advance = () => bar.setAttribute("value", String(engine.progress * DOWNLOAD_SHARE));
    engine.addEventListener("progress", advance);
    advance();
  }

  /** Move from over the board to the panel, as the board is worth seeing. */
  stepAside() {
    this.#home = byId("message");
    this.showElsewhere(this.#isElsewhere);
  }

  /** @param {boolean} isElsewhere Whether a place other than Play is open. */
  showElsewhere(isElsewhere) {
    this.#isElsewhere = isElsewhere;
    (isElsewhere ? byId("other-place") : this.#home).prepend(this.#box);
  }

  end() {
    if (!this.#hasFailed) this.#box.remove();
  }

  /** @param {unknown} error */
  fail(error) {
    console.error(error);
    this.#hasFailed = true;
    const retry = element("button", { type: "button", class: "primary" }, inContext("reload the page", "Retry"));
    retry.addEventListener("click", () => location.reload());
    const headline = element("b", {}, t("The game could not start."));
    this.#box.replaceChildren(element("p", { role: "alert" }, headline, verbatim(" "), wordsFor(error)), retry);
    if (!this.#box.isConnected) this.stepAside();
  }
}
