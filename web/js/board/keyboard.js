// The keys that work on a board.

import { announce } from "../ui/dom.js";
import { isOpen, spoken } from "./cells.js";

/** @typedef {import("./grid.js").Grid} Grid */

/** @type {Record<string, Gesture>} */
const GESTURES = { " ": "dig", enter: "dig", f: "flag", c: "chord" };
const PAGE_ROWS = 5;

/** A key in lower case. A letter of another script counts as the Latin one on its key. @param {KeyboardEvent} event */
export function keyName({ key = "", code }) {
  const isOtherScript = /^[^\p{Script=Latin}\p{Script=Common}]$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isOtherScript ? code.slice(-1) : key).toLowerCase();
}

/** Where a key takes the cursor. @param {Grid} grid @param {KeyboardEvent} event */
function destination({ cursor, width, height }, { key, ctrlKey }) {
  const [row, column] = [Math.floor(cursor / width), cursor % width];
  /** @type {Record<string, [number, number]>} */
  const targets = ctrlKey
    ? { Home: [0, 0], End: [height, width] }
    : {
        ArrowUp: [row - 1, column],
        ArrowDown: [row + 1, column],
        ArrowLeft: [row, column - 1],
        ArrowRight: [row, column + 1],
        Home: [row, 0],
        End: [row, width],
        PageUp: [row - PAGE_ROWS, column],
        PageDown: [row + PAGE_ROWS, column],
      };
  if (!(key in targets)) return null;
  const [toRow, toColumn] = targets[key];
  return Math.min(Math.max(toRow, 0), height - 1) * width + Math.min(Math.max(toColumn, 0), width - 1);
}

/** @param {Grid} grid */
function readNeighbours(grid) {
  const parts = grid.around(grid.cursor).map(({ down, right, cell }) => {
    const direction = `${["up", "", "down"][down + 1]} ${["left", "", "right"][right + 1]}`.trim();
    return `${direction} ${spoken(grid.picture[cell])}`;
  });
  announce(`Around ${spoken(grid.picture[grid.cursor])}, ${grid.place(grid.cursor)}: ${parts.join(", ")}.`);
}

/** Jump to the next open cell that touches a covered one. @param {Grid} grid @param {number} step */
function jumpToEdge(grid, step) {
  const { length } = grid.cells;
  for (let offset = 1; offset <= length; offset++) {
    const cell = (grid.cursor + step * offset + length) % length;
    if (isOpen(grid.picture[cell]) && grid.around(cell).some((near) => grid.picture[near.cell] === "#")) {
      return grid.goTo(cell);
    }
  }
  announce("No open number touches a covered cell.");
}

/** @param {Grid} grid @param {import("./pointer.js").Act} act */
export function bindKeyboard(grid, act) {
  grid.root.addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    const key = keyName(event);
    const cell = destination(grid, event);
    if (cell !== null) grid.goTo(cell);
    else if (event.ctrlKey) return;
    else if (key === "a") readNeighbours(grid);
    else if (key === "e") jumpToEdge(grid, event.shiftKey ? -1 : 1);
    else if (!Object.hasOwn(GESTURES, key)) return;
    else if (!event.repeat) act(GESTURES[key], grid.cursor, event.timeStamp);
    event.preventDefault();
  });
}
