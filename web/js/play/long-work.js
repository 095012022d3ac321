// Work that may take long. If it does, its progress and a Cancel button cover the board.

import { say, t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { announce, byId } from "../ui/dom.js";
import { html } from "../ui/html.js";

const DELAY = 150; // ms. Quicker work shows no progress.

export class LongWork {
  /** The play clock's reading at the last Cancel. Input from before that would start the work again. */
  cancelledAt = -1;
  /** @type {Message | null} */
  #progress = null;
  #cancelling = new AbortController();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @template T
   * @param {(options: JobOptions) => Promise<T>} work
   */
  async run(work) {
    const began = performance.now();
    this.#cancelling = new AbortController();
    const onProgress = (/** @type {Message} */ progress) => performance.now() - began > DELAY && this.#show(progress);
    try {
      return await work({ onProgress, signal: this.#cancelling.signal });
    } finally {
      if (this.#progress) this.#show(null);
    }
  }

  template() {
    const cancel = () => {
      this.cancelledAt = this.#app.clock.now();
      this.#cancelling.abort();
    };
    return (
      this.#progress &&
      html`<div>
      <p>${say(this.#progress)}</p><progress aria-label=${t("Working")}></progress>${button(t("Cancel"), cancel)}
    </div>`
    );
  }

  /** @param {Message | null} progress */
  #show(progress) {
    const isFirst = progress && !this.#progress;
    this.#progress = progress;
    this.#app.loading.end();
    this.#app.screen.draw();
    if (!isFirst) return;
    byId("veil").querySelector("button")?.focus();
    announce(say(progress));
  }
}
