// Form controls that several screens use.

import { element } from "./dom.js";

/**
 * @template {string} Value
 * @param {Words} legend
 * @param {string} name
 * @param {[value: Value, label: Words, note?: Words][]} options
 * @param {string} current
 * @param {(value: Value) => unknown} onChange
 */
export function radios(legend, name, options, current, onChange) {
  const labels = options.map(([value, label, note]) => {
    const input = element("input", { type: "radio", name, value, checked: value === current });
    input.addEventListener("change", () => onChange(value));
    return element("label", {}, input, element("span", {}, label, note && element("small", {}, note)));
  });
  return element("fieldset", { class: `choices ${name}` }, element("legend", {}, legend), ...labels);
}

/**
 * @template {string | number} Value
 * @param {Words} label
 * @param {[value: Value, label: Words][]} options
 * @param {Value} current
 * @param {(value: Value) => unknown} onChange
 * @param {Words} [note]
 */
export function dropdown(label, options, current, onChange, note) {
  const select = element("select", {}, ...options.map(([value, text]) => element("option", { value }, text)));
  select.value = String(current);
  select.addEventListener("change", () => onChange(options[select.selectedIndex][0]));
  return element("label", { class: "field" }, element("span", {}, label, note && element("small", {}, note)), select);
}

/**
 * @param {Words} label
 * @param {Words | null} note
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function checkbox(label, note, checked, onChange) {
  const input = element("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return element("label", { class: "switch" }, element("span", {}, label, note && element("small", {}, note)), input);
}

/**
 * Chinese and Japanese keyboards type full-width letters and digits.
 * @param {HTMLInputElement} input
 */
export function typedIn(input) {
  return input.value.normalize("NFKC");
}
