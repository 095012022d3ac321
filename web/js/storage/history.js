// Questions about all of a player's results. The engine answers from a load of them, which is sent again if it is lost.

import { isRefusal } from "../engine/client.js";
import { Signal } from "../signal.js";

const RELOADS = 2;

export class LoadedHistory {
  /** @type {Signal<StatsView>} The stats, whenever anything has asked for them. */
  counted = new Signal();
  /** @type {Promise<{load: Load, stats: StatsView}> | null} */
  #loaded = null;
  /** @type {Promise<unknown>} The engine holds one load at a time. */
  #turn = Promise.resolve();
  #loads = 0;
  #engine;
  #store;
  #finished;

  /** @param {Pick<App, "engine" | "store" | "finished">} app */
  constructor({ engine, store, finished }) {
    this.#engine = engine;
    this.#store = store;
    this.#finished = finished;
  }

  /** The results may have changed, so the next question loads them afresh. */
  forget() {
    this.#loaded = null;
  }

  /** The stats, from the stored ones where those still add up. @returns {Promise<StatsView>} */
  async stats() {
    const recent = await this.#finished.sinceStats();
    const stats = recent && (await this.#engine.ask("update_stats", recent));
    return stats ? this.#keep(stats) : this.recount();
  }

  /** The stats, from every result. The damaged ones are set aside. */
  recount() {
    this.forget();
    return this.#whileLoaded(async ({ stats }) => stats);
  }

  /** @template {OpWith<{load: Load}>} Op @param {Op} op @param {Omit<Args<Op>, "load">} args @returns {Promise<Reply<Op>>} */
  ask(op, args) {
    return this.#whileLoaded(({ load }) => this.#engine.ask(op, /** @type {Args<Op>} */ ({ ...args, load })));
  }

  /** @template Answer @param {(loaded: {load: Load, stats: StatsView}) => Promise<Answer>} use */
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
    /** @param {Result[]} records */
    const send = async (records) => {
      const damaged = await this.#engine.ask("add_results", { load, records });
      load.sent += records.length;
      return damaged.map((index) => records[index].id);
    };
    await send(this.#store.unsaved.map(({ result }) => result));
    const damaged = [];
    // The next batch is read while the engine takes in this one.
    for (let batch = await this.#finished.resultsAfter(); batch.length; ) {
      const [ids, next] = await Promise.all([send(batch), this.#finished.resultsAfter(batch[batch.length - 1].id)]);
      damaged.push(...ids);
      batch = next;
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
