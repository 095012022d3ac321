// The notices in the game's panel. Each has a key, by which a later one can replace it or withdraw it.

import { t } from "../i18n.js";
import { actions, button, iconButton } from "./controls.js";
import { html, repeat } from "./html.js";

/**
 * @typedef {object} NoticeOptions
 * @property {boolean} [warning]
 * @property {boolean} [lasting] It stays when the player moves on.
 * @property {{label: () => Words, action: () => unknown} | false} [offer] Its button.
 * @property {() => void} [onGone]
 */
/** @typedef {NoticeOptions & {key: string, text: () => Words}} Notice */

export class Notices {
  /** @type {Notice[]} */
  #shown = [];
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /**
   * @param {string} key
   * @param {() => Words} text It is a function so that the notice can follow a change of language.
   * @param {NoticeOptions} [options]
   */
  show(key, text, options = {}) {
    this.withdraw(key);
    this.#shown[options.warning ? "unshift" : "push"]({ key, text, ...options });
    this.#draw();
    if (options.warning) document.querySelector(".notice.warning")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} key */
  withdraw(key) {
    const notice = this.#shown.find((each) => each.key === key);
    if (!notice) return;
    this.#shown = this.#shown.filter((each) => each !== notice);
    this.#draw();
    notice.onGone?.();
  }

  withdrawPassing() {
    for (const { key, lasting } of this.#shown) if (!lasting) this.withdraw(key);
  }

  template() {
    return repeat(
      this.#shown,
      (notice) => notice,
      ({ key, text, warning, offer }) => {
        const dismiss = () => this.withdraw(key);
        const accept = offer && actions(button(offer.label(), () => [dismiss(), offer.action()]));
        return html`<div class=${warning ? "notice warning" : "notice"} data-key=${key}>
        <div><p>${text()}</p>${accept}</div>
        ${iconButton("close", t("Dismiss"), dismiss)}
      </div>`;
      },
    );
  }
}
