// The order of play. `ended` is the key to it, and a clock can go back, so each result's is raised above the last.

import { MAX_NUMBER } from "../generated/constants.js";
import { LATEST_KEY } from "./packs.js";

/**
 * @param {Ended} ended
 * @param {number} [latest] The `ended` of the result before.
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

/** @param {Writing} transaction */
export async function latestEnded(transaction) {
  const [loose, packed = 0] = await Promise.all([
    transaction.objectStore("results").index("ended").openKeyCursor(IDBKeyRange.upperBound(MAX_NUMBER), "prev"),
    transaction.objectStore("contents").get(LATEST_KEY),
  ]);
  return Math.max(Number(loose?.key ?? 0), packed);
}
