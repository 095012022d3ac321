// Fingers and pens: their events go to the recogniser, and what it makes of them goes to the board.

import { Contacts } from "./contacts.js";
import { clickGesture, Press } from "./press.js";
import { Recogniser } from "./recogniser.js";

const SYSTEM_LONG_PRESS = 400; // ms, at the soonest

/**
 * @param {import("./press.js").Hand} hand
 * @param {import("./pointer.js").Pointing} pointing
 */
export function followTouch(hand, { cellPressed, show }) {
  const { board, settings } = hand;
  const { camera } = board;
  const contacts = new Contacts();
  /** @type {Press | null} */
  let press = null;
  /** @type {Gesture} */
  let gesture = "main";
  let timer = 0;
  let frame = 0;

  function end() {
    clearTimeout(timer);
    if (press) show(null);
    press = null;
  }

  const recogniser = new Recogniser({
    press(finger) {
      const cell = cellPressed(finger);
      if (cell === null) return;
      const { long_press } = settings;
      press = new Press(hand, gesture, cell, finger.time);
      timer = window.setTimeout(() => recogniser.tick(finger.time + long_press), long_press);
      show(cell);
    },
    hold: (time) => press?.hold(time),
    lift(held, time) {
      press?.lift(held, time);
      end();
    },
    withdraw() {
      press?.withdraw();
      end();
    },
    drop() {
      press?.drop();
      end();
    },
    canPan: () => board.stage.overflows,
    pan: (x, y) => camera.pan(x, y),
    pinch: (centre, ratio) => camera.stretch(centre, ratio),
    endPinch: () => camera.endStretch(),
  });
  camera.aimed.listen(() => recogniser.interrupt());

  function glide() {
    cancelAnimationFrame(frame);
    if (recogniser.state !== "gliding") return;
    frame = requestAnimationFrame((time) => {
      recogniser.tick(time);
      glide();
    });
  }

  /**
   * @param {PointerEvent} event
   * @param {import("./recogniser.js").Finger} finger
   */
  function land(event, finger) {
    const onBoard = event.composedPath().includes(board.scroller);
    if (!contacts.land(event, onBoard)) return;
    // The hand may land just before its pen does, and that touch was not meant as a move.
    if (event.pointerType === "pen") recogniser.interrupt();
    if (event.isPrimary) recogniser.cancelAll(); // No other finger is down, even if we missed its release.
    gesture = event.button === 2 ? "other" : clickGesture(event); // A pen's barrel has a button.
    recogniser.down(finger, { onBoard, holdTime: settings.long_press });
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const finger = { id: event.pointerId, x: event.x, y: event.y, time: event.timeStamp };
    if (event.type === "pointerdown") return land(event, finger);
    if (event.type === "pointermove") return recogniser.move(finger);
    contacts.lift(event);
    if (event.type === "pointercancel") return recogniser.cancel(finger.id);
    recogniser.up(finger);
    glide();
  }

  function cancel() {
    contacts.clear();
    recogniser.cancelAll();
  }

  // Without this, a click would follow on whatever the move has brought under the finger.
  board.scroller.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  board.root.addEventListener("contextmenu", ({ timeStamp }) => {
    if (settings.long_press <= SYSTEM_LONG_PRESS) recogniser.holdNow(timeStamp);
  });

  return { follow, cancel };
}
