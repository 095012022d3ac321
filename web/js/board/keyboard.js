// The keys that work on a board.

import { announce } from "../ui/dom.js";
import { keyName } from "../ui/keys.js";
import { listed, t } from "../words.js";
import { isCovered, spoken } from "./cells.js";

/** @typedef {import("./view.js").BoardView} BoardView */

/** @type {Record<string, Gesture>} */
const GESTURES = { " ": "dig", enter: "dig", f: "flag", c: "chord" };
const PAGE_ROWS = 5;
/** In reading order, around the cursor. @type {((content: Words) => Words)[]} */
const NEIGHBOURS = [
  (content) => t("up left {content}", { content }),
  (content) => t("up {content}", { content }),
  (content) => t("up right {content}", { content }),
  (content) => t("left {content}", { content }),
  (content) => content,
  (content) => t("right {content}", { content }),
  (content) => t("down left {content}", { content }),
  (content) => t("down {content}", { content }),
  (content) => t("down right {content}", { content }),
];

/** Where a key takes the cursor. @param {BoardView} board @param {KeyboardEvent} event */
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

/** @param {BoardView} board */
function readNeighbours(board) {
  const neighbours = board
    .around(board.cursor)
    .map(({ down, right, cell }) => NEIGHBOURS[3 * down + right + 4](spoken(board.picture[cell])));
  announce(t("Around {cell}: {neighbours}.", { cell: board.describe(board.cursor), neighbours: listed(neighbours) }));
}

/** Jump to the next open cell that touches a covered one. @param {BoardView} board @param {number} step */
function jumpToEdge(board, step) {
  const { length } = board.cells;
  for (let offset = 1; offset <= length; offset++) {
    const cell = (board.cursor + step * offset + length) % length;
    if (board.isOpen(cell) && board.around(cell).some((near) => isCovered(board.picture[near.cell]))) {
      return board.goTo(cell);
    }
  }
  announce(t("No open number touches a covered cell."));
}

/** @param {BoardView} board @param {import("./view.js").OnGesture} [act] */
export function bindKeyboard(board, act) {
  board.root.addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    const key = keyName(event);
    const cell = destination(board, event);
    if (cell !== null) board.goTo(cell);
    else if (event.ctrlKey) return;
    else if (key === "a") readNeighbours(board);
    else if (key === "e") jumpToEdge(board, event.shiftKey ? -1 : 1);
    else if (!Object.hasOwn(GESTURES, key)) return;
    else if (!event.repeat) act?.(GESTURES[key], board.cursor, event.timeStamp);
    event.preventDefault();
  });
}
