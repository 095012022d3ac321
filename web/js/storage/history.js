// The stats, and other questions about all of a player's results.
// The results are sent to the engine as a named load, and sent again if the worker that held them was replaced.

import { isRefusal } from "../engine/client.js";
import { Signal } from "../signal.js";

const RELOADS = 2;

export class GameHistory {
  /** @type {Signal<StatsView>} Sends the stats whenever anything has asked for them. */
  counted = new Signal();
  /** @type {Promise<{load: Load, stats: StatsView}> | null} */
  #loaded = null;
  /** @type {Promise<unknown>} Loads take turns, because the engine holds one at a time. */
  #turn = Promise.resolve();
  #loads = 0;
  #engine;
  #finished;

  /** @param {Pick<App, "engine" | "finished">} app */
  constructor({ engine, finished }) {
    this.#engine = engine;
    this.#finished = finished;
  }

  /** Makes the next question load the results again, as they may have changed. */
  forget() {
    this.#loaded = null;
  }

  /**
   * Returns the stats. Every result is read only if the stored stats cannot be brought up to date.
   * @returns {Promise<StatsView>}
   */
  async stats() {
    await this.#turn;
    const recent = await this.#finished.sinceStats();
    const stats = recent && (await this.#engine.ask("update_stats", recent));
    return stats ? this.#keep(stats) : this.recount();
  }

  /** Counts the stats from every result, and sets the damaged results aside. */
  recount() {
    this.forget();
    return this.#whileLoaded(async ({ stats }) => stats);
  }

  /**
   * @template {OpWith<{load: Load}>} Op
   * @param {Op} op
   * @param {Omit<Args<Op>, "load">} args
   * @returns {Promise<Reply<Op>>}
   */
  ask(op, args) {
    return this.#whileLoaded(({ load }) => this.#engine.ask(op, /** @type {Args<Op>} */ ({ ...args, load })));
  }

  /**
   * @template Answer
   * @param {(loaded: {load: Load, stats: StatsView}) => Promise<Answer>} use
   */
  async #whileLoaded(use) {
    for (let reloads = 0; ; reloads++) {
      this.#loaded ??= this.#turn.then(() => this.#load());
      const loaded = this.#loaded;
      this.#turn = loaded.catch(() => {});
      try {
        return await use(await loaded);
      } catch (error) {
        if (this.#loaded === loaded) this.forget();
        if (!isRefusal(error, "HistoryLostError") || reloads === RELOADS) throw error;
      }
    }
  }

  async #load() {
    const load = { name: String(++this.#loads), sent: 0 };
    const damaged = [];
    for await (const records of this.#finished.all("results")) {
      for (const index of await this.#engine.ask("add_results", { load, records })) damaged.push(records[index].id);
      load.sent += records.length;
    }
    await this.#finished.setAside("results", damaged);
    return { load, stats: await this.#keep(await this.#engine.ask("count_results", { load })) };
  }

  /** @param {StatsView} stats */
  async #keep(stats) {
    if (stats.to_store) await this.#finished.keepStats(stats.to_store);
    this.counted.send(stats);
    return stats;
  }
}
