// Finished games in IndexedDB: their results, their saves, the boards that were seen, and the stats kept of them.

import { Signal } from "../signal.js";
import { Problem } from "../ui/problems.js";
import { t } from "../words.js";
import { fillSlots, HIGHLIGHTS_KEY, LEFT_KEY, STATS_KEY, slotsIn } from "./results.js";
import { allSeen, seenIn } from "./seen.js";
import { abandon } from "./transactions.js";

const BATCH = 2500; // Results read at a time, so that a move never waits long behind them.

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
    const transaction = database.transaction(["state", "results"]);
    const results = transaction.objectStore("results");
    const [tally = null, highlights = null] = await Promise.all(
      [STATS_KEY, HIGHLIGHTS_KEY].map((key) => transaction.objectStore("state").get(key)),
    );
    const later = IDBKeyRange.lowerBound(Number(tally?.last_ended) || 0, true);
    const [count, since] = await Promise.all([results.count(), results.index("ended").getAll(later, BATCH)]);
    return { tally, highlights, since, count };
  }

  /** They are only a cache, so a failed write costs nothing but time. @param {Caches} caches */
  async keepStats(caches) {
    if (this.#store.unsaved.length) return;
    try {
      const transaction = await this.#writing(["state"]);
      transaction.done.catch(() => {});
      const store = transaction.objectStore("state");
      for (const [key, cache] of Object.entries(caches)) {
        if (!((await store.get(key))?.format > cache.format)) await store.put(cache, key);
      }
    } catch {
      // They will be counted again.
    }
  }

  /** The stored results whose ids come next. @param {string} [after] @returns {Promise<Result[]>} */
  async resultsAfter(after) {
    const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
    return this.#current((await (await this.#store.connection())?.getAll("results", range, BATCH)) ?? []);
  }

  /** @param {string} id @returns {Promise<Save | undefined>} */
  async save(id) {
    const database = await this.#store.connection();
    return this.#unsaved(id)?.save ?? database?.get("games", id);
  }

  /** A game that can be carried on. @param {string} id @returns {Promise<{save: Save, board: string} | undefined>} */
  async left(id) {
    const database = await this.#store.connection();
    /** @type {Result | undefined} */
    const result = this.#unsaved(id)?.result ?? (await database?.get("results", id));
    const save = result?.outcome === "left" && (await this.save(id));
    return save ? { save, board: result.board } : undefined;
  }

  /** The latest such game of a level, or of the Daily. @param {string} slot */
  async latestLeft(slot) {
    const stored = slotsIn(await (await this.#store.connection())?.get("state", LEFT_KEY));
    const id = (this.#store.unsaved.findLast(({ left }) => slot in left)?.left ?? stored)[slot]?.id;
    return typeof id === "string" ? this.left(id) : undefined;
  }

  /** As a backup holds it. */
  async everything() {
    const database = await this.#store.connection();
    const { unsaved, unsavedBoards } = this.#store;
    const transaction = database?.transaction(["results", "games", "seen"]);
    /** @type {[Result[] | undefined, Save[] | undefined, Map<string, import("./seen.js").SeenIn>]} */
    const [stored = [], games = [], seen] = await Promise.all([
      transaction?.objectStore("results").getAll(),
      transaction?.objectStore("games").getAll(),
      allSeen(transaction?.objectStore("seen")),
    ]);
    for (const [board, game] of unsavedBoards) seen.set(board, seenIn(seen.get(board), game));
    const results = [...this.#current(stored), ...unsaved.map(({ result }) => result)];
    const ended = new Set(results.map(({ id }) => id));
    const left = new Set(results.filter(({ outcome }) => outcome === "left").map(({ board }) => board));
    return {
      results,
      games: [...this.#current(games), ...unsaved.map(({ save }) => save)],
      seen: [...seen.keys()],
      // A result names its own board. A left game must also tell if its board has been seen since.
      seen_in: Object.fromEntries(
        [...seen]
          .filter(([board, game]) => (game === true ? left.has(board) : !ended.has(game)))
          .map(([board, game]) => [board, game === true ? "" : game]),
      ),
    };
  }

  /** Has a game's board been seen other than in that game? @param {GameInProgress} game */
  async hasSeenApartFrom({ board, save }) {
    if (board === null) return false;
    const stored = await (await this.#store.connection())?.get("seen", board);
    return [stored, this.#store.unsavedBoards.get(board)].some((known) => seenIn(known, save.id) === true);
  }

  /** The games that ended otherwise here than in a backup. @param {Result[]} theirs @returns {Promise<[ours: Result, theirs: Result][]>} */
  async disputed(theirs) {
    /** @type {Result[]} */
    const stored = (await (await this.#store.connection())?.getAll("results")) ?? [];
    const ours = new Map(stored.map((result) => [result.id, result]));
    return theirs.flatMap((result) => {
      const own = ours.get(result.id);
      return own && (own.ended !== result.ended || own.outcome !== result.outcome) ? [[own, result]] : [];
    });
  }

  /**
   * Add what is new, all or nothing.
   * @param {Backup} backup @param {string[]} later The games for which its result replaces the one here.
   * @returns {Promise<string[]>} the games whose results were written
   */
  async merge({ results, games, seen, left }, later) {
    const transaction = await this.#writing(["state", "results", "games", "seen"]);
    /** @param {string} name @param {{id: string}[]} records */
    const addNew = async (name, records) => {
      const store = transaction.objectStore(name);
      await Promise.all(later.map((id) => store.delete(id)));
      const known = new Set(await store.getAllKeys());
      const fresh = records.filter(({ id }) => !known.has(id) && known.add(id));
      await Promise.all(fresh.map((record) => store.add(record)));
      return fresh.map(({ id }) => id);
    };
    const addSeen = async () => {
      const store = transaction.objectStore("seen");
      const known = await allSeen(store);
      await Promise.all(Object.entries(seen).map(([board, game]) => store.put(seenIn(known.get(board), game), board)));
    };
    try {
      const [added] = await Promise.all([
        addNew("results", results),
        addNew("games", games),
        addSeen(),
        fillSlots(transaction, left, (game, held) => game.ended > held.ended),
        transaction.objectStore("state").delete(STATS_KEY),
        transaction.done,
      ]);
      return added;
    } catch (error) {
      abandon(transaction);
      throw error;
    }
  }

  /** @param {"results" | "games"} from @param {string[]} ids */
  async setAside(from, ids) {
    for (const id of ids) await this.#store.setAside(from, id);
    if (ids.length) this.damaged.send(ids.length);
  }

  /** Forget every result and replay. Boards that were tried stay tried. */
  async reset() {
    this.#store.unsaved = [];
    if (!(await this.#store.connection())) return;
    const transaction = await this.#writing(["state", "results", "games"]);
    await Promise.all([
      transaction.objectStore("results").clear(),
      transaction.objectStore("games").clear(),
      transaction.objectStore("state").delete(HIGHLIGHTS_KEY),
      transaction.objectStore("state").delete(STATS_KEY),
      transaction.done,
    ]);
  }

  /** @param {string} id */
  #unsaved(id) {
    return this.#store.unsaved.find(({ result }) => result.id === id);
  }

  /** Without those of a left game whose end could not be stored yet. @template {{id: string}} Each @param {Each[]} stored */
  #current(stored) {
    return stored.filter(({ id }) => !this.#unsaved(id));
  }

  /** @param {string[]} names */
  async #writing(names) {
    const database = await this.#store.connection();
    if (!database) throw new Problem(t("This browser is not letting the game store anything."));
    return database.transaction(names, "readwrite");
  }
}
