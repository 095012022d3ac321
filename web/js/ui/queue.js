// Whatever changes a board waits its turn here, so that input keeps its order.

export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #waiting = 0;
  #latest = new AbortController();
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

  /**
   * For a question that makes the one before it needless. That one is skipped, or else aborted.
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   */
  runLatest(task) {
    this.abortLatest();
    const { signal } = this.#latest;
    return this.run(
      async () => signal.aborted || task(signal).catch((error) => signal.aborted || Promise.reject(error)),
    );
  }

  abortLatest() {
    this.#latest.abort();
    this.#latest = new AbortController();
  }

  /** @param {number} change */
  #count(change) {
    this.#waiting += change;
    this.#busy.toggleAttribute("data-busy", this.#waiting > 0);
  }
}
