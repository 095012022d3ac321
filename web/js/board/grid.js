// A board as an ARIA grid. It draws what it is told, and only what changed.

import { element } from "../ui/dom.js";
import { paint, spoken } from "./cells.js";

const WAVE_CELLS = 9; // More than a chord opens.

export class Grid {
  width = 0;
  height = 0;
  picture = "";
  cursor = 0;
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {HTMLElement[]} */
  #marked = [];
  /** @type {HTMLElement[]} */
  #pressed = [];

  /**
   * @param {HTMLElement} root The grid, inside a `.scroller` inside a `.frame`.
   * @param {HTMLElement} sized The ancestor whose styles need the board's size.
   */
  constructor(root, sized) {
    this.root = root;
    this.sized = sized;
    this.scroller = /** @type {HTMLElement} */ (root.parentElement);
    this.scroller.addEventListener("scroll", () => this.#showOverflow(), { passive: true });
    const observer = new ResizeObserver(() => this.#showOverflow());
    observer.observe(this.scroller);
    observer.observe(root);
    // A cell that already had the focus would keep its ring through a click.
    root.addEventListener("pointerdown", () => root.classList.add("pointed"));
    root.addEventListener("keyup", () => root.classList.remove("pointed"));
    root.addEventListener("keydown", () => root.classList.remove("pointed"));
    root.addEventListener("focusin", (event) => {
      const cell = this.indexOf(event.target);
      if (cell !== null) this.setCursor(cell);
    });
  }

  /** @param {Picture} board @param {{from?: number, concealed?: boolean}} [how] `from` is the cell that was played. */
  draw({ width, height, picture }, { from, concealed = false } = {}) {
    if (width !== this.width || height !== this.height) this.#build(width, height);
    const shown = concealed ? "#".repeat(picture.length) : picture;
    let changed = 0;
    for (let cell = 0; cell < shown.length; cell++) {
      if (shown[cell] === this.picture[cell]) continue;
      paint(this.cells[cell], shown[cell]);
      this.cells[cell].setAttribute("aria-label", `${spoken(shown[cell])}, ${this.place(cell)}`);
      changed++;
    }
    this.picture = shown;
    this.root.classList.toggle("concealed", concealed);
    // One layer over cells that are already drawn: animating the cells themselves would delay the next move.
    if (from !== undefined && changed >= WAVE_CELLS) this.flash(from, /X/.test(shown) ? "wave blast" : "wave");
  }

  /** @param {number} cell */
  place(cell) {
    return `row ${Math.floor(cell / this.width) + 1}, column ${(cell % this.width) + 1}`;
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
    const start = this.picture.indexOf("S");
    if (start >= 0) this.setCursor(start);
    else if (typeof last === "number" && this.cells[last]) this.setCursor(last);
    const side = this.root.offsetWidth / this.width;
    const [row, column] = [Math.floor(this.cursor / this.width), this.cursor % this.width];
    const { clientWidth, clientHeight } = this.scroller;
    this.scroller.scrollTo((column + 0.5) * side - clientWidth / 2, (row + 0.5) * side - clientHeight / 2);
  }

  /** @param {number[]} cells */
  press(cells) {
    if (cells.length) this.scroller.querySelector(".wave")?.remove(); // A running animation would hold up the move.
    for (const cell of this.#pressed) cell.classList.remove("pressed");
    this.#pressed = cells.map((cell) => this.cells[cell]);
    for (const cell of this.#pressed) cell.classList.add("pressed");
  }

  /** Draw the coach's marks, or clear them. @param {Pick<Explanation, "marks" | "percents"> | null} explanation */
  mark(explanation) {
    for (const cell of this.#marked.splice(0)) {
      for (const name of ["data-mark", "data-percent", "aria-description"]) cell.removeAttribute(name);
    }
    for (const [cell, mark] of Object.entries(explanation?.marks ?? {})) this.#annotate(+cell).dataset.mark = mark;
    for (const [cell, percent] of Object.entries(explanation?.percents ?? {})) {
      const annotated = this.#annotate(+cell);
      annotated.dataset.percent = percent;
      annotated.setAttribute("aria-description", `${percent}% chance of a mine`);
    }
  }

  /** Draw the eye to a cell, with a ring wide enough to show around a finger. @param {number} cell @param {string} style */
  flash(cell, style) {
    const ring = element("div", { class: `ring ${style}` });
    ring.style.left = `calc(${cell % this.width} * var(--cell))`;
    ring.style.top = `calc(${Math.floor(cell / this.width)} * var(--cell))`;
    this.#rings().append(ring);
    if (style !== "waiting") setTimeout(() => ring.remove(), 700);
  }

  clearRings() {
    this.#rings().replaceChildren();
  }

  #rings() {
    return this.scroller.querySelector(".rings") ?? this.scroller.appendChild(element("div", { class: "rings" }));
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
    this.sized.style.setProperty("--columns", String(width));
    this.sized.style.setProperty("--rows", String(height));
    this.setCursor(0);
    if (focused) this.focus();
  }

  #showOverflow() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.scroller;
    const beyond = {
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
      up: scrollTop,
      down: scrollHeight - clientHeight - scrollTop,
    };
    const sides = Object.entries(beyond).filter(([, pixels]) => pixels > 2);
    this.scroller.parentElement?.setAttribute("data-more", sides.map(([side]) => side).join(" "));
  }
}

/** A board inside a dialog. @param {string} label */
export function sideGrid(label) {
  const root = element("div", { class: "grid", role: "grid", "aria-label": label });
  const frame = element("div", { class: "frame side" }, element("div", { class: "scroller" }, root));
  return { frame, grid: new Grid(root, frame) };
}
