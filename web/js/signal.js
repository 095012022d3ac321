// An event: one part tells others what happened, without knowing who listens.

/** @template [News=void] */
export class Signal {
  /** @type {((news: News) => unknown)[]} */
  #listeners = [];

  /**
   * A listener must not count on running before or after another.
   * @param {(news: News) => unknown} listener
   * @param {AbortSignal} [until]
   */
  listen(listener, until) {
    this.#listeners.push(listener);
    until?.addEventListener("abort", () => {
      this.#listeners = this.#listeners.filter((each) => each !== listener);
    });
  }

  /** @param {News} news */
  send(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
