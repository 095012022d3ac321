// The time spent on a task or a rush. Like a game's, it stands still while the page is hidden.

export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = performance.now();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const follow = () => {
      this.#banked = this.elapsed();
      this.#since = document.hidden ? null : performance.now();
    };
    document.addEventListener("visibilitychange", follow, { signal });
  }

  /** In whole ms. */
  elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }
}
