// Finished games in IndexedDB: their results, their saves, the boards that were seen, and the stats kept of them.

import { t } from "../i18n.js";
import { Signal } from "../signal.js";
import { Problem } from "../ui/errors.js";
import { allEntries, batches, countResults } from "./batches.js";
import { packsOf, withPacks } from "./packs.js";
import { LEFT_KEY, STATS_KEY, slotsIn } from "./results.js";
import { allStudies } from "./training.js";

const BATCH = { results: 2500, games: 200 };

export class FinishedGames {
  /** @type {Signal<number>} How many damaged records were set aside. */
  damaged = new Signal();
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The stored stats, the results that have come since, and the number of all. Null if some results are not stored. */
  async sinceStats() {
    const database = await this.#store.connection();
    if (!database || this.#store.unsaved.length) return null;
    const transaction = database.transaction(["state", ...withPacks("results")]);
    const stored = (await transaction.objectStore("state").get(STATS_KEY)) ?? null;
    const later = IDBKeyRange.lowerBound(Number(stored?.last_ended) || 0, true);
    // Packed results are never among these, as an import deletes the stats.
    const [since, count] = await Promise.all([
      transaction.objectStore("results").index("ended").getAll(later, BATCH.results),
      countResults(transaction),
    ]);
    return { stored, since, count };
  }

  /** Games, lessons and drills: all that a backup would save. A study belongs to its game. */
  async countRecords() {
    const transaction = (await this.#store.connection())?.transaction(["training", ...withPacks("results")]);
    if (!transaction) return 0;
    const training = transaction.objectStore("training");
    const counts = await Promise.all([countResults(transaction), training.count(), training.count(allStudies())]);
    return counts[0] + counts[1] - counts[2];
  }

  /**
   * They are only a cache, so a failed write costs nothing but time.
   * @param {StoredStats} stats
   */
  async keepStats(stats) {
    if (this.#store.unsaved.length) return;
    try {
      const transaction = await this.writing(["state"], "relaxed");
      transaction.done.catch(() => {});
      const store = transaction.objectStore("state");
      if (!((await store.get(STATS_KEY))?.format > stats.format)) await store.put(stats, STATS_KEY);
    } catch {
      // They will be counted again.
    }
  }

  /**
   * Every result or every save, in batches. The first holds those that could not be stored yet.
   * @template {"results" | "games"} Name
   * @param {Name} name
   * @returns {AsyncGenerator<(Name extends "results" ? Result : Save)[]>}
   */
  async *all(name) {
    const database = await this.#store.connection();
    /** @type {any[]} */
    const unsaved = this.#store.unsaved.flatMap(({ result, save }) => (name === "results" ? (result ?? []) : save));
    yield unsaved;
    if (!database) return;
    // A left game may have ended since it was stored.
    const outdated = new Set(unsaved.map(({ id }) => id));
    for await (const batch of batches(database, name, BATCH[name])) yield batch.filter(({ id }) => !outdated.has(id));
  }

  /** @returns {Promise<Map<string, import("./seen.js").SeenIn>>} */
  async allSeen() {
    const transaction = (await this.#store.connection())?.transaction(withPacks("seen"));
    return this.#store.withUnsavedSeen(transaction ? await allEntries(transaction, "seen") : new Map());
  }

  /**
   * @param {string} id
   * @returns {Promise<Save | undefined>}
   */
  async save(id) {
    return this.#unsaved(id)?.save ?? this.#store.find("games", id);
  }

  /**
   * @param {string} id
   * @returns {Promise<Result | undefined>}
   */
  async result(id) {
    return this.#unsaved(id)?.result ?? this.#store.find("results", id);
  }

  /**
   * A game that can be carried on. A set-up board has no result, and so no `board`.
   * @param {string} id
   */
  async left(id) {
    const result = await this.result(id);
    const save = (!result || result.outcome === "left") && (await this.save(id));
    return save ? { save, board: result?.board ?? null } : undefined;
  }

  /**
   * The latest such game of a level, of the Daily or of a set-up board.
   * @param {string} slot
   */
  async latestLeft(slot) {
    const stored = slotsIn(await (await this.#store.connection())?.get("state", LEFT_KEY));
    const id = (this.#store.unsaved.findLast(({ left }) => slot in left)?.left ?? stored)[slot]?.id;
    return typeof id === "string" ? this.left(id) : undefined;
  }

  /**
   * @param {"results" | "games"} from
   * @param {string[]} ids
   */
  async setAside(from, ids) {
    for (const id of ids) await this.#store.setAside(from, id);
    if (ids.length) this.damaged.send(ids.length);
  }

  /** Forget every result and replay, and what the trainer made of them. Boards that were tried stay tried. */
  async reset() {
    this.#store.unsaved = [];
    if (!(await this.#store.connection())) return;
    const names = /** @type {const} */ (["results", "games"]);
    const transaction = await this.writing(["state", "training", ...withPacks(...names)]);
    await Promise.all([
      ...names.flatMap((name) => [
        transaction.objectStore(name).clear(),
        transaction.objectStore("packs").delete(packsOf(name)),
        transaction.objectStore("contents").delete(packsOf(name)),
      ]),
      transaction.objectStore("training").delete(allStudies()),
      transaction.objectStore("state").delete(STATS_KEY),
      transaction.done,
    ]);
  }

  /**
   * @param {string[]} names
   * @param {IDBTransactionDurability} [durability]
   */
  async writing(names, durability = "strict") {
    const database = await this.#store.connection();
    if (!database) throw new Problem(t("This browser is not letting the game store anything."));
    return database.transaction(names, "readwrite", { durability });
  }

  /** @param {string} id */
  #unsaved(id) {
    return this.#store.unsaved.find(({ save }) => save.id === id);
  }
}
