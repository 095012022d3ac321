// A snapshot is Python's memory with the engine loaded. It is kept in a cache, so that the next start can skip loading.
// Only the blocks that are not all zeros are stored. The file is 32-bit words: a checksum, the number of blocks,
// the offset of each block, and then the blocks themselves.

const BLOCK = 256; // words
const HEAD = 2;

/**
 * Pyodide checks only a snapshot's first bytes, and damaged memory could give wrong answers.
 * @param {Int32Array} words
 */
function checksum(words) {
  let sum = words.length;
  for (let index = 1; index < words.length; index++) sum = (Math.imul(sum, 0x01000193) + words[index]) | 0;
  return sum;
}

/** @param {Uint8Array} bytes */
function pack(bytes) {
  const memory = new Int32Array(bytes.buffer);
  const places = [];
  for (let place = 0; place < memory.length; place += BLOCK) {
    if (memory.subarray(place, place + BLOCK).some((word) => word !== 0)) places.push(place);
  }
  const first = HEAD + places.length;
  const words = new Int32Array(first + places.length * BLOCK);
  words.set([0, places.length]);
  words.set(places, HEAD);
  for (const [index, place] of places.entries())
    words.set(memory.subarray(place, place + BLOCK), first + index * BLOCK);
  words[0] = checksum(words);
  return words;
}

/**
 * The result ends with the last stored block, because new memory is all zeros anyway.
 * @param {Int32Array} words
 */
function unpack(words) {
  const [sum, blocks] = words;
  if (sum !== checksum(words)) throw new Error("The snapshot is damaged.");
  const places = words.subarray(HEAD, HEAD + blocks);
  const memory = new Int32Array(places[blocks - 1] + BLOCK);
  for (let index = 0, from = HEAD + blocks; index < blocks; index++, from += BLOCK)
    memory.set(words.subarray(from, from + BLOCK), places[index]);
  return new Uint8Array(memory.buffer);
}

/**
 * @param {SnapshotAddress} address
 * @returns {Promise<Uint8Array | undefined>} the memory, or nothing if the snapshot is missing or damaged
 */
export async function readSnapshot({ cache, key }) {
  try {
    const stored = await caches.match(key, { cacheName: cache });
    return stored && unpack(new Int32Array(await stored.arrayBuffer()));
  } catch {
    return undefined;
  }
}

/**
 * Stores a snapshot, and deletes any other.
 * @param {SnapshotAddress} address
 * @param {Uint8Array} memory
 */
export async function writeSnapshot({ cache, key }, memory) {
  const snapshots = await caches.open(cache);
  for (const other of await snapshots.keys()) await snapshots.delete(other);
  await snapshots.put(key, new Response(pack(memory)));
}
