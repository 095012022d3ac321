// A few buttons of which one is on, such as the game and its proof.

import { button } from "./controls.js";
import { html } from "./html.js";

/**
 * @template Value
 * @param {Words} label
 * @param {[Value, Words][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChoose
 */
export function segments(label, options, chosen, onChoose) {
  const buttons = options.map(([value, name]) => button(name, () => onChoose(value), { pressed: value === chosen }));
  return html`<div class="segments" role="group" aria-label=${label}>${buttons}</div>`;
}
