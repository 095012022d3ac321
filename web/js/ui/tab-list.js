// Tabs over one panel.

import { html } from "./html.js";

/**
 * `onSelect` must draw the screen again, with the new tab selected.
 * @param {{id: string, label: Words, names: Words[], selected: number, onSelect: (index: number) => unknown}} tabs
 * @param {unknown} panel
 * @param {unknown} [between] What stands between the tabs and their panel.
 */
export function tabList({ id, label, names, selected, onSelect }, panel, between) {
  /** @param {number} index */
  function select(index) {
    onSelect(index);
    document.getElementById(`${id}-tab-${index}`)?.focus();
  }

  /** @param {KeyboardEvent} event */
  function takeKey({ key }) {
    const right = document.dir === "rtl" ? -1 : 1;
    const target = { ArrowLeft: selected - right, ArrowRight: selected + right, Home: 0, End: -1 }[key];
    if (target !== undefined) select((target + names.length) % names.length);
  }

  const buttons = names.map(
    (name, index) => html`<button type="button" role="tab" id="${id}-tab-${index}" aria-controls="${id}-panel"
      aria-selected=${String(index === selected)} tabindex=${index === selected ? 0 : -1}
      @click=${() => select(index)}>${name}</button>`,
  );
  return html`
    <div role="tablist" aria-label=${label} @keydown=${takeKey}>${buttons}</div>
    ${between}
    <div role="tabpanel" id="${id}-panel" aria-labelledby="${id}-tab-${selected}">${panel}</div>
  `;
}
