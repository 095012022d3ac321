// The keys that work on a board. Arrows follow the screen, however the board is turned.

import { SYMBOLS } from "../generated/constants.js";
import { listed, t } from "../i18n.js";
import { announce } from "../ui/dom.js";
import { keyName } from "../ui/keys.js";

/** @import { BoardView } from "./view.js" */

/** @type {Record<string, Gesture>} */
const GESTURES = { " ": "dig", enter: "dig", f: "flag", c: "chord" };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1, "=": 1, "-": -1, _: -1 };
const PAGE_ROWS = 5;
/** @type {Record<string, (() => Words) | undefined>} */
const EDGES = {
  ArrowUp: () => t("Top edge."),
  ArrowDown: () => t("Bottom edge."),
  ArrowLeft: () => t("Left edge."),
  ArrowRight: () => t("Right edge."),
};
/**
 * In reading order, around the cursor.
 * @type {((content: Words) => Words)[]}
 */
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

/**
 * Where a key takes the cursor.
 * @param {BoardView} board
 * @param {KeyboardEvent} event
 */
function destination({ cursor, stage }, { key, ctrlKey }) {
  const { x, y } = stage.spotOf(cursor);
  /** @type {Record<string, [number, number] | undefined>} */
  const targets = ctrlKey
    ? { Home: [0, 0], End: [Infinity, Infinity] }
    : {
        ArrowUp: [x, y - 1],
        ArrowDown: [x, y + 1],
        ArrowLeft: [x - 1, y],
        ArrowRight: [x + 1, y],
        Home: [0, y],
        End: [Infinity, y],
        PageUp: [x, y - PAGE_ROWS],
        PageDown: [x, y + PAGE_ROWS],
      };
  const target = targets[key];
  return target ? stage.cellIn({ x: target[0], y: target[1] }) : null;
}

/** @param {BoardView} board */
function readNeighbours(board) {
  const neighbours = board
    .around(board.cursor)
    .map(({ down, right, cell }) => NEIGHBOURS[3 * down + right + 4](board.content(cell)));
  announce(t("Around {cell}: {neighbours}.", { cell: board.describe(board.cursor), neighbours: listed(neighbours) }));
}

/**
 * Jump to the next open cell that touches a covered one.
 * @param {BoardView} board
 * @param {number} step
 */
function jumpToEdge(board, step) {
  const { length } = board.cells;
  for (let offset = 1; offset <= length; offset++) {
    const cell = (board.cursor + step * offset + length) % length;
    if (board.isOpen(cell) && board.around(cell).some((near) => board.picture[near.cell] === SYMBOLS.covered)) {
      return board.goTo(cell);
    }
  }
  announce(t("No open number touches a covered cell."));
}

export class Keyboard {
  /** @type {import("./recogniser.js").Point | null} Where the mouse is, if it has moved since the cursor did. */
  #mouse = null;
  #board;
  #act;
  #typing;

  /**
   * @param {BoardView} board
   * @param {Pick<import("./view.js").BoardOptions, "onGesture" | "typing" | "signal">} options
   */
  constructor(board, { onGesture, typing, signal }) {
    this.#typing = typing;
    this.#board = board;
    this.#act = onGesture;
    const { root } = board;
    let last = { x: NaN, y: NaN };
    /** @param {PointerEvent} event */
    const followPointer = ({ type, pointerType, x, y, target }) => {
      const isPress = type === "pointerdown";
      // Browsers also report a move when the page changes under a mouse at rest.
      if (!isPress && (pointerType !== "mouse" || (x === last.x && y === last.y))) return;
      last = { x, y };
      this.#mouse = pointerType === "mouse" ? last : null;
      if (isPress || root.contains(/** @type {Node} */ (target))) root.classList.toggle("pointed", true);
    };
    // On a touch screen the cursor waits for a key.
    root.classList.toggle("pointed", matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", followPointer, { signal });
    addEventListener("pointermove", followPointer, { signal });
    root.addEventListener("keydown", (event) => this.take(event));
    root.addEventListener("keyup", ({ key }) => key === "Tab" && this.#showCursor());
    root.addEventListener("focusin", (event) => {
      const cell = board.indexOf(event.target);
      if (cell === null || cell === board.cursor) return;
      board.setCursor(cell);
      this.#showCursor();
    });
  }

  /**
   * Handle a key that was pressed on the board, or pressed elsewhere and passed on to it.
   * @param {KeyboardEvent} event
   */
  take(event) {
    if (event.altKey || event.metaKey) return;
    const board = this.#board;
    const key = keyName(event);
    const cell = destination(board, event);
    if (cell !== null) {
      const edge = cell === board.cursor && EDGES[event.key];
      if (edge) announce(edge());
      this.#showCursor(cell);
    } else if (event.ctrlKey) return;
    else if (this.#typing?.takes(key)) this.#type(key);
    else if (key === "a") readNeighbours(board);
    else if (key === "e") {
      this.#showCursor();
      jumpToEdge(board, event.shiftKey ? -1 : 1);
    } else if (key === "z") board.camera.toggleWhole();
    else if (Object.hasOwn(ZOOMS, key)) board.camera.step(ZOOMS[key]);
    else if (!Object.hasOwn(GESTURES, key)) return;
    else if (!event.repeat) this.#play(GESTURES[key], event.timeStamp);
    event.preventDefault();
  }

  /**
   * @param {Gesture} gesture
   * @param {number} timeStamp
   */
  #play(gesture, timeStamp) {
    const cell = this.#aim();
    if (cell !== null) this.#act?.(gesture, cell, timeStamp, "whole");
  }

  /** @param {string} key */
  #type(key) {
    const { cursor, cells } = this.#board;
    // Typing can be undone, so it does not wait for the cursor to show.
    const cell = (this.#mouse && this.#board.cellAt(this.#mouse)) ?? cursor;
    const [typed, next] = key === "backspace" ? [cell - 1, cell - 1] : [cell, cell + 1];
    if (typed < 0) return;
    this.#typing?.onKey(key, typed);
    this.#showCursor(Math.min(next, cells.length - 1));
  }

  /** The cell that a key acts on, which must be visibly marked. If there is none, the key only shows the cursor. */
  #aim() {
    const board = this.#board;
    const { cursor, root } = board;
    const isRinged = !root.matches(".pointed") && root.contains(document.activeElement);
    const isMarked = (isRinged || board.picture[cursor] === SYMBOLS.start) && board.camera.shows(cursor);
    const cell = (this.#mouse && board.cellAt(this.#mouse)) ?? (isMarked ? cursor : null);
    if (cell === null) this.#showCursor(cursor);
    else board.point(cell);
    return cell;
  }

  /** @param {number} [cell] Where to take it. */
  #showCursor(cell) {
    const board = this.#board;
    this.#mouse = null;
    board.root.classList.remove("pointed");
    if (cell !== undefined) board.goTo(cell);
    board.focus();
  }
}
