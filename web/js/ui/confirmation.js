// For a button that costs the player something: its first press only warns, and only a deliberate second one acts.

import { DOUBLE } from "./second-press.js";

/**
 * A held Enter would click a button again and again, and a click does not say that its key repeats.
 * @param {KeyboardEvent} event
 */
export function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

export class Confirmation {
  /** When the last press that only warned was made. */
  #warnedAt = Infinity;

  /** @param {HTMLElement} [button] A button in a template listens with `ignoreHeldEnter` itself. */
  constructor(button) {
    button?.addEventListener("keydown", ignoreHeldEnter);
  }

  /**
   * Call this for each press that would cost something.
   * @param {MouseEvent | KeyboardEvent} event A click on the button, or its key.
   * @returns {boolean} whether to go ahead. If not, show the warning.
   */
  confirms(event) {
    const isRepeat = event instanceof KeyboardEvent ? event.repeat : event.detail > 1;
    const isDeliberate = !isRepeat && event.timeStamp - this.#warnedAt > DOUBLE;
    this.#warnedAt = isDeliberate ? Infinity : event.timeStamp;
    return isDeliberate;
  }

  /** The warning has gone, so the next press warns again. */
  reset() {
    this.#warnedAt = Infinity;
  }
}
