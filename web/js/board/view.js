// The board component. Given an element, it draws pictures and marks in it as an ARIA grid, and reports gestures.
// It knows nothing of the page around it, and nothing of the rules.

import { SYMBOLS } from "../generated/constants.js";
import { dotted, languageChanged, t, verbatim } from "../i18n.js";
import { Signal } from "../signal.js";
import { element } from "../ui/dom.js";
import { Camera, middle } from "./camera.js";
import { isOpen, paint, spoken } from "./cells.js";
import { Keyboard } from "./keyboard.js";
import { showOverflow } from "./overflow.js";
import { bindPointer } from "./pointer.js";
import { Rings } from "./rings.js";
import { Stage } from "./stage.js";

/** @type {Mark[]} */
const MOST_TELLING = ["best", "hit", "played", "clue", "safe", "fault", "mine"];
/** @type {Record<string, (figure: Words) => Words>} */
const FIGURES = {
  needs: (count) => t("mines still needed: {count}", { count }),
  odds: (chance) => t("{chance}% chance of a mine", { chance }),
  wins: (count) => t("layouts won: {count}", { count }),
};
/** @type {Record<string, () => Words>} */
const DESCRIPTIONS = {
  supposed: () => t("a mine in this layout"),
  shared: () => t("striped"),
  dead: () => t("dead"),
  unavoidable: () => t("unavoidable guess"),
  doubtful: () => t("may be misread"),
  unsure: () => t("not sure"),
  unseen: () => t("beyond the picture"),
};

/** Odds take one of five colours. These are the mine chances, in percent, at which the next colour begins. */
const RISK_BANDS = [15, 30, 45, 65];

/** @param {string} figure A percentage, which may begin with `<` or `>`. */
const riskBand = (figure) => RISK_BANDS.filter((least) => Number(figure.replace(/[<>]/, "")) >= least).length;

/** @typedef {Omit<Picture, "state"> & {state: State | "loading" | "paused"}} Shown */
/** @typedef {{cells: number[], state: Shown["state"], from?: number}} Change `from` is the cell that was played, if a move made it. */
/** @typedef {Pick<Step, "marks"> & Partial<Pick<Step, "figures">>} Marks */
/** @typedef {(gesture: Gesture, cell: number, timeStamp: number, phase: Phase) => unknown} OnGesture A pressed cell stays down until this settles. */

