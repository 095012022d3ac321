// The game in progress, in IndexedDB. Where that fails, play goes on in memory. See docs/formats.md.

import { openDB } from "idb";
import { Signal } from "../signal.js";
import { DATABASE_VERSION, isNewer, latestVersion, migrate, migrateDatabase } from "./migrations.js";
import { placedAfter } from "./order.js";
import { find, remove, withPacks } from "./packs.js";
import { fillSlots, withdrawLeft, writeResult } from "./results.js";
import { afterSighting } from "./seen.js";
import { allOrNothing, isFull } from "./transactions.js";

const NAME = "minesweeper";
const OPEN_TIMEOUT = 8000; // ms. Opening can hang for good in some private windows.
export const GAME_STORES = ["state", ...withPacks("results", "games", "seen")];

/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {import("./seen.js").SeenIn} SeenIn */
/** @typedef {"blocked" | "full" | "newer" | null} StorageError */

/** @param {StoredGame | undefined} stored */
function revisionOf(stored) {
  return stored && Number.isSafeInteger(stored.revision) ? stored.revision : 0;
}

export class Store {
  /** @type {Database | null} */
  #database = null;
  /** @type {StorageError} */
  error = null;
  errorChanged = new Signal();
  /** @type {Ended[]} What could not be written yet. Each later write tries again. */
  unsaved = [];
  /** @type {Set<string>} The same for boards that were watched. */
  #unsavedWatched = new Set();
  /** The database has not opened in time to give this tab the stored game. */
  isUnread = true;
  #revision = 0;
  /** @type {Promise<unknown> | null} */
  #opening = null;
  #makeRoom;

  /** @param {() => Promise<boolean>} makeRoom Deletes what can be spared, and tells if there was any. */
  constructor(makeRoom) {
    this.#makeRoom = makeRoom;
  }

  /** @returns {Promise<Partial<StoredGame> | undefined>} */
  async open() {
    try {
      return await this.read();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** The database, opened again if that failed or the browser dropped it, or null where there is none to use. */
  async connection() {
    if (this.#database || this.error === "newer") return this.#database;
    // An opening that hangs is waited for only once.
    this.#opening ??= Promise.race([
      this.#connect().finally(() => {
        this.#opening = null;
      }),
      new Promise((resolve) => setTimeout(resolve, OPEN_TIMEOUT)),
    ]);
    await this.#opening;
    if (!this.#database && !this.error) this.#report("blocked");
    return this.#database;
  }

  /**
   * The stored game. The next write will build on it.
   * @returns {Promise<Partial<StoredGame> | undefined>}
   */
  async read() {
    const database = await this.connection();
    if (!database) return;
    const stored = await database.get("state", "game");
    if (this.isUnread) this.#report(null);
    this.isUnread = false;
    if (isNewer("game", stored)) return void this.yieldToNewer();
    this.#revision = revisionOf(stored);
    // Only the save matters, and the engine judges that.
    return stored === undefined ? stored : (migrate("game", stored) ?? { save: stored?.save });
  }

  /** Has another tab written since this one last read or wrote? */
  async isBehind() {
    if (this.isUnread) return false;
    try {
      const database = await this.connection();
      return database !== null && revisionOf(await database.get("state", "game")) !== this.#revision;
    } catch {
      return false;
    }
  }

