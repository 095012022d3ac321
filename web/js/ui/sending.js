// Handing a link to the share sheet, or to the clipboard.

import { t } from "../i18n.js";
import { isCancel } from "./errors.js";
import { html, keyed, render } from "./html.js";

/** @typedef {{title: string, text: string, url: string}} Offer */

/**
 * @param {Offer} offer
 * @param {HTMLElement} status
 */
export function copy({ text, url }, status) {
  return copyText(`${text}\n${url}`, status);
}

/**
 * Where the clipboard is refused, the text is put where it can be copied by hand.
 * @param {string} text
 * @param {HTMLElement} status
 */
export async function copyText(text, status) {
  try {
    await navigator.clipboard.writeText(text);
    render(keyed({}, t("Copied. Paste it anywhere.")), status); // A new key has a screen reader say it again.
  } catch {
    const field = html`<textarea readonly rows="5" aria-label=${t("Text to copy")} .value=${text}></textarea>`;
    render([t("This browser did not allow copying. The text is selected for you."), field], status);
    status.querySelector("textarea")?.select();
  }
  status.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Offer} offer
 * @param {HTMLElement} status
 */
export async function send(offer, status) {
  try {
    await navigator.share(offer);
  } catch (error) {
    // The same error means "cancelled" and "nowhere to share to". After a cancel, the clipboard is not ours to fill.
    if (!isCancel(error)) return copy(offer, status);
    render(t("Nothing was sent. You can copy it instead."), status);
    status.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} link The part after `#`. */
export function addressOf(link) {
  return new URL(`#${link}`, location.origin + location.pathname).href;
}
