// Long work, behind a veil with its progress and Cancel.

import { announce, button, element, setText } from "../ui/dom.js";
import { say, t } from "../words.js";

const DELAY = 150; // ms. Quicker work shows no progress.

export class LongWork {
  /** The play clock's reading at the last Cancel. Input from before it would start the work again. */
  cancelledAt = -1;
  #app;

  /** @param {Pick<App, "veil" | "clock">} app */
  constructor(app) {
    this.#app = app;
  }

  /** @template T @param {(options: JobOptions) => Promise<T>} work */
  async run(work) {
    const cancel = new AbortController();
    const began = performance.now();
    /** @type {HTMLElement | undefined} */
    let status;
    /** @param {Message} progress */
    const onProgress = (progress) => {
      if (!status && performance.now() - began > DELAY) {
        status = this.#showVeil(cancel);
        announce(say(progress));
      }
      if (status) setText(status, say(progress));
    };
    try {
      return await work({ onProgress, signal: cancel.signal });
    } finally {
      if (status) this.#app.veil.set("progress", null);
    }
  }

  /** @param {AbortController} cancel */
  #showVeil(cancel) {
    const status = element("p");
    const stop = button(t("Cancel"), () => {
      this.cancelledAt = this.#app.clock.now();
      cancel.abort();
    });
    this.#app.veil.set(
      "progress",
      element("div", {}, status, element("progress", { "aria-label": t("Working") }), stop),
    );
    stop.focus();
    return status;
  }
}
