// One press on a cell, by mouse, finger or pen, and the gestures that it reports as it goes.

/** @typedef {import("./view.js").OnGesture} Act */
/** @typedef {Pick<Settings, "long_press" | "vibration" | "flag_on_press">} PressSettings */
/** @typedef {{board: import("./view.js").BoardView, act: Act, settings: PressSettings}} Hand */

/**
 * A modifier key asks for the other action.
 * @param {MouseEvent} event
 * @returns {Gesture}
 */
export function clickGesture({ shiftKey, ctrlKey, altKey, metaKey }) {
  return shiftKey || ctrlKey || altKey || metaKey ? "other" : "main";
}

export class Press {
  held = false;
  /** Whether `down` has been reported, so that `up`, `dropped` or `back` must follow. */
  #isSplit = false;
  #hand;

  /**
   * @param {Hand} hand
   * @param {Gesture} gesture
   * @param {number} cell
   * @param {number} time
   */
  constructor(hand, gesture, cell, time) {
    this.#hand = hand;
    this.gesture = gesture;
    this.cell = cell;
    this.began = time;
    if (hand.settings.flag_on_press && gesture !== "chord") this.#reportDown(time);
  }

  /** @param {number} time */
  hold(time) {
    const { board, settings } = this.#hand;
    this.withdraw();
    this.held = true;
    board.flash(this.cell, "held");
    if (settings.vibration) navigator.vibrate?.(18);
    this.#reportDown(time);
  }

  /**
   * @param {boolean} held Whether it was a long press by the events' own times, which a timer may disagree with.
   * @param {number} time
   */
  lift(held, time, cell = this.cell) {
    if (held && !this.held) this.hold(time);
    else if (this.held && !held) this.withdraw();
    this.#report(time, this.#isSplit ? "up" : "whole", cell);
  }

  /** The system has ended it. Android may end a long press in this way, and its flag stays. */
  drop() {
    if (this.held) this.#report(this.began, "dropped");
    else this.withdraw();
  }

  withdraw() {
    if (this.#isSplit) this.#report(this.began, "back");
    this.#isSplit = this.held = false;
  }

  /** @param {number} time */
  #reportDown(time) {
    this.#isSplit = true;
    this.#report(time, "down");
  }

  /**
   * @param {number} time
   * @param {Phase} phase
   */
  #report(time, phase, cell = this.cell) {
    this.#hand.act(this.held ? "hold" : this.gesture, cell, time, phase);
  }
}
