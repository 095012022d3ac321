// The page of a place other than Play. It keeps what it shows while the player is elsewhere.

import { t, verbatim } from "../i18n.js";
import { icon } from "./controls.js";
import { element } from "./dom.js";
import { html, render } from "./html.js";
import { Screen } from "./screen.js";

/**
 * @typedef {object} Heading
 * @property {Words} title
 * @property {MaybeWords} [note] A small line under the title.
 * @property {string} [up] The address that its back arrow leads to.
 * @property {boolean} [returns] The arrow goes back to wherever in the site the player came from, if they did.
 * @property {boolean} [hasBoard] The page fills the window, and does not scroll.
 */

export class Page extends Screen {
  /** @type {Heading} */
  heading = { title: verbatim("") };
  #onChange;

  /**
   * @param {string} style
   * @param {(address?: string) => void} onChange Its title has changed, or it has a new address.
   */
  constructor(style, onChange) {
    super();
    this.root = element("div", { class: `page ${style}` });
    this.#onChange = onChange;
    this.drawFrame();
  }

  /** @param {Heading} heading */
  head(heading) {
    if (JSON.stringify(heading) === JSON.stringify(this.heading)) return;
    this.heading = heading;
    this.drawFrame();
    this.#onChange();
  }

  /**
   * Put what the page now shows in the address bar. That makes no new entry in the browser's history.
   * @param {string} address After the `#`.
   */
  showAddress(address) {
    this.#onChange(address);
  }

  /** This shows only after a moment, because most pages arrive before anyone could read it. */
  drawLoading(text = t("Loading…")) {
    this.draw(html`<p class="empty loading" role="status">${text}</p>`);
  }

  focus() {
    this.root.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** @param {unknown} error */
  complain(error) {
    super.complain(error);
    if (error && this.body.querySelector(":scope > .loading")) this.draw(null);
  }

  drawFrame() {
    const { title, note, up, returns, hasBoard = false } = this.heading;
    const back = html`<a class="button icon-button up" href="#${up}" aria-label=${t("Back")} title=${t("Back")}
      @click=${returns && goBack}>${icon("back")}</a>`;
    const frame = html`
      <div class="page-head">
        ${up && back}
        <div><h1 tabindex="-1">${title}</h1>${note && html`<p class="note">${note}</p>`}</div>
      </div>
      <p class="problem" role="alert">${this.problem}</p>
      ${this.body}
    `;
    this.root.classList.toggle("has-board", hasBoard);
    render(frame, this.root);
  }
}

/** @param {MouseEvent} event */
function goBack(event) {
  if (!history.state?.isFromSite || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.back();
}
