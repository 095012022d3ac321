// The mouse's buttons. Only the first press and the last release have their own events; others come as moves.
// So every event is read as a change in which buttons are held. How long they are held does not matter.

import { clickGesture, Press } from "./press.js";

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/**
 * @param {import("./press.js").Hand} hand
 * @param {import("./pointer.js").Pointing} pointing
 */
export function followMouse(hand, { cellPressed, show }) {
  let buttons = 0;
  /** @type {Press | null} What the next release will do. */
  let press = null;

  function cancel() {
    press?.withdraw();
    end();
    buttons = 0;
  }

  function end() {
    if (press) show(null);
    press = null;
  }

  /**
   * @param {PointerEvent} event
   * @param {number | null} cell
   */
  function begin(event, cell) {
    const isChord = buttons & MIDDLE || (buttons & LEFT && buttons & RIGHT);
    // The one-and-a-half click: flag with the right button, slide to a number, add the left.
    if (press?.gesture === "other" && cell !== null && cell !== press.cell) press.lift(false, event.timeStamp);
    else press?.withdraw();
    end();
    if (cell === null) return;
    const gesture = isChord ? "chord" : buttons & RIGHT ? "other" : clickGesture(event);
    press = new Press(hand, gesture, cell, event.timeStamp);
  }

  /**
   * @param {Press} lifted
   * @param {number | null} cell
   * @param {number} time
   */
  function release(lifted, cell, time) {
    if (cell === null) lifted.withdraw();
    // A flag goes where the button went down, however fast the hand moves on.
    else lifted.lift(false, time, lifted.gesture === "other" ? lifted.cell : cell);
    end();
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerdown" || event.type === "pointercancel") cancel();
    if (event.type !== "pointerdown" && !buttons) return;
    const cell = buttons ? hand.board.cellAt(event) : cellPressed(event);
    if (!buttons && cell === null) return;
    // A move that reports no change of button, with none held, follows a release that was never seen.
    if (event.type === "pointermove" && event.button < 0 && !event.buttons) return cancel();
    const before = buttons;
    buttons = event.buttons & (LEFT | RIGHT | MIDDLE);
    if (buttons & ~before) begin(event, cell);
    else if (before & ~buttons && press) release(press, cell, event.timeStamp);
    if (press) show(press.gesture === "other" && cell !== null ? press.cell : cell, press.gesture === "chord");
  }

  hand.board.camera.aimed.listen(cancel);
  return { follow, cancel };
}
