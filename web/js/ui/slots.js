// One place on the page that several things may want. The most pressing shows, and the others wait behind it.

import { fill } from "./dom.js";

/** @template {string} Name */
export class Slots {
  /** @type {Map<Name, Element | null>} */
  #wanted;
  #container;
  #refocus;

  /**
   * @param {Element} container
   * @param {Name[]} names The most pressing first.
   * @param {() => void} refocus For when what goes held the focus.
   */
  constructor(container, names, refocus) {
    this.#wanted = new Map(names.map((name) => [name, null]));
    this.#container = container;
    this.#refocus = refocus;
  }

  /**
   * @param {Name} name
   * @param {Element | null} content
   */
  set(name, content) {
    this.#wanted.set(name, content);
    const shown = [...this.#wanted.values()].find(Boolean) ?? null;
    if (shown === this.#container.firstElementChild) return;
    const hadFocus = this.#container.contains(document.activeElement);
    fill(this.#container, shown);
    if (hadFocus) this.#refocus();
  }
}
