// Adding a backup's games to those here, in one transaction that lasts while the file is read.

import { STUDIES } from "../generated/constants.js";
import { allEntries } from "./batches.js";
import { Packer } from "./packing.js";
import { find, packsOf, remove } from "./packs.js";
import { fillSlots, STATS_KEY } from "./results.js";
import { seenIn } from "./seen.js";
import { addTraining } from "./training.js";

/** @typedef {import("./packs.js").Entry} Entry */
/** @typedef {import("./seen.js").SeenIn} SeenIn */

/** @param {Result} result */
const endingOf = ({ outcome, ended, time, clicks, practice }) => [outcome, ended, time, clicks, practice].join();

export class Merge {
  /** @type {Set<string>} The games whose results have been written. */
  added = new Set();
  /** @type {Map<string, SeenIn | undefined>} The backup's boards, with what it has said of each so far. */
  boards = new Map();
  hasNewTraining = false;
  /** @type {Set<string>} The games whose other end has come with this backup. */
  endedTwice = new Set();
  /** @type {Map<string, string>} How the games that were here ended. */
  #endings = new Map();
  /** @type {Set<IDBValidKey>} The games whose saves were here, and stay. */
  #ownSaves = new Set();
  /** @type {Set<string>} */
  #addedSaves = new Set();
  /** @type {Map<string, AsPractice>} The backup's games whose ids stay with an end that was here. */
  #outranked = new Map();
  #packers;
  #transaction;
  #judge;

  /**
   * @param {Writing} transaction
   * @param {(pairs: [ours: Result, theirs: Result][]) => Promise<Clash[]>} judge Says what becomes of two results of one game.
   */
  constructor(transaction, judge) {
    this.#transaction = transaction;
    this.#judge = judge;
    this.#packers = {
      results: new Packer(transaction, "results"),
      games: new Packer(transaction, "games"),
      seen: new Packer(transaction, "seen"),
    };
  }

  async begin() {
    const transaction = this.#transaction;
    for (const [id, result] of await allEntries(transaction, "results")) this.#endings.set(id, endingOf(result));
    const loose = await transaction.objectStore("games").getAllKeys();
    const pages = await transaction.objectStore("contents").getAll(packsOf("games"));
    this.#ownSaves = new Set([...loose, ...pages.flatMap((places) => [...places.keys()])]);
  }

  /**
   * A transaction ends at any wait but its own, so it is kept busy meanwhile.
   * @template Done
   * @param {Promise<Done>} work
   */
  async waitFor(work) {
    let isSettled = false;
    const settle = () => {
      isSettled = true;
    };
    work.then(settle, settle);
    while (!isSettled) await this.#transaction.objectStore("state").getKey(STATS_KEY);
    return work;
  }

  /**
   * Adding a part again does no harm.
   * @param {BackupPart} part
   * @param {Result[]} results
   * @param {Save[]} saves
   */
  async add({ seen, tries, left }, results, saves) {
    await this.#addResults(results);
    await this.#addSaves(saves.map((save) => this.#asKept(save)));
    await fillSlots(this.#transaction, left, (game, held) => game.ended > held.ended);
    for (const board of seen) this.boards.set(board, this.boards.get(board));
    for (const [board, game] of tries) this.boards.set(board, seenIn(this.boards.get(board), game));
  }

  /** @param {TrainingRecord[]} records */
  async addTraining(records) {
    const added = await addTraining(this.#transaction, records);
    this.hasNewTraining ||= added.some(({ id }) => !id.startsWith(STUDIES.prefix));
  }

  /** Has a result given way after its new save went by? That happens only if the file has its saves first. */
  get hasMissedSaves() {
    const moved = new Set([...this.#outranked.values()].map(({ id }) => id));
    return [...this.added].some((id) => (this.#endings.has(id) || moved.has(id)) && !this.#hasSave(id));
  }

  /** @param {GameInProgress | null} current The backup's. Release 1.0.0 listed its board as seen too. */
  async end(current) {
    if (current?.board && this.boards.has(current.board))
      this.boards.set(current.board, this.boards.get(current.board) ?? current.save.id);
    const known = await allEntries(this.#transaction, "seen");
    /** @type {Entry[]} */
    const fresh = [];
    const writes = [];
    for (const [board, game = true] of this.boards) {
      const merged = seenIn(known.get(board), game);
      if (!known.has(board)) fresh.push([board, merged]);
      else if (merged !== known.get(board)) writes.push(this.#transaction.objectStore("seen").put(merged, board));
    }
    await Promise.all([...writes, this.#packers.seen.add(fresh)]);
    await Promise.all(Object.values(this.#packers).map((packer) => packer.list()));
    await this.#transaction.objectStore("state").delete(STATS_KEY);
  }

  /** @param {string} id */
  #hasSave(id) {
    return this.#ownSaves.has(id) || this.#addedSaves.has(id);
  }

  /** @param {Result[]} results */
  async #addResults(results) {
    const transaction = this.#transaction;
    /** @type {[Result, Result][]} */
    const pairs = [];
    for (const theirs of results) {
      const ending = this.#endings.get(theirs.id);
      if (ending && ending !== endingOf(theirs) && !this.added.has(theirs.id))
        pairs.push([await find(transaction, "results", theirs.id), theirs]);
    }
    const replaced = new Set();
    for (const clash of pairs.length ? await this.waitFor(this.#judge(pairs)) : []) {
      if (clash.theirs_stands) replaced.add(await this.#giveWay(clash));
      else if (clash.other) {
        this.#outranked.set(clash.id, clash.other);
        if (!this.#endings.has(clash.other.id)) this.endedTwice.add(clash.id);
      }
      // Two games have now shown its board.
      for (const [ours] of pairs) if (clash.other && ours.id === clash.id) this.boards.set(ours.board, true);
    }
    const fresh = results
      .map((result) => this.#asKept(result))
      .filter(({ id }) => (replaced.has(id) || !this.#endings.has(id)) && !this.added.has(id) && this.added.add(id));
    await this.#packers.results.add(fresh.map((result) => [result.id, result]));
  }

  /**
   * A result here goes, or moves to another id with its save.
   * @param {Clash} clash
   */
  async #giveWay({ id, other }) {
    const transaction = this.#transaction;
    const [result, save] = await Promise.all([find(transaction, "results", id), find(transaction, "games", id)]);
    await remove(transaction, "results", id);
    if (this.#ownSaves.delete(id)) await remove(transaction, "games", id);
    if (!other || this.#endings.has(other.id) || this.added.has(other.id)) return id;
    this.#endings.set(other.id, endingOf({ ...result, ...other }));
    this.endedTwice.add(id);
    await transaction.objectStore("results").add({ ...result, ...other });
    if (save) await this.#addSaves([{ ...save, ...other }]);
    return id;
  }

  /**
   * @template {{id: string}} Each
   * @param {Each} record One of the backup's.
   */
  #asKept(record) {
    const other = this.#outranked.get(record.id);
    return other ? { ...record, ...other } : record;
  }

  /** @param {Save[]} saves */
  #addSaves(saves) {
    const fresh = saves.filter(({ id }) => !this.#hasSave(id) && this.#addedSaves.add(id));
    return this.#packers.games.add(fresh.map((save) => [save.id, save]));
  }
}
