// How large a board's cells are in the room that it has, and which way up it lies.

const LEAST = 24; // All of these are a cell's side in px. Cells are no smaller unless the player zooms out.
const NEARLY = 21; // A board that would fit at this size scrolls only a little at the least size.
const FOR_A_FINGER = 30;
const MOST_SCROLLING = 34;
const MOST_FITTED = 60;
const MOST = 64;

/** @typedef {{width: number, height: number}} Extent */
/** @typedef {{side: number, turned: boolean}} Fit A cell's side in px, and whether the board is turned clockwise. */

/**
 * What the player asked for.
 * @typedef {object} Zoom
 * @property {number} side A cell's side in px, or 0 to fit the screen.
 * @property {boolean} whole The whole board shows. `side` is then the one to go back to.
 * @property {boolean} turns The board may turn, where that gives larger cells.
 */

/** @type {Zoom} */
export const NO_ZOOM = { side: 0, whole: false, turns: false };

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function within(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * The largest side at which all these cells fit in the room.
 * @param {Extent} room in px
 * @param {Extent} cells
 */
export function sideToFit(room, { width, height }) {
  return Math.max(1, Math.floor(Math.min(room.width / width, room.height / height, MOST_FITTED)));
}

/**
 * @param {Extent} board
 * @param {boolean} turned
 * @returns {Extent}
 */
export function onScreen({ width, height }, turned) {
  return turned ? { width: height, height: width } : { width, height };
}

/**
 * @param {Zoom} zoom
 * @param {Extent} room
 * @param {Extent} board
 * @param {boolean} byFinger
 * @returns {Fit}
 */
export function fitFor({ side, whole, turns }, room, board, byFinger) {
  const turned = turns && sideToFit(room, onScreen(board, true)) > sideToFit(room, board);
  const cells = onScreen(board, turned);
  return { turned, side: whole ? sideToFit(room, cells) : side || usualSide(room, cells, byFinger) };
}

/**
 * A side within the limits of zooming.
 * @param {number} side
 * @param {Extent} room
 * @param {Extent} cells
 */
export function limited(side, room, cells) {
  return within(side, Math.min(sideToFit(room, cells), LEAST), MOST);
}

/**
 * @param {Extent} room
 * @param {Extent} cells
 * @param {boolean} byFinger
 */
function usualSide(room, cells, byFinger) {
  const whole = sideToFit(room, cells);
  if (whole >= NEARLY || !byFinger) return Math.max(whole, LEAST);
  // If a board must scroll, it is easier to play when it scrolls in only one direction.
  const oneWay = Math.floor(Math.max(room.width / cells.width, room.height / cells.height));
  return oneWay < LEAST ? FOR_A_FINGER : Math.min(oneWay, MOST_SCROLLING);
}
