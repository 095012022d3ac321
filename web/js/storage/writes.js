// How an ended game, a watched board, a training record or an imported game is written within a transaction.

import { MAX_NUMBER, STUDY_PREFIX } from "../generated/constants.js";
import { isNewer, latestVersion, migrate } from "./migrations.js";

export const IMPORTED_STORES = ["imported_results", "imported_games"];
export const ALL_STORES = ["state", "results", "games", "seen", "training", ...IMPORTED_STORES];

/**
 * @param {Writing} transaction
 * @param {Unsaved[]} writes
 */
export async function writeUnsaved(transaction, writes) {
  for (const write of writes) {
    if (write.save && !(await writeEnded(transaction, /** @type {Ended} */ (write)))) continue;
    for (const [board, game] of shownBy(write)) await transaction.objectStore("seen").put(game, board);
    // A training record never changes, so one that another tab has stored stays.
    if (write.training && !(await transaction.objectStore("training").count(write.training.id)))
      await transaction.objectStore("training").add(write.training);
    if (write.importedResult) await transaction.objectStore("imported_results").put(write.importedResult);
    if (write.importedSave) await transaction.objectStore("imported_games").put(write.importedSave);
    for (const id of write.outdated ?? []) await deleteTraining(transaction, id);
  }
}

/**
 * If the summary of the training has counted this record, the summary goes too. It never counts a study.
 * @param {Writing} transaction
 * @param {string} id
 */
async function deleteTraining(transaction, id) {
  const [state, training] = [transaction.objectStore("state"), transaction.objectStore("training")];
  const record = id.startsWith(STUDY_PREFIX) ? undefined : await training.get(id);
  if (record && record.at <= (await state.get("progress"))?.last_at) await state.delete("progress");
  await training.delete(id);
}

/**
 * Returns what a write puts in the `seen` store. Only a first try has its board to itself.
 * @param {Unsaved} write
 * @returns {[board: string, game: string | true][]}
 */
export function shownBy({ sighting, watched }) {
  if (sighting) return [[sighting.board, sighting.is_first ? sighting.game : true]];
  return watched ? [[watched, true]] : [];
}

/**
 * @param {Writing} transaction
 * @param {Ended} ended
 * @returns {Promise<boolean>} false if the game has already ended, in which case its stored result stays
 */
async function writeEnded(transaction, ended) {
  if (!(await withdrawLeft(transaction, ended.save.id))) return false;
  const results = transaction.objectStore("results");
  const latest = await results.index("ended").openKeyCursor(IDBKeyRange.upperBound(MAX_NUMBER), "prev");
  const { result, save, left } = placedAfter(ended, Number(latest?.key ?? 0));
  if (result) await results.add(result);
  await transaction.objectStore("games").put(save);
  await fillSlots(transaction, left);
  return true;
}

/**
 * Results are ordered by `ended`, but a clock can go back. So a new result is raised above the latest one.
 * Only the transaction that writes it knows which that is, as another tab may just have written one.
 * @param {Ended} ended
 * @param {number} [latest] The `ended` of the latest result.
 * @returns {Ended}
 */
export function placedAfter(ended, latest = 0) {
  const { result, left } = ended;
  if (!result || result.ended > latest) return ended;
  const place = { ended: Math.min(Math.floor(latest) + 1, MAX_NUMBER) };
  return {
    ...ended,
    result: { clock: result.ended, ...result, ...place },
    left: Object.fromEntries(Object.entries(left).map(([slot, game]) => [slot, { ...game, ...place }])),
  };
}

/**
 * Deletes a left game's result and save, because it is carried on or has now ended.
 * @param {Writing} transaction
 * @param {string} id
 * @returns {Promise<boolean>} false if the game was won or lost, in which case nothing is deleted
 */
export async function withdrawLeft(transaction, id) {
  const [state, results, games] = ALL_STORES.map((name) => transaction.objectStore(name));
  const result = await results.get(id);
  if (result && result.outcome !== "left") return false;
  await games.delete(id);
  if (!result) return true;
  await results.delete(id);
  const isUncounted = (await state.get("stats"))?.last_ended < result.ended;
  if (!isUncounted) await state.delete("stats");
  return true;
}

/**
 * @param {unknown} record The stored record of left games.
 * @returns {Record<string, LeftGame | undefined>}
 */
export function slotsIn(record) {
  return { ...migrate("left", record)?.slots };
}

/**
 * @param {Writing} transaction
 * @param {Ended["left"]} games By slot.
 */
export async function fillSlots(transaction, games) {
  const state = transaction.objectStore("state");
  const record = await state.get("left");
  if (!Object.keys(games).length || isNewer("left", record)) return;
  await state.put({ format: latestVersion("left"), slots: { ...slotsIn(record), ...games } }, "left");
}
