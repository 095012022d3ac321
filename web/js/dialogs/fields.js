// Form controls that several dialogs use.

import { element } from "../dom.js";

/**
 * @param {string} legend @param {string} name
 * @param {[value: string, label: string, note?: string][]} options
 * @param {string} current @param {(value: string) => void} onChange
 */
export function radios(legend, name, options, current, onChange) {
  const labels = options.map(([value, label, note]) => {
    const input = element("input", { type: "radio", name, value, checked: value === current });
    input.addEventListener("change", () => onChange(value));
    return element("label", {}, input, element("span", {}, label, note && element("small", {}, note)));
  });
  return element("fieldset", { class: `choices ${name}` }, element("legend", {}, legend), ...labels);
}

/** @param {string} label @param {[value: string, label: string][]} options @param {(value: string) => void} onChange */
export function dropdown(label, options, onChange) {
  const select = element("select", {}, ...options.map(([value, text]) => element("option", { value }, text)));
  select.addEventListener("change", () => onChange(select.value));
  return { select, field: element("label", { class: "field" }, element("span", {}, label), select) };
}

/** @param {string} name @param {BlobPart[]} parts @param {string} type */
export function download(name, parts, type) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
