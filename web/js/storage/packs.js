// Results, saves and seen boards lie loose in a store of their name, or in packs. A browser spends about 150 µs on
// each record that it writes, so an import writes a hundred as one. See docs/formats.md.

/** @typedef {"results" | "games" | "seen"} Packable */
/** @typedef {[key: string, value: any]} Entry */

export const PACK_SIZE = 100;

/** The stores that a transaction needs to reach these. @param {Packable[]} names */
export function withPacks(...names) {
  return [...names, "packs", "contents"];
}

/** @param {Packable} name @param {string} [after] The first key of a pack. */
export function packsOf(name, after) {
  return IDBKeyRange.bound(after === undefined ? [name] : [name, after, []], [name, []]);
}

/** @param {Reading} transaction @param {Packable} name @param {string} key */
function placeOf(transaction, name, key) {
  return transaction.objectStore("contents").index(name).getKey(key);
}

/** A loose record comes before a packed one. @param {Reading} transaction @param {Packable} name @param {string} key */
export async function find(transaction, name, key) {
  const [loose, place] = await Promise.all([transaction.objectStore(name).get(key), placeOf(transaction, name, key)]);
  if (loose !== undefined || !place) return loose;
  return new Map(await transaction.objectStore("packs").get(place)).get(key);
}

/** The rest of its pack is laid loose. @param {Writing} transaction @param {"results" | "games"} name @param {string} id */
export async function remove(transaction, name, id) {
  const [loose, packs, contents] = withPacks(name).map((store) => transaction.objectStore(store));
  const place = await placeOf(transaction, name, id);
  if (place) {
    /** @type {Entry[]} */
    const pack = await packs.get(place);
    await Promise.all([...pack.map(([, record]) => loose.put(record)), packs.delete(place), contents.delete(place)]);
  }
  await loose.delete(id);
}
