// The player's training records in IndexedDB. None ever changes, so tabs and backups cannot clash.

import { STUDIES } from "../generated/constants.js";
import { allOrNothing } from "./transactions.js";

export const allStudies = () => IDBKeyRange.bound(STUDIES.prefix, `${STUDIES.prefix}\uffff`);

/**
 * A record that is here stays.
 * @param {Writing} transaction
 * @param {TrainingRecord[]} records
 * @returns {Promise<TrainingRecord[]>} the new ones
 */
export async function addTraining(transaction, records) {
  const store = transaction.objectStore("training");
  const byId = new Map(records.map((record) => [record.id, record]));
  const held = await Promise.all([...byId.keys()].map((id) => store.getKey(id)));
  const fresh = [...byId.values()].filter((_, index) => held[index] === undefined);
  await Promise.all(fresh.map((record) => store.add(record)));
  if (fresh.some(({ id }) => id.startsWith(STUDIES.prefix))) {
    const latestFirst = (await store.getAll(allStudies())).sort((one, other) => other.at - one.at);
    await Promise.all(latestFirst.slice(STUDIES.kept).map(({ id }) => store.delete(id)));
  }
  return fresh;
}

export class TrainingLog {
  /** @type {Map<string, TrainingRecord>} What could not be written yet. Each later write tries again. */
  unsaved = new Map();
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @returns {Promise<TrainingRecord[]>} */
  async all() {
    const unsaved = new Map(this.unsaved);
    /** @type {TrainingRecord[]} */
    const stored = (await (await this.#store.connection())?.getAll("training")) ?? [];
    for (const { id } of stored) unsaved.delete(id);
    return [...stored, ...unsaved.values()];
  }

  /**
   * @param {string} game Its id.
   * @returns {Promise<TrainingRecord | undefined>}
   */
  async studyOf(game) {
    const id = STUDIES.prefix + game;
    return (await (await this.#store.connection())?.get("training", id)) ?? this.unsaved.get(id);
  }

  /**
   * @param {TrainingRecord} record
   * @param {string} [outdated] The id of one that it takes the place of.
   */
  async add(record, outdated) {
    if (outdated) this.unsaved.delete(outdated);
    const records = [...this.unsaved.set(record.id, record).values()];
    try {
      const database = await this.#store.connection();
      if (!database) return;
      await this.#store.withRoom(() => {
        const transaction = database.transaction(["training"], "readwrite", { durability: "strict" });
        return allOrNothing(transaction, async () => {
          if (outdated) await transaction.objectStore("training").delete(outdated);
          await addTraining(transaction, records);
        });
      });
      for (const { id } of records) this.unsaved.delete(id);
    } catch {
      // It holds for this visit, and the trainer says that it is not saved.
    }
  }

  /**
   * @param {TrainingRecord[]} records
   * @param {number[]} damaged Indexes.
   * @returns {Promise<TrainingRecord[]>} the rest
   */
  async setAside(records, damaged) {
    for (const index of damaged) await this.#store.setAside("training", records[index].id);
    return records.filter((_, index) => !damaged.includes(index));
  }
}
