// Handing a link to the share sheet, or to the clipboard.

import { t, verbatim } from "../i18n.js";
import { element, fill } from "./dom.js";
import { isCancel } from "./errors.js";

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
    fill(status, t("Copied. Paste it anywhere."));
  } catch {
    const field = element("textarea", { readonly: true, rows: 5, "aria-label": t("Text to copy") }, verbatim(text));
    fill(status, t("This browser did not allow copying. The text is selected for you."), field);
    field.select();
  }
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
    if (isCancel(error)) fill(status, t("Nothing was sent. You can copy it instead."));
    else await copy(offer, status);
  }
}

/** @param {string} link The part after `#`. */
export function addressOf(link) {
  return new URL(`#${link}`, location.origin + location.pathname).href;
}
