// Buttons, icons and other small templates that every screen uses.

import { verbatim } from "../i18n.js";
import { html, keyed } from "./html.js";

/** @typedef {{style?: string | false, title?: MaybeWords, disabled?: boolean, pressed?: boolean}} ButtonOptions */

/**
 * A new label makes a new element, so that the second click of a double click cannot press a different button.
 * @param {Words} label
 * @param {(event: MouseEvent) => unknown} action
 * @param {ButtonOptions} [options]
 */
export function button(label, action, { style, title, disabled, pressed } = {}) {
  return keyed(
    label,
    html`<button type="button" class=${style} title=${title} aria-pressed=${pressed?.toString()} ?disabled=${disabled}
      @click=${action}>${label}</button>`,
  );
}

/** @type {typeof button} */
export const primaryButton = (label, action, options) => button(label, action, { ...options, style: "primary" });

/** @param {string} name A symbol in index.html, without its `i-`. */
export function icon(name) {
  return html`<svg class="icon" aria-hidden="true"><use href="#i-${name}"></use></svg>`;
}

/**
 * @param {string} name
 * @param {Words} label
 * @param {(event: MouseEvent) => unknown} action
 */
export function iconButton(name, label, action, { disabled = false } = {}) {
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label} ?disabled=${disabled}
    @click=${action}>${icon(name)}</button>`;
}

/**
 * A real link to a place, which looks like a button.
 * @param {Words} label
 * @param {string} address After the `#`.
 * @param {string | false} [style]
 */
export function linkButton(label, address, style) {
  return keyed(label, html`<a class="button ${style}" href="#${address}">${label}</a>`);
}

/** @param {string} id */
export const reviewAddress = (id) => `review/${encodeURIComponent(id)}`;

/** @param {...unknown} buttons */
export function actions(...buttons) {
  return html`<div class="actions">${buttons}</div>`;
}

/**
 * A sentence of the catalogue, with the parts between its <b> tags in bold.
 * @param {Words} text
 */
export function emphasised(text) {
  return text.split(/<\/?b>/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : verbatim(part)));
}
