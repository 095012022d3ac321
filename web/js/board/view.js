// The board component. Given an element, it draws pictures and marks in it as an ARIA grid, and reports gestures.
// It knows nothing of the page around it, and nothing of the rules.

import { SYMBOLS } from "../generated/constants.js";
import { element } from "../ui/dom.js";
import { t, verbatim } from "../words.js";
import { isOpen, paint, spoken } from "./cells.js";
import { bindKeyboard } from "./keyboard.js";
import { showOverflow } from "./overflow.js";
import { bindPointer } from "./pointer.js";
import { Rings } from "./rings.js";

const WAVE_CELLS = 9; // More than a chord opens.
/** @type {Mark[]} */
const MOST_TELLING = ["best", "clue", "safe", "fault", "mine"];

/** @typedef {Omit<Picture, "state"> & {state: State | "loading" | "paused"}} Shown */
/** @typedef {Pick<Explanation, "marks" | "percents">} Marks */
/** @typedef {(gesture: Gesture, cell: number, timeStamp: number, phase?: Phase) => unknown} OnGesture A pressed cell stays down until this settles. */

/**
 * @typedef {object} BoardOptions
 * @property {Words} label
 * @property {OnGesture} [onGesture] Without it, the board can only be read.
 * @property {(pressed: boolean) => void} [onPress]
 * @property {HTMLElement} [sized] The element whose styles need the board's size, if that is not the frame.
 * @property {AbortSignal} [signal] Ends the board's listening.
 */

export class BoardView {
  width = 0;
  height = 0;
  picture = "";
  cursor = 0;
  /** @type {HTMLElement[]} */
  cells = [];
  rings = new Rings();
  /** @type {HTMLElement[]} */
  #marked = [];
  /** @type {HTMLElement[]} */
  #pressed = [];
  #sized;

  /** @param {HTMLElement} frame Its styles give `--cell`, the side of a cell. @param {BoardOptions} options */
  constructor(frame, { label, onGesture, onPress, sized = frame, signal }) {
    const root = element("div", {
      class: "grid",
      role: "grid",
      "aria-label": label,
      "aria-readonly": !onGesture && "true",
    });
    this.root = root;
    this.scroller = element("div", { class: "scroller" }, root, this.rings.layer);
    this.#sized = sized;
    root.dataset.state = "loading";
    frame.prepend(this.scroller);
    showOverflow(frame, this.scroller, root, signal);
    // A cell that already had the focus would keep its ring through a click.
    root.addEventListener("pointerdown", () => root.classList.add("pointed"));
    root.addEventListener("keyup", () => root.classList.remove("pointed"));
    root.addEventListener("keydown", () => root.classList.remove("pointed"));
    root.addEventListener("focusin", (event) => {
      const cell = this.indexOf(event.target);
      if (cell !== null) this.setCursor(cell);
    });
    bindKeyboard(this, onGesture);
    if (onGesture) bindPointer(this, onGesture, onPress, signal);
  }

  /** Only what changed is drawn. @param {Shown} shown @param {{from?: number, concealed?: boolean}} [how] `from` is the cell that was played. */
  draw({ width, height, picture, state }, { from, concealed = false } = {}) {
    if (width !== this.width || height !== this.height) this.#build(width, height);
    const symbols = concealed ? SYMBOLS.covered.repeat(picture.length) : picture;
    let changed = 0;
    for (let cell = 0; cell < symbols.length; cell++) {
      if (symbols[cell] === this.picture[cell]) continue;
      paint(this.cells[cell], symbols[cell]);
      this.cells[cell].setAttribute("aria-label", this.describe(cell, symbols[cell]));
      changed++;
    }
    this.picture = symbols;
    this.root.classList.toggle("concealed", concealed);
    if (this.root.dataset.state !== state) this.root.dataset.state = state;
    if (from !== undefined && changed >= WAVE_CELLS) this.flash(from, state === "lost" ? "wave blast" : "wave");
  }

  /** @param {number} cell */
  describe(cell, symbol = this.picture[cell]) {
    const [row, column] = this.#place(cell);
    return t("{content}, row {row}, column {column}", { content: spoken(symbol), row: row + 1, column: column + 1 });
  }

  /** @param {number} cell */
  isOpen(cell) {
    return isOpen(this.picture[cell]);
  }

  /** The cells that touch one, in reading order. @param {number} cell */
  around(cell) {
    const column = cell % this.width;
    return [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((right) => ({ down, right, cell: cell + down * this.width + right })))
      .filter((near) => near.cell !== cell && this.cells[near.cell] && Math.abs((near.cell % this.width) - column) < 2);
  }

