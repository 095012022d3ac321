// The play clock, which the game's timer runs by. It is monotonic, counts milliseconds, and stops while anything holds
// it.

export class Clock {
  /** @type {Set<string>} */
  #holds = new Set();
  #banked = 0;
  #since = performance.now();
  /** @type {Pick<Update, "view" | "origin"> | null} */
  #game = null;

  /** @param {AbortSignal} [signal] Aborting this stops the clock from following the page's visibility. */
  constructor(signal) {
    const follow = () => this.hold("hidden", document.hidden);
    document.addEventListener("visibilitychange", follow, { signal });
    follow();
  }

  /**
   * The reading at an event's `timeStamp`.
   * @param {number} timeStamp
   */
  at(timeStamp) {
    return Math.round(this.#banked + (this.#holds.size ? 0 : Math.max(0, timeStamp - this.#since)));
  }

  now() {
    return this.at(performance.now());
  }

  /** @param {Pick<Update, "view" | "origin">} game */
  time(game) {
    this.#game = game;
  }

  /** The time of the game that was last given to `time`. */
  elapsed() {
    if (!this.#game) return 0;
    const { view, origin } = this.#game;
    return view.state === "playing" ? Math.max(view.time, this.now() - origin) : view.time;
  }

  /**
   * @param {"start" | "hidden" | "player" | "dialog" | "away"} reason
   * @param {boolean} held
   */
  hold(reason, held) {
    if (held === this.#holds.has(reason)) return;
    this.#banked = this.now();
    this.#since = performance.now();
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
  }

  /** @param {"player" | "dialog" | "away"} reason */
  heldBy(reason) {
    return this.#holds.has(reason);
  }
}
