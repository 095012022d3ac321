// The boards that were seen. Each is kept with the id of its game while only that one game has shown it,
// so that an import can tell another try from the same game coming back.

/** @typedef {string | true} SeenIn A game's id, or true for anything more. */

/** @param {SeenIn | undefined} known @param {string | true | null} game @returns {SeenIn} */
export function seenIn(known, game) {
  return game !== null && (known ?? game) === game ? game : true;
}