  /** @param {EventTarget | null} target */
  indexOf(target) {
    const cell = this.cells.indexOf(/** @type {HTMLElement} */ (target));
    return cell < 0 ? null : cell;
  }

  /** The cell at a point of the screen, rounded corners included. @param {number} x @param {number} y */
  cellAt(x, y) {
    if (!this.root.contains(document.elementFromPoint(x, y))) return null;
    const box = this.root.getBoundingClientRect();
    /** @param {number} share @param {number} count */
    const index = (share, count) => Math.min(Math.max(Math.floor(share * count), 0), count - 1);
    return index((y - box.top) / box.height, this.height) * this.width + index((x - box.left) / box.width, this.width);
  }

  /** @param {number} cell */
  setCursor(cell) {
    this.cells[this.cursor]?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    this.cells[cell].setAttribute("tabindex", "0");
  }

  focus() {
    this.cells[this.cursor].focus({ preventScroll: true });
  }

  /** Move the cursor and bring it into view. The focus follows if it was on the board. @param {number} cell */
  goTo(cell) {
    const focused = this.root.contains(document.activeElement);
    this.setCursor(cell);
    if (focused) this.focus();
    this.cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Put the cursor on the start, or else on the last move, and centre it in the frame. @param {number | null} [last] */
  revealCursor(last) {
    const start = this.picture.indexOf(SYMBOLS.start);
    if (start >= 0) this.setCursor(start);
    else if (typeof last === "number" && this.cells[last]) this.setCursor(last);
    const side = this.root.offsetWidth / this.width;
    const [row, column] = this.#place(this.cursor);
    const { clientWidth, clientHeight } = this.scroller;
    this.scroller.scrollTo((column + 0.5) * side - clientWidth / 2, (row + 0.5) * side - clientHeight / 2);
  }

  /** @param {number[]} cells */
  press(cells) {
    if (cells.length) this.rings.stopWave(); // A running animation would hold up the move.
    for (const cell of this.#pressed) cell.classList.remove("pressed");
    this.#pressed = cells.map((cell) => this.cells[cell]);
    for (const cell of this.#pressed) cell.classList.add("pressed");
  }

  /** Draw the coach's marks, or clear them. @param {Marks | null} explanation */
  mark(explanation) {
    for (const cell of this.#marked.splice(0)) {
      for (const name of ["data-mark", "data-percent", "aria-description"]) cell.removeAttribute(name);
    }
    for (const [cell, mark] of Object.entries(explanation?.marks ?? {})) this.#annotate(+cell).dataset.mark = mark;
    for (const [cell, percent] of Object.entries(explanation?.percents ?? {})) {
      const annotated = this.#annotate(+cell);
      annotated.dataset.percent = percent;
      annotated.setAttribute("aria-description", t("{chance}% chance of a mine", { chance: verbatim(percent) }));
    }
  }

  /** Draw the marks, and bring the most telling one into view. @param {Marks} explanation */
  pointOut(explanation) {
    this.mark(explanation);
    const marks = Object.entries(explanation.marks);
    const telling = MOST_TELLING.map((kind) => marks.find(([, mark]) => mark === kind));
    const cell = (telling.find(Boolean) ?? marks[Math.floor(marks.length / 2)])?.[0];
    if (cell !== undefined) this.goTo(Number(cell));
  }

  /** Draw the eye to a cell, with a ring wide enough to show around a finger. @param {number} cell @param {import("./rings.js").RingStyle} style */
  flash(cell, style) {
    this.rings.add(...this.#place(cell), style);
  }

  /** @param {number} cell @returns {[row: number, column: number]} */
  #place(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /** @param {number} cell */
  #annotate(cell) {
    this.#marked.push(this.cells[cell]);
    return this.cells[cell];
  }

  /** @param {number} width @param {number} height */
  #build(width, height) {
    const focused = this.root.contains(document.activeElement);
    Object.assign(this, { width, height, picture: "" });
    const model = element("div", { role: "gridcell", class: "cell", tabindex: -1 });
    this.cells = Array.from({ length: width * height }, () => /** @type {HTMLElement} */ (model.cloneNode()));
    const rows = Array.from({ length: height }, (_, row) =>
      element("div", { role: "row" }, ...this.cells.slice(row * width, (row + 1) * width)),
    );
    this.root.replaceChildren(...rows);
    this.#sized.style.setProperty("--columns", String(width));
    this.#sized.style.setProperty("--rows", String(height));
    this.setCursor(0);
    if (focused) this.focus();
  }
}
