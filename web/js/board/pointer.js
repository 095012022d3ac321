// Mouse, touch and pen, turned into gestures on cells. What a gesture does is the engine's business.

const LONG_PRESS = 320; // ms: ahead of the system's own long press
const JITTER = 5; // px that a finger may cross into the next cell
const ECHO = 100; // ms within which a click only repeats a pointer's release
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** @typedef {import("./view.js").OnGesture} Act */

/**
 * @param {import("./view.js").BoardView} board
 * @param {Act} act
 * @param {(pressed: boolean) => void} [onPress]
 * @param {AbortSignal} [signal]
 */
export function bindPointer(board, act, onPress, signal) {
  /** @param {PointerEvent} event */
  const cellUnder = (event) => board.cellAt(event.clientX, event.clientY);

  let last = { cell: -1, timeStamp: 0 };
  /** @type {unknown} Settles once the last gesture's move is drawn. */
  let drawn;
  let presses = 0;

  /** @param {Gesture} gesture @param {number} cell @param {number} timeStamp */
  function remember(gesture, cell, timeStamp) {
    last = { cell, timeStamp };
    drawn = act(gesture, cell, timeStamp);
  }

  /** @param {number | null} cell @param {boolean} [chord] */
  async function press(cell, chord = false) {
    const turn = ++presses;
    // A cell stays down until its move is drawn. Lifting it sooner would flicker, and Chromium
    // would hold the engine's answer back until it had painted that.
    if (cell === null) await drawn;
    if (turn !== presses) return;
    const wide = cell !== null && (chord || board.isOpen(cell));
    board.press(cell === null ? [] : [cell, ...(wide ? board.around(cell).map((near) => near.cell) : [])]);
    onPress?.(cell !== null);
  }

  const mouse = followMouse(remember, cellUnder, press);
  const touch = followTouch(board, remember, cellUnder, press);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, (event) => (event.pointerType === "touch" ? touch : mouse).follow(event), { signal });
  }
  const cancel = () => {
    mouse.cancel();
    touch.cancel();
  };
  addEventListener("blur", cancel, { signal });
  board.scroller.addEventListener("scroll", touch.cancel);
  board.root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    touch.hold();
  });
  // The middle button would start scrolling.
  board.root.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  // Screen readers and voice control click with no pointer.
  board.root.addEventListener("click", (event) => {
    const cell = board.indexOf(event.target);
    const echoesPointer = cell === last.cell && event.timeStamp - last.timeStamp < ECHO;
    if (event.detail === 0 && cell !== null && !echoesPointer) act("main", cell, event.timeStamp);
  });
}

/**
 * Only the first button down and the last one up have events of their own; the rest come as moves.
 * So every event is read as a change in which buttons are held.
 * @param {Act} act
 * @param {(event: PointerEvent) => number | null} cellUnder
 * @param {(cell: number | null, chord?: boolean) => void} press
 */
function followMouse(act, cellUnder, press) {
  let held = 0;
  /** @type {{gesture: Gesture, cell: number | null} | null} What the next release will do. */
  let armed = null;

  function cancel() {
    held = 0;
    armed = null;
    press(null);
  }

  /** @param {PointerEvent} event @param {number | null} cell */
  function arm(event, cell) {
    if (held & MIDDLE || (held & LEFT && held & RIGHT)) {
      // The one-and-a-half click: flag with the right button, slide to a number, add the left.
      if (armed?.gesture === "other" && armed.cell !== null && cell !== null && armed.cell !== cell) {
        act("other", armed.cell, event.timeStamp);
      }
      armed = { gesture: "chord", cell };
    } else {
      armed = { gesture: held & RIGHT || event.ctrlKey ? "other" : "main", cell };
    }
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointercancel") return cancel();
    if (event.type === "pointerdown") held = 0;
    else if (!held) return;
    const cell = cellUnder(event);
    if (!held && cell === null) return;
    // A move that reports no change of button, with none held, follows a release that was never seen.
    if (event.type === "pointermove" && event.button < 0 && !event.buttons) return cancel();
    const before = held;
    held = event.buttons & (LEFT | RIGHT | MIDDLE);
    if (held & ~before) arm(event, cell);
    else if (before & ~held) {
      // A flag goes where the button went down, however fast the hand moves on.
      const target = armed?.gesture === "other" ? armed.cell : cell;
      if (armed && cell !== null && target !== null) act(armed.gesture, target, event.timeStamp);
      armed = null;
    }
    const shown = armed?.gesture === "other" && cell !== null ? armed.cell : cell;
    press(armed ? shown : null, armed?.gesture === "chord");
  }

  return { follow, cancel };
}

/**
 * @param {import("./view.js").BoardView} board
 * @param {Act} act
 * @param {(event: PointerEvent) => number | null} cellUnder
 * @param {(cell: number | null) => void} press
 */
function followTouch(board, act, cellUnder, press) {
  /** @type {{down: PointerEvent, cell: number, timer: number} | null} Gone once it has acted, so it acts once. */
  let touch = null;

  function cancel() {
    if (!touch) return;
    clearTimeout(touch.timer);
    touch = null;
    press(null);
  }

  function hold() {
    if (!touch) return;
    const { cell } = touch;
    cancel();
    board.flash(cell, "held");
    navigator.vibrate?.(18);
    act("other", cell, performance.now());
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerdown") {
      cancel(); // A second finger means a pinch.
      const cell = event.isPrimary ? cellUnder(event) : null;
      if (cell === null) return;
      touch = { down: event, cell, timer: window.setTimeout(hold, LONG_PRESS) };
      return press(cell);
    }
    if (event.pointerId !== touch?.down.pointerId) return;
    const { down, cell } = touch;
    const moved = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (event.type === "pointercancel" || (moved > JITTER && cellUnder(event) !== cell)) return cancel();
    if (event.type === "pointerup") {
      act("main", cell, event.timeStamp);
      cancel();
    }
  }

  return { follow, cancel, hold };
}
