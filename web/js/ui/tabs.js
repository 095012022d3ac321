// Tabs over one panel.

import { element } from "./dom.js";

export class Tabs {
  selected = 0;
  #buttons;
  #onSelect;

  /**
   * @param {string} id
   * @param {Words} label
   * @param {Words[]} names
   * @param {(index: number) => unknown} onSelect It fills the `panel`.
   */
  constructor(id, label, names, onSelect) {
    this.#onSelect = onSelect;
    this.panel = element("div", { role: "tabpanel", id: `${id}-panel` });
    this.#buttons = names.map((name, index) => {
      const attributes = { type: "button", role: "tab", id: `${id}-tab-${index}`, "aria-controls": this.panel.id };
      const tab = element("button", attributes, name);
      tab.addEventListener("click", () => this.select(index));
      return tab;
    });
    this.list = element("div", { role: "tablist", "aria-label": label }, ...this.#buttons);
    this.list.addEventListener("keydown", ({ key }) => {
      const right = this.list.matches(":dir(rtl)") ? -1 : 1;
      const target = { ArrowLeft: this.selected - right, ArrowRight: this.selected + right, Home: 0, End: -1 }[key];
      if (target !== undefined) this.select((target + names.length) % names.length);
    });
  }

  /** @param {number} index */
  select(index) {
    const chosen = this.#buttons[index];
    this.selected = index;
    for (const tab of this.#buttons) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    chosen.focus();
    this.panel.setAttribute("aria-labelledby", chosen.id);
    this.#onSelect(index);
  }
}
