// The connection to IndexedDB, and what is wrong with it. docs/storage.md says what each store holds.

import { openDB } from "idb";
import { Signal } from "../signal.js";
import { DATABASE_VERSION, migrateDatabase } from "./migrations.js";

const NAME = "minesweeper";
const OPEN_TIMEOUT = 8000; // In ms. Opening can hang for good in some private windows.

/** @param {unknown} error */
export const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

export class Database {
  /** @type {"blocked" | "full" | "newer" | null} Why the game cannot be saved, if it cannot. */
  error = null;
  errorChanged = new Signal();
  /** @type {import("idb").IDBPDatabase | null} */
  #connection = null;
  /** @type {Promise<unknown> | null} */
  #opening = null;
  #isMigrating = false;
  #makeRoom;

  /** @param {() => Promise<boolean>} makeRoom Deletes what can be spared, and tells whether there was anything. */
  constructor(makeRoom) {
    this.#makeRoom = makeRoom;
  }

  /** Returns the database, or null if there is none to use. It opens again after a failure or a dropped connection. */
  async connection() {
    if (this.#connection || this.error === "newer") return this.#connection;
    // An opening that hangs stays in `#opening`, so it is waited for only once.
    this.#opening ??= Promise.race([this.#connect(), this.#timeOut()]);
    // A migration that does not fit takes long to fail, so no move waits while it is tried again.
    if (this.error !== "full") await this.#opening;
    if (!this.#connection && !this.error) this.report("blocked");
    return this.#connection;
  }

  /**
   * Writes all or nothing. If storage is full, it makes room and tries once more.
   * The work may wait only for its own transaction, because any other wait lets the transaction commit.
   * @template Done
   * @param {string[]} names The stores that it needs.
   * @param {(transaction: Writing) => Promise<Done>} work
   * @param {IDBTransactionDurability} [durability]
   * @returns {Promise<Done | undefined>} undefined if there is no database
   */
  async write(names, work, durability = "strict") {
    const database = await this.connection();
    if (!database) return;
    return this.#withRoom(() => allOrNothing(database.transaction(names, "readwrite", { durability }), work));
  }

  /** Leaves what a newer release wrote as it is. Play goes on in memory. */
  yieldToNewer() {
    this.#disconnect();
    this.report("newer");
  }

  /** @param {unknown} error */
  fail(error) {
    const name = error instanceof DOMException ? error.name : "";
    // Safari drops connections in the background. The next write opens a new one.
    if (name === "InvalidStateError" || name === "UnknownError") this.#disconnect();
    this.report(name === "VersionError" ? "newer" : isFull(error) ? "full" : "blocked");
  }

  /** @param {Database["error"]} error */
  report(error) {
    if (error === this.error) return;
    this.error = error;
    this.errorChanged.send();
  }

  async #connect() {
    await this.#withRoom(() => this.#open()).catch((error) => this.fail(error));
    this.#opening = null;
  }

  async #open() {
    /** @type {Promise<void> | undefined} */
    let migration;
    try {
      this.#connection = await openDB(NAME, DATABASE_VERSION, {
        upgrade: (database, version, _latest, transaction) => {
          this.#isMigrating = true;
          migration = allOrNothing(transaction, () => migrateDatabase(database, version, transaction));
          const ended = migration.catch(() => {});
          // The lock tells other tabs why they are waiting. Plain HTTP has no locks.
          navigator.locks?.request(NAME, () => ended).catch(() => {});
        },
        // Another tab wants to migrate the database, or to delete it.
        blocking: (_current, next) => (next ? this.yieldToNewer() : this.#disconnect()),
        terminated: () => this.#disconnect(),
      });
    } finally {
      this.#isMigrating = false;
      await migration; // If it failed, its error tells more than the opening's.
    }
  }

  /** Migrating a long history can outlast the timeout, so the wait goes on while any tab is migrating. */
  async #timeOut() {
    let locks;
    do {
      await new Promise((resolve) => setTimeout(resolve, OPEN_TIMEOUT));
      locks = await navigator.locks?.query().catch(() => undefined);
    } while (this.#isMigrating || locks?.held?.some(({ name }) => name === NAME));
  }

  #disconnect() {
    this.#connection?.close();
    this.#connection = null;
  }

  /**
   * @template Done
   * @param {() => Promise<Done>} write
   */
  async #withRoom(write) {
    try {
      return await write();
    } catch (error) {
      if (!isFull(error) || !(await this.#makeRoom())) throw error;
      return write();
    }
  }
}

/**
 * Undoes the transaction if the work throws.
 * @template {Pick<Writing, "done" | "abort" | "error">} Transaction
 * @template Done
 * @param {Transaction} transaction
 * @param {(transaction: Transaction) => Promise<Done>} work
 */
async function allOrNothing(transaction, work) {
  transaction.done.catch(() => {}); // A failed request throws first.
  try {
    const done = await work(transaction);
    await transaction.done;
    return done;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // The failure has already undone it.
    }
    // When storage is full, only the transaction says so. Its requests say that they were aborted.
    throw transaction.error ?? error;
  }
}
