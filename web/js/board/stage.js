// A board's place on the screen: its scrolling window, its size, its turn, and conversions between cells and pixels.
// A spot is a place on the board as it lies on the screen, in cells from its top left corner.

import { element } from "../ui/dom.js";
import { onScreen, within } from "./fitting.js";

/** @import { Point } from "./recogniser.js" */
/** @import { Extent } from "./fitting.js" */
/** @typedef {Point & Extent} Area */

export class Stage {
  /** @type {Extent} In the board's own columns and rows. */
  board = { width: 1, height: 1 };
  side = 0;
  turned = false;
  #drawnSide = 0;
  #sheet;
  #sizer;
  #onSize;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement[]} layers
   * @param {(height: number) => void} [onSize]
   */
  constructor(frame, layers, onSize) {
    this.#sheet = element("div", { class: "sheet" }, ...layers);
    this.#sizer = element("div", { class: "sizer" }, this.#sheet);
    this.scroller = element("div", { class: "scroller" }, this.#sizer);
    /** An empty element that is as large as the frame may grow, so that the room can be measured. */
    this.ruler = element("div", { class: "room" });
    this.#onSize = onSize;
    frame.prepend(this.ruler, this.scroller);
  }

  /** The board's columns and rows as they lie on the screen. */
  get cells() {
    return onScreen(this.board, this.turned);
  }

  /** @returns {Extent} */
  get room() {
    return { width: this.ruler.offsetWidth, height: this.ruler.offsetHeight };
  }

  /**
   * The scrolling window, on the screen.
   * @returns {Area}
   */
  get window() {
    const { x, y } = this.scroller.getBoundingClientRect();
    return { x, y, width: this.scroller.clientWidth, height: this.scroller.clientHeight };
  }

  /** Whether some of the board is out of view. */
  get overflows() {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.scroller;
    return scrollWidth > clientWidth || scrollHeight > clientHeight;
  }

  /**
   * The board's top left corner, on the screen.
   * @returns {Point}
   */
  get corner() {
    return this.#sizer.getBoundingClientRect();
  }

  /**
   * The part of the board that shows, in cells.
   * @returns {Area}
   */
  get shown() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const { side } = this;
    return { x: scrollLeft / side, y: scrollTop / side, width: clientWidth / side, height: clientHeight / side };
  }

  /**
   * Draw the cells anew at this size, so that they are crisp.
   * @param {import("./fitting.js").Fit} fit
   */
  lay({ side, turned }) {
    this.turned = turned;
    this.#drawnSide = side;
    const sizes = { "--cell": `${side}px`, "--columns": this.board.width };
    for (const [name, value] of Object.entries(sizes)) this.#sheet.style.setProperty(name, String(value));
    this.#sheet.classList.toggle("turned", turned);
    this.scale(side);
    this.#sheet.style.removeProperty("scale");
  }

  /**
   * Only stretch the drawing, which is quick enough for each frame of a pinch.
   * @param {number} side
   */
  scale(side) {
    const { width, height } = this.cells;
    this.side = side;
    this.#sheet.style.scale = String(side / this.#drawnSide);
    this.#sizer.style.width = `${width * side}px`;
    this.#sizer.style.height = `${height * side}px`;
    this.#onSize?.(height * side);
  }

  /**
   * A cell's top left corner.
   * @param {number} cell
   * @returns {Point}
   */
  spotOf(cell) {
    const [row, column] = [Math.floor(cell / this.board.width), cell % this.board.width];
    return this.turned ? { x: this.board.height - 1 - row, y: column } : { x: column, y: row };
  }

  /**
   * The nearest cell.
   * @param {Point} spot
   */
  cellIn(spot) {
    const { width, height } = this.cells;
    const [x, y] = [within(Math.floor(spot.x), 0, width - 1), within(Math.floor(spot.y), 0, height - 1)];
    return this.turned ? (width - 1 - x) * height + y : y * width + x;
  }

  /**
   * The column and the row of a spot, with their fractions.
   * @param {Point} spot
   * @returns {Point}
   */
  unturned({ x, y }) {
    return this.turned ? { x: y, y: this.board.height - x } : { x, y };
  }

  /**
   * @param {Point} point on the screen
   * @returns {Point}
   */
  spotAt({ x, y }) {
    const { corner, side } = this;
    return { x: (x - corner.x) / side, y: (y - corner.y) / side };
  }

  /**
   * Scroll a spot as near as it can come to a point on the screen.
   * @param {Point} spot
   * @param {Point} point
   */
  pin(spot, point) {
    const { corner, side } = this;
    this.scroller.scrollBy(corner.x + spot.x * side - point.x, corner.y + spot.y * side - point.y);
  }

  /**
   * The smallest rectangle that holds these cells.
   * @param {number[]} cells
   * @returns {Area}
   */
  areaOf(cells) {
    const spots = cells.map((cell) => this.spotOf(cell));
    const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
  }

  /**
   * Scroll just far enough to show an area, with as much of the margin as there is room for.
   * @param {Area} area
   * @param {number} margin in cells
   */
  reveal(area, margin) {
    const { shown, side } = this;
    /**
     * @param {"x" | "y"} start
     * @param {"width" | "height"} length
     */
    const along = (start, length) => {
      const edge = within((shown[length] - area[length]) / 2, 0, margin);
      return side * within(shown[start], area[start] + area[length] + edge - shown[length], area[start] - edge);
    };
    this.scroller.scrollTo(along("x", "width"), along("y", "height"));
  }
}
