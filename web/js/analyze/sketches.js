// The position on the analysis board, and the way back through its changes.

import { LEVELS, SYMBOLS } from "../generated/constants.js";
import { Signal } from "../signal.js";

const MOST_KEPT = 500;

/**
 * @param {{width: number, height: number}} size
 * @returns {Sketch}
 */
function blank({ width, height }) {
  return { width, height, mines: null, picture: SYMBOLS.covered.repeat(width * height), layout: null };
}

export class Sketches {
  /** @type {Signal<void>} */
  changed = new Signal();
  /** @type {Sketch[]} */
  #all;
  #index = 0;
  /** @type {unknown} What made the latest change, if more of it may follow. */
  #run = null;

  constructor() {
    this.#all = [blank(LEVELS.beginner)];
  }

  get current() {
    return this.#all[this.#index];
  }

  get isBlank() {
    return [...this.current.picture].every((symbol) => symbol === SYMBOLS.covered);
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index < this.#all.length - 1;
  }

  /**
   * @param {Sketch} sketch
   * @param {unknown} [run] Changes in a row that give the same one are undone together.
   */
  set(sketch, run = null) {
    if (JSON.stringify(sketch) === JSON.stringify(this.current)) return;
    const kept = this.#index + Number(!run || run !== this.#run);
    this.#all = [...this.#all.slice(0, kept), sketch].slice(-MOST_KEPT);
    this.#go(this.#all.length - 1, run);
  }

  /**
   * @param {number[]} cells
   * @param {string} symbol
   * @param {unknown} [run]
   */
  paint(cells, symbol, run) {
    const symbols = [...this.current.picture];
    for (const cell of cells) symbols[cell] = symbol;
    const picture = symbols.join("");
    if (picture !== this.current.picture) this.set({ ...this.current, picture, layout: null }, run);
  }

  clear() {
    this.set(blank(this.current));
  }

  undo() {
    if (this.canUndo) this.#go(this.#index - 1);
  }

  redo() {
    if (this.canRedo) this.#go(this.#index + 1);
  }

  /**
   * @param {number} index
   * @param {unknown} [run]
   */
  #go(index, run = null) {
    [this.#index, this.#run] = [index, run];
    this.changed.send();
  }
}
