// Results, saves and seen boards lie loose in a store of their name, or in packs. A browser spends about 150 µs on
// each record that it writes, so an import writes a hundred as one. See docs/formats.md.

/** @typedef {"results" | "games" | "seen"} Packable */
/** @typedef {[key: string, value: any]} Entry */
/** @typedef {[name: Packable, firstKey: string, size: number]} Place The key of a pack. */

export const PACK_SIZE = 100;
export const LATEST_KEY = ["results"]; // In `contents`: the latest `ended` in any pack.
const PAGES = 128;

/**
 * The stores that a transaction needs to reach these.
 * @param {Packable[]} names
 */
export function withPacks(...names) {
  return [...names, "packs", "contents"];
}

/**
 * The keys of one store's packs, or of its contents.
 * @param {Packable} name
 * @param {string} [after] A pack's first key.
 */
export function packsOf(name, after) {
  return IDBKeyRange.bound(after === undefined ? [name] : [name, after, []], [name, []]);
}

/**
 * The page of the contents that lists a key. An index would cost a record a key. This sum must never change.
 * @param {string} key
 */
export function pageOf(key) {
  let sum = 0;
  for (const character of String(key)) sum = (sum * 31 + character.charCodeAt(0)) % 65521;
  return sum % PAGES;
}

/**
 * @param {Reading} transaction
 * @param {Packable} name
 * @param {number} page
 * @returns {Promise<Map<string, Place>>}
 */
export async function readPage(transaction, name, page) {
  return (await transaction.objectStore("contents").get([name, page])) ?? new Map();
}

/**
 * A loose record comes before a packed one.
 * @param {Reading} transaction
 * @param {Packable} name
 * @param {string} key
 */
export async function find(transaction, name, key) {
  const [loose, places] = await Promise.all([
    transaction.objectStore(name).get(key),
    readPage(transaction, name, pageOf(key)),
  ]);
  const place = places.get(key);
  if (loose !== undefined || !place) return loose;
  return new Map(await transaction.objectStore("packs").get(place)).get(key);
}

/**
 * The rest of its pack is laid loose.
 * @param {Writing} transaction
 * @param {"results" | "games"} name
 * @param {string} id
 */
export async function remove(transaction, name, id) {
  const [loose, packs, contents] = withPacks(name).map((store) => transaction.objectStore(store));
  const places = await readPage(transaction, name, pageOf(id));
  const place = places.get(id);
  if (place) {
    /** @type {Entry[]} */
    const pack = (await packs.get(place)) ?? [];
    places.delete(id);
    const writes = pack.map(([, record]) => loose.put(record));
    await Promise.all([...writes, packs.delete(place), contents.put(places, [name, pageOf(id)])]);
  }
  await loose.delete(id);
}
