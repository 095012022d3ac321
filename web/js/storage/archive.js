// Finished games: reading them for stats and history, and merging a backup into them.

import { abandon } from "./transactions.js";

const BATCH = 2500; // Results sent at a time, so that a move never waits long behind them.
const GAME_BATCH = 200;

export class Archive {
  /** @type {Promise<unknown>} The engine loads one ledger at a time. */
  #loading = Promise.resolve();
  /** @type {(count: number) => void} */
  onDamage = () => {};

  /** @param {import("./store.js").Store} store @param {import("../engine/client.js").Engine} engine */
  constructor(store, engine) {
    this.store = store;
    this.engine = engine;
  }

  /** The stats table, from the stored tally and the results that have come since. @returns {Promise<Stats>} */
  async stats() {
    const database = await this.store.connection();
    if (!database || this.store.unsaved.length) return this.load();
    const transaction = database.transaction(["state", "results"]);
    const results = transaction.objectStore("results");
    const tally = (await transaction.objectStore("state").get("tally")) ?? null;
    const since = IDBKeyRange.lowerBound(Number(tally?.last_ended) || 0, true);
    const [count, newer] = await Promise.all([results.count(), results.index("ended").getAll(since, BATCH)]);
    const stats = await this.engine.ask("stats", { tally, newer, count });
    return stats ? this.#keepTally(stats) : this.load();
  }

  /** Give the engine every result, for history and charts. @returns {Promise<Stats>} */
  load() {
    const loaded = this.#loading.then(() => this.#load());
    this.#loading = loaded.catch(() => {});
    return loaded;
  }

  /** @param {string} id @returns {Promise<Save | undefined>} */
  async game(id) {
    const database = await this.store.connection();
    return this.store.unsaved.find(({ save }) => save.id === id)?.save ?? database?.get("games", id);
  }

  /** Everything finished, as a backup holds it. */
  async everything() {
    const database = await this.store.connection();
    const { unsaved, unsavedBoards } = this.store;
    const transaction = database?.transaction(["results", "games", "seen"]);
    const [results = [], games = [], seen = []] = await Promise.all([
      transaction?.objectStore("results").getAll(),
      transaction?.objectStore("games").getAll(),
      transaction?.objectStore("seen").getAllKeys(),
    ]);
    return {
      results: [...results, ...unsaved.map(({ result }) => result)],
      games: [...games, ...unsaved.map(({ save }) => save)],
      seen: [...seen, ...unsavedBoards],
    };
  }

  /** The games that can be read. The others are set aside. @param {Save[]} games */
  async soundGames(games) {
    const damaged = new Set();
    for (let start = 0; start < games.length; start += GAME_BATCH) {
      const records = games.slice(start, start + GAME_BATCH);
      for (const index of await this.engine.ask("damaged_games", { records })) damaged.add(records[index].id);
    }
    for (const id of damaged) await this.store.setAside("games", id);
    if (damaged.size) this.onDamage(damaged.size);
    return games.filter(({ id }) => !damaged.has(id));
  }

  /** Add what is new, all or nothing. @param {Backup} backup @returns {Promise<number>} the results added */
  async merge({ results, games, seen }) {
    const transaction = await this.#writing(["state", "results", "games", "seen"]);
    /** @param {string} name @param {{id: string}[]} records */
    const addNew = async (name, records) => {
      const store = transaction.objectStore(name);
      const known = new Set(await store.getAllKeys());
      const fresh = records.filter(({ id }) => !known.has(id) && known.add(id));
      await Promise.all(fresh.map((record) => store.add(record)));
      return fresh.length;
    };
    try {
      const [added] = await Promise.all([
        addNew("results", results),
        addNew("games", games),
        Promise.all(seen.map((board) => transaction.objectStore("seen").put(true, board))),
        transaction.objectStore("state").delete("tally"),
        transaction.done,
      ]);
      return added;
    } catch (error) {
      abandon(transaction);
      throw error;
    }
  }

  /** Forget every result and replay. Boards that were tried stay tried. */
  async reset() {
    this.store.unsaved = [];
    if (!(await this.store.connection())) return;
    const transaction = await this.#writing(["state", "results", "games"]);
    await Promise.all([
      transaction.objectStore("results").clear(),
      transaction.objectStore("games").clear(),
      transaction.objectStore("state").delete("tally"),
      transaction.done,
    ]);
  }

  /** @param {string[]} names */
  async #writing(names) {
    const database = await this.store.connection();
    if (!database) throw new Error("This browser is not letting the game store anything.");
    return database.transaction(names, "readwrite");
  }

  /** @param {IDBValidKey} [after] @returns {Promise<Result[]>} */
  async #batch(after) {
    const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
    return (await (await this.store.connection())?.getAll("results", range, BATCH)) ?? [];
  }

  async #load() {
    const records = this.store.unsaved.map(({ result }) => result);
    await this.engine.ask("add_results", { records, first: true });
    const damaged = [];
    // The next batch is read while the engine takes in this one.
    for (let batch = await this.#batch(); batch.length; ) {
      /** @type {[number[], Result[]]} */
      const [indexes, next] = await Promise.all([
        this.engine.ask("add_results", { records: batch, first: false }),
        this.#batch(batch[batch.length - 1].id),
      ]);
      for (const index of indexes) damaged.push(batch[index].id);
      batch = next;
    }
    for (const id of damaged) await this.store.setAside("results", id);
    if (damaged.length) this.onDamage(damaged.length);
    return this.#keepTally(await this.engine.ask("close_ledger"));
  }

  /** @param {Stats} stats */
  async #keepTally(stats) {
    // Only a cache, so a failed write costs nothing but time.
    if (!this.store.unsaved.length)
      await (await this.store.connection())?.put("state", stats.tally, "tally").catch(() => {});
    return stats;
  }
}
