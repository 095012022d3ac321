// Writing one game's result, or taking it away, within a transaction.

import { isNewer, latestVersion, migrate } from "./migrations.js";
import { latestEnded, placedAfter } from "./order.js";
import { find, remove } from "./packs.js";
import { afterSighting } from "./seen.js";

export const STATS_KEY = "stats";
export const LEFT_KEY = "left";

/**
 * Only a left game's result gives way to another.
 * @param {Writing} transaction
 * @param {Ended} ended
 */
export async function writeResult(transaction, ended) {
  const [isFree, latest] = await Promise.all([withdrawLeft(transaction, ended.save.id), latestEnded(transaction)]);
  if (!isFree) return;
  const { result, save, left, sighting } = placedAfter(ended, latest);
  if (result) await transaction.objectStore("results").add(result);
  await transaction.objectStore("games").put(save);
  if (Object.keys(left).length) await fillSlots(transaction, left, () => true);
  if (!sighting) return;
  const known = await find(transaction, "seen", sighting.board);
  await transaction.objectStore("seen").put(afterSighting(known, sighting), sighting.board);
}

/**
 * A game that is carried on has no result for now.
 * @param {Writing} transaction
 * @param {string} id
 * @returns {Promise<boolean>} whether it is now without one
 */
export async function withdrawLeft(transaction, id) {
  const result = await find(transaction, "results", id);
  if (result && result.outcome !== "left") return false;
  await remove(transaction, "games", id);
  if (!result) return true;
  await remove(transaction, "results", id);
  const state = transaction.objectStore("state");
  const isUncounted = (await state.get(STATS_KEY))?.last_ended < result.ended;
  if (!isUncounted) await state.delete(STATS_KEY);
  return true;
}

/**
 * @param {unknown} record
 * @returns {Record<string, LeftGame | undefined>}
 */
export function slotsIn(record) {
  return { ...migrate("left", record)?.slots };
}

/**
 * @param {Writing} transaction
 * @param {Ended["left"]} games
 * @param {(game: LeftGame, held: LeftGame) => boolean} displaces
 */
export async function fillSlots(transaction, games, displaces) {
  const state = transaction.objectStore("state");
  const record = await state.get(LEFT_KEY);
  const slots = slotsIn(record);
  const taken = Object.entries(games).filter(([slot, game]) => !slots[slot] || displaces(game, slots[slot]));
  if (!taken.length || isNewer("left", record)) return;
  await state.put({ format: latestVersion("left"), slots: { ...slots, ...Object.fromEntries(taken) } }, LEFT_KEY);
}
