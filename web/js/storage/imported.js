// Stores imported games, and deletes them. They are read as any other records are.

import { IMPORTED_STORES, writeUnsaved } from "./writes.js";

/** @type {(game: ImportedGame) => Unsaved} */
const asWrite = ({ result, save }) => ({ importedResult: result, importedSave: save });

/**
 * Stores all of them, or none. It throws if storage is full.
 * @param {App["store"]} store
 * @param {ImportedGame[]} games
 * @returns {Promise<boolean | undefined>} undefined if there is no database
 */
export function addImported(store, games) {
  return store.write(IMPORTED_STORES, (transaction) => writeUnsaved(transaction, games.map(asWrite)).then(() => true));
}

/**
 * Keeps a game for this visit, where storage has refused it.
 * @param {App["store"]} store
 * @param {ImportedGame} game
 */
export function holdImported(store, game) {
  store.unsaved.push(asWrite(game));
}

/**
 * @param {App} app
 * @param {string[]} ids
 */
export async function deleteImported({ store, records }, ids) {
  store.dropUnsaved(store.unsaved.filter(({ importedSave }) => importedSave && ids.includes(importedSave.id)));
  await store.write(IMPORTED_STORES, (transaction) =>
    Promise.all(IMPORTED_STORES.flatMap((name) => ids.map((id) => transaction.objectStore(name).delete(id)))),
  );
  records.changed.send({ isOurs: true });
}
