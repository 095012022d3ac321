// The timer is stored each second, so that a reload does not take it back to the last move.

import { readLocal, writeLocal } from "./local.js";

/**
 * Returns how far a game's timer had got. `known` says whether the stored timer belongs to that game.
 * @param {Save | undefined} save It may be damaged.
 */
export function readTimer(save) {
  const { id, elapsed, paused } = readLocal("timer");
  const known = id === save?.id && Number.isSafeInteger(elapsed);
  return {
    known,
    elapsed: Math.max(known ? elapsed : 0, Number(save?.elapsed) || 0),
    paused: known && paused === true,
  };
}

/**
 * @param {string} id
 * @param {number} elapsed
 * @param {boolean} paused
 */
export function writeTimer(id, elapsed, paused) {
  writeLocal("timer", { id, elapsed, paused });
}
