// Writing many new records at once, as packs.

import { MAX_NUMBER } from "../generated/constants.js";
import { LATEST_KEY, PACK_SIZE, pageOf, readPage } from "./packs.js";

/** @typedef {import("./packs.js").Entry} Entry */

export class Packer {
  /** @type {Map<number, [string, import("./packs.js").Place][]>} What is to be listed, by page. */
  #pages = new Map();
  #latest = 0;
  #transaction;
  #name;

  /**
   * @param {Writing} transaction
   * @param {import("./packs.js").Packable} name
   */
  constructor(transaction, name) {
    this.#transaction = transaction;
    this.#name = name;
  }

  /**
   * A few stay loose. The rest cannot be found until `list` is called.
   * @param {Entry[]} entries None is stored yet.
   */
  add(entries) {
    const [loose, packs] = [this.#name, "packs"].map((store) => this.#transaction.objectStore(store));
    if (entries.length < PACK_SIZE)
      return Promise.all(entries.map(([key, value]) => loose.add(value, loose.keyPath ? undefined : key)));
    const writes = [];
    for (let from = 0; from < entries.length; from += PACK_SIZE) {
      const pack = entries.slice(from, from + PACK_SIZE);
      /** @type {import("./packs.js").Place} */
      const place = [this.#name, pack[0][0], pack.length];
      writes.push(packs.add(pack, place));
      for (const [key, { ended }] of pack) {
        const page = pageOf(key);
        if (!this.#pages.has(page)) this.#pages.set(page, []);
        this.#pages.get(page)?.push([key, place]);
        if (this.#name === "results" && ended <= MAX_NUMBER) this.#latest = Math.max(this.#latest, ended);
      }
    }
    return Promise.all(writes);
  }

  async list() {
    const contents = this.#transaction.objectStore("contents");
    await Promise.all(
      [...this.#pages].map(async ([page, places]) => {
        const listed = await readPage(this.#transaction, this.#name, page);
        await contents.put(new Map([...listed, ...places]), [this.#name, page]);
      }),
    );
    if (this.#latest > ((await contents.get(LATEST_KEY)) ?? 0)) await contents.put(this.#latest, LATEST_KEY);
  }
}
