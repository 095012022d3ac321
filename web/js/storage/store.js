// The game in progress, and the writes that storage has not taken yet. Where storage fails, play goes on in memory.

import { Database } from "./database.js";
import { isNewer, latestVersion, migrate } from "./migrations.js";
import { ALL_STORES, fillSlots, placedAfter, shownBy, withdrawLeft, writeUnsaved } from "./writes.js";

/** @param {StoredGame | undefined} stored */
function revisionOf(stored) {
  return stored && Number.isSafeInteger(stored.revision) ? stored.revision : 0;
}

export class Store extends Database {
  /** @type {Unsaved[]} What could not be written yet, oldest first. Readers see it, and each commit tries it again. */
  unsaved = [];
  /** The database has not yet given this tab the stored game. */
  isUnread = true;
  #revision = 0;

  /** Reads the stored game, and reports a failure in `error` instead of throwing it. */
  open() {
    return this.read().catch((error) => void this.fail(error));
  }

  /**
   * Reads the stored game. The next commit will build on it.
   * @returns {Promise<Partial<StoredGame> | undefined>}
   */
  async read() {
    const database = await this.connection();
    if (!database) return;
    const stored = await database.get("state", "game");
    if (this.isUnread) this.report(null);
    this.isUnread = false;
    if (isNewer("game", stored)) return void this.yieldToNewer();
    this.#revision = revisionOf(stored);
    // A damaged record may still hold a good save, which is for the engine to judge.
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
   * Writes the game in one transaction with its result, if it has ended, and with everything unsaved.
   * @param {Update} update
   * @returns {Promise<boolean>} false if another tab wrote first, in which case nothing is written
   */
  async commit(update) {
    const { view, ended, reopened, watched } = update;
    const latest = this.unsaved.findLast(({ result }) => result)?.result?.ended;
    /** @type {Unsaved[]} */
    const news = [...(ended ? [placedAfter(ended, latest)] : []), ...(watched ? [{ watched }] : [])];
    const withdrawn = this.unsaved.filter(({ save }) => reopened && save?.id === view.id);
    const writes = [...this.unsaved.filter((each) => !withdrawn.includes(each)), ...news];
    const isWritten = await this.#writeGame(update, writes).catch((error) => void this.fail(error));
    if (isWritten === false) return false;
    this.unsaved.push(...news);
    this.dropUnsaved(withdrawn);
    if (isWritten) {
      this.dropUnsaved(writes);
      this.#revision += 1;
      this.isUnread = false;
      this.report(null);
    }
    return true;
  }

  /** @param {Unsaved[]} writes */
  dropUnsaved(writes) {
    this.unsaved = this.unsaved.filter((each) => !writes.includes(each));
  }

  /**
   * Moves a record that cannot be read to the `damaged` store.
   * @param {"state" | "puzzles" | import("./records.js").ListName} from
   * @param {string} key
   */
  async setAside(from, key) {
    try {
      await this.write([from, "damaged"], async (transaction) => {
        const store = transaction.objectStore(from);
        await transaction.objectStore("damaged").add({ from, record: await store.get(key) });
        await store.delete(key);
      });
      if (from === "state") this.#revision = 0;
    } catch (error) {
      this.fail(error);
    }
  }

  /**
   * Returns the id of the one game that has shown a board, true if anything more has, or null if nothing has.
   * @param {string | null} board
   * @returns {Promise<string | true | null>}
   */
  async seen(board) {
    if (board === null) return null;
    const stored = await (await this.connection())?.get("seen", board).catch(() => null);
    return new Map(this.unsaved.flatMap(shownBy)).get(board) ?? stored ?? null;
  }

  /**
   * @param {Update} update
   * @param {Unsaved[]} writes
   */
  #writeGame({ save, view, reopened, slots }, writes) {
    /** @param {Writing} transaction */
    const work = async (transaction) => {
      const state = transaction.objectStore("state");
      const stored = await state.get("game");
      // If there is no record at all, storage was cleared, and there is nothing to overwrite.
      if (stored && revisionOf(stored) !== this.#revision) return false;
      if (reopened) await withdrawLeft(transaction, view.id);
      if (slots) await fillSlots(transaction, slots);
      await writeUnsaved(transaction, writes);
      await state.put({ format: latestVersion("game"), revision: this.#revision + 1, save, view }, "game");
      return true;
    };
    // A power cut may cost a move, but never a finished game.
    return this.write(writes.length || reopened ? ALL_STORES : ["state"], work, writes.length ? "strict" : "relaxed");
  }
}
