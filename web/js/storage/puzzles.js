// The puzzles that are under way. A save that storage does not take is kept for this visit.

import { MAX_NUMBER } from "../generated/constants.js";
import { readLocal, writeLocal } from "./local.js";

const MOST_TIMERS = 20; // A puzzle that drops out goes back to the time of its last move.

export class PuzzleSaves {
  /** @type {Map<string, Record<string, unknown> | null>} By link. A save that waits to be deleted is null. */
  #unsaved = new Map();
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} link An empty string means all. */
  async read(link) {
    const stored = (await (await this.#store.connection())?.getAll("puzzles", link || null)) ?? [];
    const saves = new Map([...stored.map((save) => /** @type {const} */ ([save.id, save])), ...this.#unsaved]);
    return (link ? [saves.get(link)] : [...saves.values()]).filter(Boolean);
  }

  /**
   * @param {string} link
   * @param {Record<string, unknown> | null} save With null, the save is deleted.
   */
  async write(link, save) {
    const work = async (/** @type {Writing} */ transaction) => {
      const puzzles = transaction.objectStore("puzzles");
      await (save ? puzzles.put(save) : puzzles.delete(link));
      return true;
    };
    if (await this.#store.write(["puzzles"], work, "relaxed").catch(() => false)) this.#unsaved.delete(link);
    else this.#unsaved.set(link, save);
  }
}

/**
 * Returns the ms that a puzzle has been looked at. That is stored each second, as thinking makes no move.
 * @param {string} link
 * @returns {number}
 */
export function readPuzzleTimer(link) {
  const elapsed = readLocal("puzzleTimers").times?.[link];
  return Number.isInteger(elapsed) && elapsed > 0 && elapsed <= MAX_NUMBER ? elapsed : 0;
}

/**
 * @param {string} link
 * @param {number} elapsed With 0, the timer is deleted.
 */
export function writePuzzleTimer(link, elapsed) {
  const others = Object.entries(readLocal("puzzleTimers").times ?? {}).filter(([each]) => each !== link);
  const times = [...others, ...(elapsed ? [[link, elapsed]] : [])].slice(-MOST_TIMERS);
  writeLocal("puzzleTimers", { times: Object.fromEntries(times) });
}
