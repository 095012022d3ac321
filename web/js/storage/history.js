// Asks the engine for the stats, and passes them on to whatever shows them.

import { Signal } from "../signal.js";

export class GameHistory {
  /** @type {Signal<StatsView>} Sends the stats whenever anything has asked for them. */
  counted = new Signal();
  /** @type {Promise<unknown>} Requests take turns, so that a long history is counted only once. */
  #turn = Promise.resolve();
  #engine;

  /** @param {Pick<App, "engine">} app */
  constructor({ engine }) {
    this.#engine = engine;
  }

  /** Settles once no count is under way. */
  get idle() {
    return this.#turn;
  }

  /** @returns {Promise<StatsView>} */
  async stats() {
    const counting = this.#turn.then(() => this.#engine.ask("stats", {}));
    this.#turn = counting.catch(() => {});
    this.counted.send(await counting);
    return counting;
  }
}
