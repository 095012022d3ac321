// The player's training records. A record never changes, so tabs and backups cannot clash over one.

import { STUDY_PREFIX } from "../generated/constants.js";
import { writeUnsaved } from "./writes.js";

export const allStudies = () => IDBKeyRange.bound(STUDY_PREFIX, `${STUDY_PREFIX}\uffff`);

export class TrainingLog {
  #store;
  #engine;

  /** @param {Pick<App, "store" | "engine">} app */
  constructor({ store, engine }) {
    this.#store = store;
    this.#engine = engine;
  }

  /** The records that could not be written yet, by id. */
  get unsaved() {
    return this.#withUnsaved([]);
  }

  async all() {
    return [...this.#withUnsaved(await (await this.#store.connection())?.getAll("training")).values()];
  }

  /**
   * @param {TrainingRecord} record
   * @param {string} [outdated] The id of a record that this one replaces.
   */
  async add(record, outdated) {
    const store = this.#store;
    store.unsaved.push({ training: record, outdated });
    const writes = store.unsaved.filter(({ training }) => training);
    try {
      if (await store.write(["training"], (transaction) => writeUnsaved(transaction, writes).then(() => true)))
        store.dropUnsaved(writes);
      if (record.id.startsWith(STUDY_PREFIX)) await this.#deleteOldStudies();
    } catch {
      // The record holds for this visit, and the trainer says that it is not saved.
    }
  }

  /**
   * @param {TrainingRecord[]} records
   * @param {number[]} damaged Their indexes.
   * @returns {Promise<TrainingRecord[]>} the other records
   */
  async setAside(records, damaged) {
    for (const index of damaged) await this.#store.setAside("training", records[index].id);
    return records.filter((_, index) => !damaged.includes(index));
  }

  async #deleteOldStudies() {
    const database = await this.#store.connection();
    const studies = (await database?.getAll("training", allStudies())) ?? [];
    const times = Object.fromEntries(studies.map(({ id, at }) => [id, at]));
    for (const id of await this.#engine.ask("outdated_studies", { times })) await database?.delete("training", id);
  }

  /** @param {TrainingRecord[]} [stored] */
  #withUnsaved(stored = []) {
    const records = new Map(stored.map((record) => [record.id, record]));
    for (const { training, outdated } of this.#store.unsaved) {
      if (outdated) records.delete(outdated);
      if (training) records.set(training.id, training);
    }
    return records;
  }
}