  /**
   * Write a game, and its result if it ended, in one transaction.
   * @param {Update} update
   * @returns {Promise<boolean>} false if another tab wrote first, in which case nothing is written
   */
  async commit(update) {
    const { view, ended, reopened, watched } = update;
    const waiting = this.unsaved.filter(({ save }) => !reopened || save.id !== view.id);
    const latest = waiting.findLast(({ result }) => result)?.result?.ended;
    const results = [...waiting, ...(ended ? [placedAfter(ended, latest)] : [])];
    const boards = new Set(this.#unsavedWatched);
    if (watched) boards.add(watched);
    try {
      const database = await this.connection();
      if (database) {
        if (!(await this.withRoom(() => this.#write(database, update, results, boards)))) return false;
        results.length = 0;
        boards.clear();
        this.#report(null);
      }
    } catch (error) {
      this.#fail(error);
    }
    this.unsaved = results;
    this.#unsavedWatched = boards;
    return true;
  }

  /**
   * If storage is full, the write is tried again with more room.
   * @template Done
   * @param {() => Promise<Done>} write
   */
  async withRoom(write) {
    try {
      return await write();
    } catch (error) {
      if (!isFull(error) || !(await this.#makeRoom())) throw error;
      return write();
    }
  }

  /** Leave what a later release wrote as it is, and play on in memory. */
  yieldToNewer() {
    this.#database?.close();
    this.#database = null;
    this.#report("newer");
  }

  /**
   * Move a record that cannot be read out of the way, keeping it.
   * @param {"state" | "training" | "results" | "games"} from
   * @param {string} key
   */
  async setAside(from, key) {
    try {
      const transaction = (await this.connection())?.transaction([...GAME_STORES, "training", "damaged"], "readwrite");
      if (!transaction) return;
      const loose = transaction.objectStore(from);
      const isPacked = from === "results" || from === "games";
      await allOrNothing(transaction, async () => {
        const record = await (isPacked ? find(transaction, from, key) : loose.get(key));
        await transaction.objectStore("damaged").add({ from, record });
        await (isPacked ? remove(transaction, from, key) : loose.delete(key));
      });
      if (from === "state") this.#revision = 0;
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * @param {import("./packs.js").Packable} name
   * @param {string} key
   */
  async find(name, key) {
    const transaction = (await this.connection())?.transaction(withPacks(name));
    return transaction && find(transaction, name, key);
  }

  /**
   * @param {string | null} board
   * @returns {Promise<SeenIn | null>}
   */
  async seen(board) {
    if (board === null) return null;
    const stored = await this.find("seen", board).catch(() => undefined);
    return this.withUnsavedSeen(new Map(stored ? [[board, stored]] : [])).get(board) ?? null;
  }

  /** @param {Map<string, SeenIn>} seen As stored. It is changed. */
  withUnsavedSeen(seen) {
    for (const { sighting } of this.unsaved)
      if (sighting) seen.set(sighting.board, afterSighting(seen.get(sighting.board), sighting));
    for (const board of this.#unsavedWatched) seen.set(board, true);
    return seen;
  }

  /**
   * @param {Database} database
   * @param {Update} update
   * @param {Ended[]} results
   * @param {Set<string>} boards
   */
  async #write(database, { save, view, reopened, slots }, results, boards) {
    const names = results.length || boards.size || reopened ? GAME_STORES : ["state"];
    // A power cut may cost a move, but never a finished game.
    const durability = results.length ? "strict" : "relaxed";
    const transaction = database.transaction(names, "readwrite", { durability });
    const isWritten = await allOrNothing(transaction, async () => {
      const stored = await transaction.objectStore("state").get("game");
      // No record at all means that storage was cleared, and there is nothing to overwrite.
      if (stored && revisionOf(stored) !== this.#revision) return false;
      if (reopened) await withdrawLeft(transaction, view.id);
      if (slots) await fillSlots(transaction, slots, () => true);
      for (const ended of results) await writeResult(transaction, ended);
      for (const board of boards) await transaction.objectStore("seen").put(true, board);
      /** @type {StoredGame} */
      const record = { format: latestVersion("game"), revision: this.#revision + 1, save, view };
      await transaction.objectStore("state").put(record, "game");
      return true;
    });
    if (!isWritten) return false;
    this.#revision += 1;
    this.isUnread = false;
    return true;
  }

  async #connect() {
    try {
      this.#database = await openDB(NAME, DATABASE_VERSION, {
        upgrade: migrateDatabase,
        // Another tab is upgrading the database, or deleting it.
        blocking: (_current, next) => (next ? this.yieldToNewer() : this.#disconnect()),
        terminated: () => this.#disconnect(),
      });
    } catch (error) {
      this.#fail(error);
    }
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }

  /** @param {unknown} error */
  #fail(error) {
    const name = error instanceof DOMException ? error.name : "";
    // Safari drops connections in the background. The next write opens a new one.
    if (name === "InvalidStateError" || name === "UnknownError") this.#disconnect();
    this.#report(name === "VersionError" ? "newer" : isFull(error) ? "full" : "blocked");
  }

  /** @param {StorageError} error */
  #report(error) {
    if (error === this.error) return;
    this.error = error;
    this.errorChanged.send();
  }
}
