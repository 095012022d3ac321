// Whatever changes a board waits its turn here, so that input keeps its order.

export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #waiting = 0;
  #busy;
  #onError;

  /**
   * @param {Element} busy It has the attribute `data-busy` until every task is done.
   * @param {(error: unknown) => void} onError
   */
  constructor(busy, onError) {
    this.#busy = busy;
    this.#onError = onError;
  }

  /** Settles once the tasks so far are done. */
  get drained() {
    return this.#last;
  }

  /**
   * A task must not wait for a later task in the queue, because that one would never get its turn.
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T | undefined>}
   */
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
    this.#busy.toggleAttribute("data-busy", this.#waiting > 0);
  }
}
