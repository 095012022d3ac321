// How long the player has looked at a puzzle. It stands still while the page is hidden, and is stored each second.

import { Clock } from "../shell/clock.js";
import { readPuzzleTimer, writePuzzleTimer } from "../storage/puzzles.js";

export class PuzzleTimer {
  /** @type {number | null} The clock's reading at the puzzle's time 0, while it is unsolved. */
  #origin = null;
  #link;
  #clock;

  /**
   * @param {string} link
   * @param {AbortSignal} signal Aborted when the player leaves the puzzle.
   */
  constructor(link, signal) {
    this.#link = link;
    this.#clock = new Clock(signal);
    const store = () => this.#origin === null || writePuzzleTimer(link, this.at(performance.now()));
    const interval = setInterval(() => document.hidden || store(), 1000);
    addEventListener("pagehide", store, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(interval);
      store();
    });
  }

  /** @param {number} timeStamp An event's. */
  at(timeStamp) {
    return this.#origin === null ? 0 : Math.max(this.#clock.at(timeStamp) - this.#origin, 0);
  }

  /**
   * Another tab may have got further, so the timer never runs behind what is stored.
   * @param {PuzzleUpdate} update
   */
  follow({ result, elapsed }) {
    const longest = Math.max(elapsed, readPuzzleTimer(this.#link), this.at(performance.now()));
    this.#origin = result ? null : this.#clock.now() - longest;
    if (result) writePuzzleTimer(this.#link, 0);
  }
}
