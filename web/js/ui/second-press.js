// The second press of a double click or tap is aimed at what the first one hit. If that has gone, the press is ignored.
// So is a press that was already on its way when a button appeared under it.

export const DOUBLE = 500; // ms from one release to the next press
const REACTION = 500; // ms that a playing hand needs to stop
const NEAR = { mouse: 10, finger: 40 }; // px
const CONTROLS = "button, a";

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
function holder(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Ignore the second press if a board has taken a control's place, or the other way round. Boards use pointer events,
 * which carry no click count, so the presses are compared here.
 */
function guardBoards() {
  /** @type {{press: PointerEvent, releasedAt: number} | null} */
  let first = null;
  /** @type {PointerEvent | null} Null while a stray one is down. */
  let press = null;

  /** @param {PointerEvent} event */
  function isStray(event) {
    if (!first || event.timeStamp - first.releasedAt > DOUBLE) return false;
    const { x, y, target } = first.press;
    if (Math.hypot(event.x - x, event.y - y) > (event.pointerType === "mouse" ? NEAR.mouse : NEAR.finger)) return false;
    const [was, ...now] = [target, event.target, document.elementFromPoint(x, y)].map((at) => holder(at, ".sheet"));
    return !now.includes(was);
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerdown") press = isStray(event) ? null : event;
    if (!press) swallow(event);
    else if (event.type === "pointerup") first = { press, releasedAt: event.timeStamp };
  }

  addEventListener("pointerdown", follow, true);
  addEventListener("pointerup", (event) => press && follow(event), true);
  // A click by key or by voice has no count, and is part of no press.
  addEventListener("click", (event) => first && !press && event.detail && swallow(event), true);
}

/** Ignore the second click if another button has taken the first one's place, as "Take the guess" replaces "Why?". */
function guardButtons() {
  /** @type {Element | null} */
  let first = null;
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.detail === 1) first = holder(event.target, CONTROLS);
    else if (event.detail > 1 && first && !first.isConnected) swallow(event);
  }

  addEventListener("click", follow, true);
}

/**
 * Ignore a tap that began during a guard. A browser clicks what is under the finger as it lifts, when the guard may be
 * over.
 */
function guardSlowTaps() {
  /** @type {EventTarget | null} What a press landed on, if that was under a guard. */
  let landed = null;
  /** @param {PointerEvent} event */
  function land({ target }) {
    landed = holder(target, "[data-guarded]") && target;
  }

  /** @param {MouseEvent} event */
  function follow(event) {
    if (landed && event.detail && holder(event.target, CONTROLS) !== holder(landed, CONTROLS)) swallow(event);
  }

  addEventListener("pointerdown", land, true);
  addEventListener("click", follow, true);
}

/** @type {WeakMap<Element, number>} */
const guardTimers = new WeakMap();

/**
 * For a moment, the buttons and links in it ignore mouse, finger and pen. Keys and screen readers still work them.
 * @param {Element} part It has `data-guarded` meanwhile, and the styles do the rest.
 */
export function guardForAMoment(part) {
  clearTimeout(guardTimers.get(part));
  part.toggleAttribute("data-guarded", true);
  const end = () => part.removeAttribute("data-guarded");
  guardTimers.set(part, window.setTimeout(end, REACTION));
}

export function ignoreStraySecondPresses() {
  guardBoards();
  guardButtons();
  guardSlowTaps();
}
