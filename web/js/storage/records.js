// The results, saves and training records, and the stats that are kept of them. Unsaved ones read as if stored.

import { STUDY_PREFIX } from "../generated/constants.js";
import { Signal } from "../signal.js";
import { ALL_STORES, shownBy, slotsIn, writeUnsaved } from "./writes.js";

/** @typedef {keyof typeof BATCH} ListName */

/** How many records are read, or sent to the engine, at a time. */
export const BATCH = { results: 2500, games: 200, training: 500, imported_results: 1000, imported_games: 200 };
const UNSAVED_FIELD = /** @type {const} */ ({
  results: "result",
  games: "save",
  training: "training",
  imported_results: "importedResult",
  imported_games: "importedSave",
});
/** Each cache, with the records that it sums up. */
const CACHED = /** @type {const} */ ({ stats: "games", progress: "training" });

const startingWith = (/** @type {string} */ prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const allStudies = () => startingWith(STUDY_PREFIX);

/** @param {Reading} transaction */
export async function storedSeen(transaction) {
  const seen = transaction.objectStore("seen");
  const [boards, games] = await Promise.all([seen.getAllKeys(), seen.getAll()]);
  return Object.fromEntries(boards.map((board, index) => [String(board), games[index]]));
}

export class Records {
  /** @type {Signal<number>} How many damaged records were set aside. */
  damaged = new Signal();
  /** @type {Signal<{isOurs: boolean}>} Results or training records have been added or deleted, here or in another tab. */
  changed = new Signal();
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * @param {ListName} name
   * @param {string} id
   */
  async get(name, id) {
    return this.#unsaved(name).get(id) ?? (await this.#store.connection())?.get(name, id);
  }

  /**
   * Reads the records that follow an id. The last batch has no `next`, and brings the unsaved records.
   * Each batch has a transaction of its own, so that a move never waits long behind them.
   * @param {ListName} name
   * @param {string} after An empty string means from the start.
   */
  async batch(name, after) {
    const range = after === "" ? null : IDBKeyRange.lowerBound(after, true);
    const stored = (await (await this.#store.connection())?.getAll(name, range, BATCH[name])) ?? [];
    const unsaved = this.#unsaved(name);
    const records = stored.filter(({ id }) => !unsaved.has(id));
    if (stored.length === BATCH[name]) return { records, next: stored.at(-1).id };
    return { records: [...records, ...[...unsaved.values()].filter(Boolean)], next: null };
  }

  /** Returns the stored stats, the results since then and the number of all results, or null if any is unsaved. */
  async sinceStats() {
    const transaction = (await this.#store.connection())?.transaction(["state", "results"]);
    if (!transaction || this.hasUnsaved("games")) return null;
    const results = transaction.objectStore("results");
    const stored = (await transaction.objectStore("state").get("stats")) ?? null;
    const later = IDBKeyRange.lowerBound(Number(stored?.last_ended) || 0, true);
    return { stored, since: await results.index("ended").getAll(later, BATCH.results), count: await results.count() };
  }

  /** @param {number} ended */
  async resultsSince(ended) {
    const database = await this.#store.connection();
    return (
      (await database?.getAllFromIndex("results", "ended", IDBKeyRange.lowerBound(ended, true), BATCH.results)) ?? []
    );
  }

  /** The same as `sinceStats`, for the summary of the training. Its count leaves out the studies. */
  async sinceProgress() {
    const transaction = (await this.#store.connection())?.transaction(["state", "training"]);
    if (!transaction || this.hasUnsaved("training")) return null;
    const training = transaction.objectStore("training");
    const stored = (await transaction.objectStore("state").get("progress")) ?? null;
    const later = IDBKeyRange.lowerBound(Number(stored?.last_at) || 0, true);
    const [since, count, studies] = await Promise.all([
      training.index("at").getAll(later, BATCH.training),
      training.count(),
      training.count(allStudies()),
    ]);
    return { stored, since: since.filter(({ id }) => !String(id).startsWith(STUDY_PREFIX)), count: count - studies };
  }

  /** @param {string} link A puzzle's. The ids of its training records begin with that. */
  async isSolved(link) {
    if ([...this.#unsaved("training").keys()].some((id) => id.startsWith(link))) return true;
    return Boolean(await (await this.#store.connection())?.count("training", startingWith(link)));
  }

  /** @param {string} id An empty string asks for any imported game. */
  async imported(id) {
    const [database, unsaved] = [await this.#store.connection(), this.#unsaved("imported_results")];
    const key = id || [...unsaved.keys(), ...((await database?.getAllKeys("imported_results", null, 1)) ?? [])][0];
    const result = key && (await this.get("imported_results", String(key)));
    return result ? { result, save: await this.get("imported_games", result.id) } : null;
  }

  async counts() {
    const database = await this.#store.connection();
    if (!database) return null;
    const [results, training] = [await database.count("results"), await database.count("training")];
    const imported = await database.count("imported_results");
    return { results, imported, training, studies: await database.count("training", allStudies()) };
  }

  async allSeen() {
    const transaction = (await this.#store.connection())?.transaction(["seen"]);
    const stored = transaction && (await storedSeen(transaction));
    return { ...stored, ...Object.fromEntries(this.#store.unsaved.flatMap(shownBy)) };
  }

  /** @param {string} slot A level, the Daily or a set-up board. */
  async latestLeft(slot) {
    const stored = slotsIn(await (await this.#store.connection())?.get("state", "left"));
    const id = (this.#store.unsaved.findLast(({ left }) => left?.[slot])?.left ?? stored)[slot]?.id;
    if (typeof id !== "string") return null;
    await Promise.all([this.get("results", id), this.get("games", id)]); // This throws if the game cannot be read.
    return id;
  }

  /**
   * A failed write of a cache is ignored. A newer release's cache stays.
   * @param {keyof typeof CACHED} name
   * @param {Record<string, any>} cache
   */
  async keepCache(name, cache) {
    const keep = async (/** @type {Writing} */ transaction) => {
      const state = transaction.objectStore("state");
      if (!((await state.get(name))?.format > cache.format)) await state.put(cache, name);
    };
    if (!this.hasUnsaved(CACHED[name])) await this.#store.write(["state"], keep, "relaxed").catch(() => {});
  }

  /**
   * If the write fails, the record holds for this visit, and the trainer says that it is not saved.
   * @param {TrainingRecord} training
   * @param {string[]} outdated The ids of the records that this one replaces.
   */
  async addTraining(training, outdated) {
    const store = this.#store;
    store.unsaved.push({ training, outdated });
    const writes = store.unsaved.filter((write) => write.training);
    const work = (/** @type {Writing} */ transaction) => writeUnsaved(transaction, writes).then(() => true);
    if (await store.write(["state", "training"], work).catch(() => false)) store.dropUnsaved(writes);
    this.changed.send({ isOurs: true });
  }

  /**
   * @param {ListName | "puzzles"} name
   * @param {string[]} ids
   */
  async setAside(name, ids) {
    for (const id of ids) await this.#store.setAside(name, id);
    this.damaged.send(ids.length);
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
    this.changed.send({ isOurs: true });
  }

  /** @param {ListName} name */
  hasUnsaved(name) {
    return this.#store.unsaved.some((write) => write[UNSAVED_FIELD[name]]);
  }

  /** @param {ListName} name */
  #unsaved(name) {
    /** @type {Map<string, any>} By id. A record that waits to be deleted is null. */
    const records = new Map();
    for (const { [UNSAVED_FIELD[name]]: record, outdated = [] } of this.#store.unsaved) {
      if (record) records.set(record.id, record);
      for (const id of outdated) records.set(id, null);
    }
    return records;
  }
}
