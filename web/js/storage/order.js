// The order of play. `ended` is the key to it, and a clock can go back, so each result's is raised above the last.

import { MAX_NUMBER } from "../generated/constants.js";

/** @param {Ended} ended @param {number} [latest] The `ended` of the result before. @returns {Ended} */
export function placedAfter(ended, latest = 0) {
  const { result, left } = ended;
  if (result.ended > latest) return ended;
  const place = { ended: Math.min(Math.floor(latest) + 1, MAX_NUMBER) };
  return {
    ...ended,
    result: { clock: result.ended, ...result, ...place },
    left: Object.fromEntries(Object.entries(left).map(([slot, game]) => [slot, { ...game, ...place }])),
  };
}

/** @param {Writing} transaction */
export async function latestEnded(transaction) {
  const indexes = ["results", "contents"].map((name) => transaction.objectStore(name).index("ended"));
  const tops = await Promise.all(
    indexes.map((index) => index.openKeyCursor(IDBKeyRange.upperBound(MAX_NUMBER), "prev")),
  );
  return Math.max(...tops.map((top) => Number(top?.key ?? 0)));
}
