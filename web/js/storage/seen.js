// The boards that were seen. Each is kept with the id of its game while only that one game has shown it.
// What follows from that is for the engine to say: see minesweeper/records/counting.py.

/** @typedef {string | true} SeenIn A game's id, or true for anything more. */

/**
 * @param {SeenIn | undefined} known
 * @param {string | true | null} game
 * @returns {SeenIn}
 */
export function seenIn(known, game) {
  return game !== null && (known ?? game) === game ? game : true;
}

/**
 * @param {SeenIn | undefined} known
 * @param {Sighting} sighting
 */
export function afterSighting(known, { game, is_first }) {
  return is_first ? game : seenIn(known, game);
}
