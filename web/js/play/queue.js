// Whatever changes the game waits its turn here, so that input keeps its order.

import { byId } from "../ui/dom.js";

export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #waiting = 0;
  #onError;

  /** @param {(error: unknown) => void} onError */
  constructor(onError) {
    this.#onError = onError;
  }

  /** Settles once the tasks so far are done. */
  get drained() {
    return this.#last;
  }

  /** A task must not wait for another, which would never get its turn. @template T @param {() => Promise<T>} task @returns {Promise<T | undefined>} */
  run(task) {
    this.#count(1);
    const done = this.#last
      .then(task)
      .catch((error) => void this.#onError(error))
      .finally(() => this.#count(-1));
    this.#last = done;
    return done;
  }

  /** @param {number} change */
  #count(change) {
    this.#waiting += change;
    byId("card").toggleAttribute("data-busy", this.#waiting > 0);
  }
}
