// Long work, behind a veil with its progress and Cancel.

import { keepWorded, say, t } from "../i18n.js";
import { announce, button, element, setText } from "../ui/dom.js";

const DELAY = 150; // ms. Quicker work shows no progress.

export class LongWork {
  /** The play clock's reading at the last Cancel. Input from before it would start the work again. */
  cancelledAt = -1;
  #app;

  /** @param {Pick<App, "veil" | "clock">} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @template T
   * @param {(options: JobOptions) => Promise<T>} work
   */
  async run(work) {
    const [cancel, ended] = [new AbortController(), new AbortController()];
    const began = performance.now();
    /** @type {HTMLElement | undefined} */
    let status;
    /** @param {Message} progress */
    const onProgress = (progress) => {
      if (!status && performance.now() - began > DELAY) {
        status = this.#showVeil(cancel, ended.signal);
        announce(say(progress));
      }
      if (status) setText(status, say(progress));
    };
    try {
      return await work({ onProgress, signal: cancel.signal });
    } finally {
      ended.abort();
      if (status) this.#app.veil.set("progress", null);
    }
  }

  /**
   * @param {AbortController} cancel
   * @param {AbortSignal} until
   */
  #showVeil(cancel, until) {
    const status = element("p");
    const bar = element("progress");
    const stop = button(t("Cancel"), () => {
      this.cancelledAt = this.#app.clock.now();
      cancel.abort();
    });
    keepWorded(() => {
      setText(stop, t("Cancel"));
      bar.ariaLabel = t("Working");
    }, until);
    this.#app.veil.set("progress", element("div", {}, status, bar, stop));
    stop.focus();
    return status;
  }
}
