// Form controls that several screens use. Each shows the value that it is given, whatever was chosen before.

import { say } from "../i18n.js";
import { html, live } from "./html.js";

/** @typedef {{label: Words | Message, note?: MaybeWords | Message}} Labelled */
/**
 * @template Value
 * @typedef {Labelled & {value: Value, disabled?: boolean, lang?: string}} Option
 */

/** @param {Labelled} field */
const labelText = ({ label, note }) => html`<span>${say(label)}${note && html`<small>${say(note)}</small>`}</span>`;

/**
 * @template {string} Value
 * @param {{label: Words | Message, name: string, options: Option<Value>[], value: string, onChange: (value: Value) => unknown}} field
 */
export function radios({ label, name, options, value, onChange }) {
  const radio = (/** @type {Option<Value>} */ option) => html`<label>
    <input type="radio" name=${name} value=${option.value} .checked=${live(option.value === value)}
      ?disabled=${option.disabled} @change=${() => onChange(option.value)}>
    ${labelText(option)}
  </label>`;
  return html`<fieldset class="choices ${name}"><legend>${say(label)}</legend>${options.map(radio)}</fieldset>`;
}

/**
 * @template {string | number} Value
 * @param {Labelled & {options: Option<Value>[], value: Value, onChange: (value: Value) => unknown, description?: Words}} field
 */
export function dropdown({ options, value, onChange, description, ...field }) {
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    onChange(options[target.selectedIndex].value);
  const item = (/** @type {Option<Value>} */ option) => html`<option value=${option.value} lang=${option.lang}
    ?disabled=${option.disabled} .selected=${live(option.value === value)}>${say(option.label)}</option>`;
  return html`<label class="field">
    ${labelText(field)}<select aria-description=${description} @change=${choose}>${options.map(item)}</select>
  </label>`;
}

/** @param {Labelled & {checked: boolean, onChange: (checked: boolean) => unknown}} field */
export function checkbox({ checked, onChange, ...field }) {
  const toggle = (/** @type {{target: HTMLInputElement}} */ { target }) => onChange(target.checked);
  return html`<label class="switch">
    ${labelText(field)}<input type="checkbox" .checked=${live(checked)} @change=${toggle}>
  </label>`;
}

/**
 * Chinese and Japanese keyboards type full-width letters and digits, which this turns into plain ones.
 * @param {HTMLInputElement} input
 */
export function typedIn(input) {
  return input.value.normalize("NFKC");
}
