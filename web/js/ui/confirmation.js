// For a button that costs the player something: its first press only warns, and only a deliberate second one acts.

import { DOUBLE } from "./second-press.js";

export class Confirmation {
  /** When the last press that only warned was made. */
  #warnedAt = Infinity;

  /** @param {HTMLElement} button */
  constructor(button) {
    // A held Enter would click it again and again, and a click does not say that its key repeats.
    button.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  /**
   * Tell it of each press that would cost.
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