/**
 * @typedef {object} BoardOptions
 * @property {() => Words} label
 * @property {OnGesture} [onGesture] Without it, the board can only be read.
 * @property {{takes: (key: string) => boolean, onKey: (key: string, cell: number) => void}} [typing] Keys that write on a cell, and move the cursor on.
 * @property {(pressed: boolean) => void} [onPress]
 * @property {import("./press.js").PressSettings} settings The settings for a press, read as each is made.
 * @property {import("./camera.js").ZoomMemory} [zooms]
 * @property {(height: number) => void} [onSize] For a page whose layout follows the board's height in px.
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
  /** @type {Signal<Change>} */
  drawn = new Signal();
  /** @type {HTMLElement[]} */
  #marked = [];
  /** @type {HTMLElement[]} */
  #pressed = [];
  /** @type {Map<number, () => Words>} */
  #notes = new Map();

  /**
   * @param {HTMLElement} frame Its styles give `--room-width` and `--room-height`, the most that it can grow to.
   * @param {BoardOptions} options
   */
  constructor(frame, options) {
    this.root = element("div", {
      class: "grid",
      role: "grid",
      "aria-label": options.label(),
      "aria-readonly": !options.onGesture && "true",
      "data-state": "loading",
    });
    this.stage = new Stage(frame, [this.root, this.rings.layer], options.onSize);
    this.scroller = this.stage.scroller;
    this.camera = new Camera(this.stage, () => this.cursor, options);
    this.camera.moved.listen(() => showOverflow(frame, this.stage));
    this.keyboard = new Keyboard(this, options);
    bindPointer(this, options);
    languageChanged.listen(() => this.#reword(options.label()), options.signal);
  }

  /**
   * Only what changed is drawn.
   * @param {Shown} shown
   * @param {{from?: number, concealed?: boolean}} [how] `from` is the cell that was played.
   */
  draw({ width, height, picture, state }, { from, concealed = false } = {}) {
    if (width !== this.width || height !== this.height) this.#build(width, height);
    const symbols = concealed ? SYMBOLS.covered.repeat(picture.length) : picture;
    const changed = [];
    for (let cell = 0; cell < symbols.length; cell++) {
      if (symbols[cell] === this.picture[cell]) continue;
      paint(this.cells[cell], symbols[cell]);
      this.cells[cell].setAttribute("aria-label", this.describe(cell, symbols[cell]));
      changed.push(cell);
    }
    this.picture = symbols;
    this.root.classList.toggle("concealed", concealed);
    this.root.classList.toggle("lost", state === "lost");
    if (this.root.dataset.state !== state) this.root.dataset.state = state;
    this.camera.setOver(state === "won" || state === "lost");
    this.drawn.send({ cells: changed, state, from });
  }

  /**
   * Label the board and its cells again, in a new language.
   * @param {Words} label
   */
  #reword(label) {
    this.root.ariaLabel = label;
    for (const [index, cell] of this.cells.entries()) cell.ariaLabel = this.describe(index);
  }

  /** @param {number} cell */
  describe(cell, symbol = this.picture[cell]) {
    const [row, column] = [Math.floor(cell / this.width), cell % this.width];
    const content = this.content(cell, symbol);
    return t("{content}, row {row}, column {column}", { content, row: row + 1, column: column + 1 });
  }

  /** @param {number} cell */
  content(cell, symbol = this.picture[cell]) {
    const [name, note] = [spoken(symbol), this.#notes.get(cell)?.()];
    return note ? t("{name} ({note})", { name, note }) : name;
  }

  /**
   * Add a few words to what a screen reader says of some cells, in place of any added before.
   * @param {Map<number, () => Words>} notes
   */
  annotate(notes) {
    const changed = [...this.#notes.keys(), ...notes.keys()].filter((cell) => cell < this.cells.length);
    this.#notes = notes;
    for (const cell of changed) this.cells[cell].setAttribute("aria-label", this.describe(cell));
  }

  /** @param {number} cell */
  isOpen(cell) {
    return isOpen(this.picture[cell]);
  }

  /**
   * The cells that touch one, in reading order on the screen.
   * @param {number} cell
   */
  around(cell) {
    const { stage } = this;
    const { x, y } = stage.spotOf(cell);
    const { width, height } = stage.cells;
    return [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((right) => ({ down, right, x: x + right, y: y + down })))
      .filter((near) => (near.down || near.right) && near.x >= 0 && near.x < width && near.y >= 0 && near.y < height)
      .map((near) => ({ ...near, cell: stage.cellIn(near) }));
  }

  /** @param {EventTarget | null} target */
  indexOf(target) {
    const cell = this.cells.indexOf(/** @type {HTMLElement} */ (target));
    return cell < 0 ? null : cell;
  }

  /**
   * The cell at a point of the screen, rounded corners included.
   * @param {import("./recogniser.js").Point} point
   */
  cellAt(point) {
    const isOnBoard = this.root.contains(document.elementFromPoint(point.x, point.y));
    return isOnBoard ? this.stage.cellIn(this.stage.spotAt(point)) : null;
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

  /**
   * Put the cursor and the focus on a cell that is being played.
   * @param {number} cell
   */
  point(cell) {
    this.setCursor(cell);
    this.focus();
  }

  /**
   * Move the cursor and bring it into view.
   * @param {number} cell
   */
  goTo(cell) {
    this.#moveCursor(cell);
    this.camera.reveal(cell);
  }

  /**
   * Put the cursor on the start, or else on the last move, and centre it in the frame.
   * @param {number | null} [last]
   */
  revealCursor(last) {
    const start = this.picture.indexOf(SYMBOLS.start);
    if (start >= 0) this.setCursor(start);
    else if (typeof last === "number" && this.cells[last]) this.setCursor(last);
    this.camera.centre(middle(this.stage.areaOf([this.cursor])));
  }

  /** @param {number[]} cells */
  press(cells) {
    for (const cell of this.#pressed) cell.classList.remove("pressed");
    this.#pressed = cells.map((cell) => this.cells[cell]);
    for (const cell of this.#pressed) cell.classList.add("pressed");
  }

  /**
   * Draw the coach's marks, or clear them. A cell may have several.
   * @param {Marks | null} step
   */
  mark(step) {
    if (!step) this.camera.name([]);
    // An argument hides the pencil's marks, but a place to look does not.
    const isArgument = Object.keys(step?.marks ?? {}).some((mark) => mark !== "area" && mark !== "shared");
    this.root.classList.toggle("argued", isArgument);
    for (const cell of this.#marked.splice(0)) {
      for (const name of ["data-mark", "data-figure", "data-risk", "data-lit", "aria-description"])
        cell.removeAttribute(name);
    }
    for (const [mark, cells] of Object.entries(step?.marks ?? {})) {
      for (const index of cells) {
        const cell = this.cells[index];
        const figure = step?.figures?.[index];
        this.#marked.push(cell);
        cell.dataset.mark = `${cell.dataset.mark ?? ""} ${mark}`.trim();
        const words = DESCRIPTIONS[mark]?.() ?? (figure && FIGURES[mark]?.(verbatim(figure)));
        if (words)
          cell.setAttribute("aria-description", dotted(verbatim(cell.getAttribute("aria-description") ?? ""), words));
        if (figure) cell.dataset.figure = figure;
        if (figure && mark === "odds") cell.dataset.risk = String(riskBand(figure));
      }
    }
  }

  /**
   * Make the cells of one mark stand out, or none.
   * @param {string | null} mark
   */
  light(mark) {
    for (const cell of this.#marked) cell.toggleAttribute("data-lit", cell.matches(`[data-mark~="${mark}"]`));
  }

  /**
   * Draw the marks, bring them into view, and put the cursor on the most important one.
   * @param {Marks} step
   */
  pointOut(step) {
    this.mark(step);
    const { marks } = step;
    const every = Object.values(marks).flat();
    const cell = MOST_TELLING.flatMap((mark) => marks[mark] ?? [])[0] ?? every[Math.floor(every.length / 2)];
    if (cell !== undefined) this.#moveCursor(cell);
    const isOver = this.root.matches("[data-state=won], [data-state=lost]");
    const staysWhole = isOver && this.camera.canStayWhole(every.length > 0);
    const arePlain = isOver && Object.keys(marks).every((mark) => mark === "hit" || mark === "fault");
    this.camera.name(staysWhole ? [...this.cells.keys()] : this.#named(marks), arePlain);
  }

  /**
   * Draw marks that may lie all over the board, and bring one cell into view. The zoom stays the player's.
   * @param {Marks} step
   * @param {number} [cell]
   */
  markAround(step, cell) {
    this.camera.name([]);
    this.mark(step);
    if (cell !== undefined) this.goTo(cell);
  }

  /**
   * Draw the eye to a cell, with a ring wide enough to show around a finger.
   * @param {number} cell
   * @param {import("./rings.js").RingStyle} style
   */
  flash(cell, style) {
    this.rings.add(this.stage.spotOf(cell), style);
  }

  /**
   * Move the cursor. The focus follows it if the focus was on the board.
   * @param {number} cell
   */
  #moveCursor(cell) {
    if (this.root.contains(document.activeElement)) this.point(cell);
    else this.setCursor(cell);
  }

  /**
   * The marked cells that must be in view. Odds and known mines may lie all over the board, so they are left out,
   * except known mines beside a number that the step reads.
   * @param {Step["marks"]} marks
   */
  #named({ known = [], odds: _, ...marks }) {
    const numbers = [...(marks.clue ?? []), ...(marks.other ?? [])];
    const read = new Set(numbers.flatMap((cell) => this.around(cell).map((near) => near.cell)));
    return [...Object.values(marks).flat(), ...known.filter((cell) => read.has(cell))];
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #build(width, height) {
    const focused = this.root.contains(document.activeElement);
    Object.assign(this, { width, height, picture: "" });
    const model = element("div", { role: "gridcell", class: "cell", tabindex: -1 });
    this.cells = Array.from({ length: width * height }, () => /** @type {HTMLElement} */ (model.cloneNode()));
    const rows = Array.from({ length: height }, (_, row) =>
      element("div", { role: "row" }, ...this.cells.slice(row * width, (row + 1) * width)),
    );
    this.root.replaceChildren(...rows);
    this.setCursor(0);
    this.camera.setBoard({ width, height });
    if (focused) this.focus();
  }
}
