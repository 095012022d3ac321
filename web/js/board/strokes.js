// Dragging across cells, on a board that is painted. A finger pans instead wherever there is more board to see.

import { Contacts } from "./contacts.js";
import { clickGesture } from "./press.js";

/** @typedef {(cells: number[], isFirst: boolean) => void} OnStroke */

/**
 * @param {import("./view.js").BoardView} board
 * @param {OnStroke} onStroke
 */
export function followStrokes(board, onStroke) {
  const { stage } = board;
  const contacts = new Contacts();
  /** @type {{id: number, cell: number, isFirst: boolean} | null} */
  let stroke = null;

  /**
   * The cells from one to another, as a quick drag skips some.
   * @param {number} from
   * @param {number} to
   */
  function line(from, to) {
    const [start, end] = [stage.spotOf(from), stage.spotOf(to)];
    const steps = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
    /**
     * @param {"x" | "y"} axis
     * @param {number} step
     */
    const along = (axis, step) => Math.round(start[axis] + ((end[axis] - start[axis]) * step) / steps);
    return Array.from({ length: steps + 1 }, (_, step) => stage.cellIn({ x: along("x", step), y: along("y", step) }));
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    const cell = board.cellAt(event);
    if (!contacts.land(event, cell !== null) || cell === null) return;
    const isPlain = contacts.onBoard === 1 && event.button === 0 && clickGesture(event) === "main";
    const pans = event.pointerType === "touch" && stage.overflows;
    stroke = isPlain && !pans ? { id: event.pointerId, cell, isFirst: true } : null;
  }

  /** @param {PointerEvent} event */
  function end(event) {
    contacts.lift(event);
    if (event.pointerId === stroke?.id) stroke = null;
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== stroke?.id) return;
    const cell = event.buttons === 1 ? board.cellAt(event) : null;
    if (cell === null) stroke = null;
    else if (cell !== stroke.cell) {
      onStroke(line(stroke.cell, cell), stroke.isFirst);
      stroke = { id: stroke.id, cell, isFirst: false };
    }
  }

  addEventListener("pointerdown", begin);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
}
