// Adding a backup's games to those here, in one transaction that lasts while the file is read.

import { MAX_NUMBER } from "../generated/constants.js";
import { allEntries } from "./batches.js";
import { find, PACK_SIZE, packsOf, remove } from "./packs.js";
import { fillSlots, STATS_KEY } from "./results.js";
import { seenIn } from "./seen.js";

/** @typedef {import("./packs.js").Entry} Entry */
/** @typedef {import("./seen.js").SeenIn} SeenIn */

/** @param {Result} result */
const endingOf = ({ outcome, ended }) => `${outcome} ${ended}`;

export class Merge {
  /** @type {Set<string>} The games whose results have been written. */
  added = new Set();
  /** @type {Map<string, SeenIn | undefined>} The backup's boards, with what it has said of each so far. */
  boards = new Map();
  /** @type {Map<string, string>} How the games that were here ended. */
  #endings = new Map();
  /** @type {Set<IDBValidKey>} */
  #saves = new Set();
  #transaction;
  #later;

  /** @param {Writing} transaction @param {(pairs: [ours: Result, theirs: Result][]) => Promise<string[]>} later Picks the games whose results give way. */
  constructor(transaction, later) {
    this.#transaction = transaction;
    this.#later = later;
  }

  async begin() {
    const transaction = this.#transaction;
    for (const [id, result] of await allEntries(transaction, "results")) this.#endings.set(id, endingOf(result));
    const packed = await transaction.objectStore("contents").getAll(packsOf("games"));
    this.#saves = new Set([
      ...(await transaction.objectStore("games").getAllKeys()),
      ...packed.flatMap(({ games }) => games),
    ]);
  }

  /** A transaction ends at any wait but its own, so it is kept busy meanwhile. @template Done @param {Promise<Done>} work */
  async waitFor(work) {
    let isSettled = false;
    const settle = () => {
      isSettled = true;
    };
    work.then(settle, settle);
    while (!isSettled) await this.#transaction.objectStore("state").getKey(STATS_KEY);
    return work;
  }

  /** Adding a part again does no harm. @param {BackupPart} part */
  async add({ results, games, seen, tries, left }) {
    await this.#addResults(results.flatMap((list) => JSON.parse(list)));
    /** @type {Save[]} */
    const saves = games.flatMap((list) => JSON.parse(list));
    const fresh = saves.filter(({ id }) => !this.#saves.has(id) && this.#saves.add(id));
    await this.#write(
      "games",
      fresh.map((save) => [save.id, save]),
    );
    await fillSlots(this.#transaction, left, (game, held) => game.ended > held.ended);
    for (const board of seen) this.boards.set(board, this.boards.get(board));
    for (const [board, game] of tries) this.boards.set(board, seenIn(this.boards.get(board), game));
  }

  /** Has a result given way after its new save went by? That happens only if the file has its saves first. */
  get hasMissedSaves() {
    return [...this.added].some((id) => this.#endings.has(id) && !this.#saves.has(id));
  }

  async end() {
    const known = await allEntries(this.#transaction, "seen");
    /** @type {Entry[]} */
    const fresh = [];
    const writes = [];
    for (const [board, game = true] of this.boards) {
      const merged = seenIn(known.get(board), game);
      if (!known.has(board)) fresh.push([board, merged]);
      else if (merged !== known.get(board)) writes.push(this.#transaction.objectStore("seen").put(merged, board));
    }
    await Promise.all([
      ...writes,
      this.#write("seen", fresh),
      this.#transaction.objectStore("state").delete(STATS_KEY),
    ]);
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
    const replaced = new Set(pairs.length ? await this.waitFor(this.#later(pairs)) : []);
    for (const id of replaced) {
      await remove(transaction, "results", id);
      await remove(transaction, "games", id);
      this.#saves.delete(id);
    }
    const fresh = results.filter(
      ({ id }) => (replaced.has(id) || !this.#endings.has(id)) && !this.added.has(id) && this.added.add(id),
    );
    await this.#write(
      "results",
      fresh.map((result) => [result.id, result]),
    );
  }

  /** @param {import("./packs.js").Packable} name @param {Entry[]} entries None of them is stored yet. */
  #write(name, entries) {
    const [loose, packs, contents] = [name, "packs", "contents"].map((store) => this.#transaction.objectStore(store));
    if (entries.length < PACK_SIZE)
      return Promise.all(entries.map(([key, value]) => loose.add(value, loose.keyPath ? undefined : key)));
    const writes = [];
    for (let from = 0; from < entries.length; from += PACK_SIZE) {
      const pack = entries.slice(from, from + PACK_SIZE);
      const place = [name, pack[0][0], pack.length];
      const ends = name === "results" ? pack.map(([, { ended }]) => ended).filter((ended) => ended <= MAX_NUMBER) : [];
      writes.push(
        packs.add(pack, place),
        contents.add({ [name]: pack.map(([key]) => key), ended: Math.max(0, ...ends) }, place),
      );
    }
    return Promise.all(writes);
  }
}
