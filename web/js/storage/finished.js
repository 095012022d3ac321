// The games that have ended or were left: their results, their saves, and the stats that are kept of them.

import { Signal } from "../signal.js";
import { allStudies } from "./training.js";
import { ALL_STORES, slotsIn } from "./writes.js";

/** How many records are read, or sent to the engine, at a time. */
export const BATCH = { results: 2500, games: 200, training: 500 };

export class FinishedGames {
  /** @type {Signal<number>} How many damaged records were set aside. */
  damaged = new Signal();
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Returns the stored stats, the results since then and the number of all results, or null if any is unsaved. */
  async sinceStats() {
    const transaction = (await this.#store.connection())?.transaction(["state", "results"]);
    if (!transaction || this.#hasUnsaved) return null;
    const results = transaction.objectStore("results");
    const stored = (await transaction.objectStore("state").get("stats")) ?? null;
    const later = IDBKeyRange.lowerBound(Number(stored?.last_ended) || 0, true);
    return { stored, since: await results.index("ended").getAll(later, BATCH.results), count: await results.count() };
  }

  /**
   * The stats are only a cache, so a failed write is ignored. A newer release's stats stay.
   * @param {StoredStats} stats
   */
  async keepStats(stats) {
    const keep = async (/** @type {Writing} */ transaction) => {
      const state = transaction.objectStore("state");
      if (!((await state.get("stats"))?.format > stats.format)) await state.put(stats, "stats");
    };
    if (!this.#hasUnsaved) await this.#store.write(["state"], keep, "relaxed").catch(() => {});
  }

  /** Counts the games, lessons and drills that a backup would save. A study is part of its game. */
  async countRecords() {
    const database = await this.#store.connection();
    if (!database) return 0;
    const counts = [database.count("results"), database.count("training"), database.count("training", allStudies())];
    const [results, training, studies] = await Promise.all(counts);
    return results + training - studies;
  }

  /**
   * Reads every result or every save, the unsaved ones first.
   * Each batch has a transaction of its own, so that a move never waits long behind them.
   * @template {"results" | "games"} Name
   * @param {Name} name
   * @returns {AsyncGenerator<(Name extends "results" ? Result : Save)[]>}
   */
  async *all(name) {
    const database = await this.#store.connection();
    /** @type {any[]} */
    const unsaved = this.#store.unsaved.flatMap(({ result, save }) => (name === "results" ? result : save) ?? []);
    yield unsaved;
    // A game that is stored as left may have ended since.
    const outdated = new Set(unsaved.map(({ id }) => id));
    let batch = await database?.getAll(name, null, BATCH[name]);
    while (batch?.length) {
      yield batch.filter(({ id }) => !outdated.has(id));
      batch = await database?.getAll(name, IDBKeyRange.lowerBound(batch.at(-1).id, true), BATCH[name]);
    }
  }

  /**
   * @param {string} id
   * @returns {Promise<Save | undefined>}
   */
  async save(id) {
    return this.#unsaved(id)?.save ?? (await this.#store.connection())?.get("games", id);
  }

  /**
   * @param {string} id
   * @returns {Promise<Result | undefined>}
   */
  async result(id) {
    return this.#unsaved(id)?.result ?? (await this.#store.connection())?.get("results", id);
  }

  /**
   * Returns the id of the latest left game of a level, of the Daily or of a set-up board, if it is still left.
   * @param {string} slot
   */
  async latestLeft(slot) {
    const stored = slotsIn(await (await this.#store.connection())?.get("state", "left"));
    const id = (this.#store.unsaved.findLast(({ left }) => left?.[slot])?.left ?? stored)[slot]?.id;
    if (typeof id !== "string") return;
    const result = await this.result(id); // A set-up board has none.
    return !result || result.outcome === "left" ? (await this.save(id))?.id : undefined;
  }

  /**
   * @param {"results" | "games"} from
   * @param {string[]} ids
   */
  async setAside(from, ids) {
    for (const id of ids) await this.#store.setAside(from, id);
    if (ids.length) this.damaged.send(ids.length);
  }

  /** Deletes every result and replay, and the trainer's studies of them. The boards that were seen stay seen. */
  async reset() {
    this.#store.unsaved = this.#store.unsaved.filter(({ save }) => !save);
    await this.#store.write(ALL_STORES, async (transaction) => {
      await transaction.objectStore("results").clear();
      await transaction.objectStore("games").clear();
      await transaction.objectStore("training").delete(allStudies());
      await transaction.objectStore("state").delete("stats");
    });
  }

  get #hasUnsaved() {
    return this.#store.unsaved.some(({ save }) => save);
  }

  /** @param {string} id */
  #unsaved(id) {
    return this.#store.unsaved.find(({ save }) => save?.id === id);
  }
}
