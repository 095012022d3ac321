// Mouse, touch and pen on a board. This reports gestures, and the engine decides which move each one means.

import { within } from "./fitting.js";
import { followMouse } from "./mouse.js";
import { distance } from "./recogniser.js";
import { followTouch } from "./touch.js";

const ECHO = 100; // ms. A click this soon after a pointer's release is the same press again.
const REACTION = 500; // ms that a hand needs to notice that the board has moved
const IN_FLOW = 60; // px. A player who presses this near the last press is not looking first.
const WHEEL_REST = 150; // ms without an event, after which a turn of the wheel is over
const WHEEL_STEP = 20; // px. No event counts for more, as a wheel's notch is far larger than a touchpad's step.

/** @import { Point } from "./recogniser.js" */
/**
 * @typedef {object} Pointing
 * @property {(point: Point) => number | null} cellPressed
 * @property {(cell: number | null, chord?: boolean) => void} show
 */

/**
 * @param {import("./view.js").BoardView} board
 * @param {Omit<import("./view.js").BoardOptions, "label">} options
 */
export function bindPointer(board, { onGesture, onPress, settings, signal }) {
  let last = { cell: -1, timeStamp: 0 };
  let lastPress = { x: -Infinity, y: 0, time: 0 };
  /** @type {unknown} Settles once the last gesture's move is drawn. */
  let drawn;
  let presses = 0;

  /** @type {import("./view.js").OnGesture} */
  function act(gesture, cell, timeStamp, phase) {
    last = { cell, timeStamp };
    drawn = onGesture?.(gesture, cell, timeStamp, phase);
    if (phase === "back") return drawn;
    board.setCursor(cell);
    focusOnceDrawn();
    return drawn;
  }

  /** Moving the focus asks for a frame, and Chromium would hold the engine's answer back until then. */
  async function focusOnceDrawn() {
    const focused = document.activeElement;
    await drawn;
    if (document.activeElement === focused) board.focus();
  }

  /** @type {Pointing} */
  const pointing = {
    cellPressed({ x, y }) {
      const [{ shiftedAt }, time] = [board.camera, performance.now()];
      const isInFlow = lastPress.time < shiftedAt && distance({ x, y }, lastPress) < IN_FLOW;
      if (!onGesture || (isInFlow && time - shiftedAt < REACTION)) return null;
      lastPress = { x, y, time };
      return board.cellAt(lastPress);
    },
    async show(cell, chord = false) {
      const turn = ++presses;
      // A cell stays down until its move is drawn. Lifting it sooner would flicker, and Chromium
      // would hold the engine's answer back until it had painted that.
      if (cell === null) await drawn;
      if (turn !== presses) return;
      const wide = cell !== null && (chord || board.isOpen(cell));
      board.press(cell === null ? [] : [cell, ...(wide ? board.around(cell).map((near) => near.cell) : [])]);
      onPress?.(cell !== null);
    },
  };
  const [mouse, touch] = [followMouse, followTouch].map((follow) => follow({ board, act, settings }, pointing));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, (event) => (/touch|pen/.test(event.pointerType) ? touch : mouse).follow(event), { signal });
  }
  for (const { cancel } of [mouse, touch]) addEventListener("blur", cancel, { signal });
  const followPageZoom = () => board.scroller.classList.toggle("in-zoomed-page", Number(visualViewport?.scale) > 1.1);
  visualViewport?.addEventListener("resize", followPageZoom, { signal });
  zoomByWheel(board);
  if (!onGesture) return;
  board.root.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start scrolling, and Shift would select.
  board.root.addEventListener("mousedown", (event) => event.preventDefault());
  // Screen readers and voice control click with no pointer.
  board.root.addEventListener("click", (event) => {
    const cell = board.indexOf(event.target);
    const echoesPointer = cell === last.cell && event.timeStamp - last.timeStamp < ECHO;
    if (event.detail === 0 && cell !== null && !echoesPointer) onGesture("main", cell, event.timeStamp, "whole");
  });
}

/**
 * A touchpad's pinch comes as the wheel with Ctrl, too.
 * @param {import("./view.js").BoardView} board
 */
function zoomByWheel({ scroller, camera }) {
  let timer = 0;
  scroller.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const turn = event.deltaMode ? Math.sign(event.deltaY) * WHEEL_STEP : event.deltaY;
    camera.stretch(event, Math.exp(-within(turn, -WHEEL_STEP, WHEEL_STEP) / 100));
    clearTimeout(timer);
    timer = window.setTimeout(() => camera.endStretch(), WHEEL_REST);
  });
}
