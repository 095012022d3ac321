// Reading a whole store, packs and all.

import { PACK_SIZE, packsOf } from "./packs.js";

/** @typedef {import("./packs.js").Entry} Entry */

/**
 * Each batch has a transaction of its own, so that a move never waits long behind them.
 * @param {import("idb").IDBPDatabase} database
 * @param {"results" | "games"} name
 * @param {number} size
 */
export async function* batches(database, name, size) {
  const packed = new Set();
  for (let after; ; ) {
    /** @type {Entry[][]} */
    const packs = await database.getAll("packs", packsOf(name, after), size / PACK_SIZE);
    if (!packs.length) break;
    const entries = packs.flat();
    for (const [id] of entries) packed.add(id);
    yield entries.map(([, record]) => record);
    after = packs[packs.length - 1][0][0];
  }
  for (let range = null; ; ) {
    /** @type {any[]} */
    const records = await database.getAll(name, range, size);
    if (!records.length) return;
    // A pack may have been laid loose since it was read.
    yield records.filter(({ id }) => !packed.has(id));
    range = IDBKeyRange.lowerBound(records[records.length - 1].id, true);
  }
}

/**
 * The next item is fetched while this one is used.
 * @template Item
 * @param {AsyncIterator<Item>} items
 */
export async function* ahead(items) {
  try {
    for (let step = await items.next(); !step.done; ) {
      const next = items.next();
      next.catch(() => {}); // It is thrown when its turn comes.
      yield step.value;
      step = await next;
    }
  } finally {
    items.return?.();
  }
}

/**
 * @param {Reading} transaction
 * @param {import("./packs.js").Packable} name
 * @returns {Promise<Map<string, any>>}
 */
export async function allEntries(transaction, name) {
  const loose = transaction.objectStore(name);
  const [packs, keys, values] = await Promise.all([
    transaction.objectStore("packs").getAll(packsOf(name)),
    loose.getAllKeys(),
    loose.getAll(),
  ]);
  return new Map([...packs.flat(), ...keys.map((key, index) => [key, values[index]])]);
}

/** @param {Reading} transaction */
export async function countResults(transaction) {
  const [loose, places] = await Promise.all([
    transaction.objectStore("results").count(),
    transaction.objectStore("packs").getAllKeys(packsOf("results")),
  ]);
  return /** @type {import("./packs.js").Place[]} */ (places).reduce((count, [, , size]) => count + size, loose);
}
