// The recorded pointer, its trail, and the safe cell that lay nearest to it in a pause, drawn over a board.

import { CELL_PIXELS } from "../generated/constants.js";
import { html, render, svg } from "../ui/html.js";

const TRAIL = 700; // ms
const GLIDE = 100; // Between two points this near in time, the pointer was moving. Between others it stood still.

/** @typedef {Playback["pointer"]} Points */

/**
 * @param {Points} points
 * @param {number} time
 * @returns {number} how many lie no later than the time
 */
function countUpTo(points, time) {
  let [low, high] = [0, points.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (points[middle][0] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {import("../board/view.js").BoardView} board
 * @param {import("./player.js").Player} player
 */
export function drawPointer({ rings, stage }, player) {
  const { pointer, width, height, moments } = player.playback;
  const onScreen = (/** @type {number[]} */ [x, y]) => (stage.turned ? [height * CELL_PIXELS - y, x] : [x, y]);
  const spots = pointer.length ? trail(player).map(onScreen) : [];
  const nearest = player.playing ? null : moments?.pauses[player.frame];
  const centre = (/** @type {number} */ cell) =>
    [cell % width, Math.floor(cell / width)].map((at) => (at + 0.5) * CELL_PIXELS);
  const drawing = [
    typeof nearest === "number" && ring(onScreen(centre(nearest))),
    spots.length > 0 && arrow(spots),
  ].filter(Boolean);
  const size = Object.values(stage.cells).map((cells) => cells * CELL_PIXELS);
  const layer = html`<svg class="trail" viewBox="0 0 ${size.join(" ")}" aria-hidden="true">${drawing}</svg>`;
  render(drawing.length ? layer : null, rings.layer);
}

/** @param {number[]} centre of a pause's nearest safe cell */
function ring([x, y]) {
  return svg`<circle class="halo" cx=${x} cy=${y} r="10"></circle><circle cx=${x} cy=${y} r="10"></circle>`;
}

/** @param {number[][]} spots */
function arrow(spots) {
  const line = spots.join(" ");
  return svg`<polyline class="halo" points=${line}></polyline><polyline points=${line}></polyline>
    <path transform="translate(${spots.at(-1)?.join()})" d="M0 0v11l2.8-2.6 2 4.4 1.9-.9-2-4.2h3.7z"></path>`;
}

/**
 * Where the pointer has lately been. The last place is where it is.
 * @param {import("./player.js").Player} player
 */
function trail({ playback: { pointer }, time, playing, shown }) {
  const end = Math.max(countUpTo(pointer, time), 1);
  // At rest, the trail goes back to the move before.
  const start = countUpTo(pointer, playing ? time - TRAIL : Math.min(shown.time, time - TRAIL));
  const places = pointer.slice(Math.min(Math.max(start - 1, 0), end - 1), end).map(([, x, y]) => [x, y]);
  const [[then, x, y], next] = [pointer[end - 1], pointer[end]];
  if (playing && next && time > then && next[0] - then <= GLIDE) {
    const share = (time - then) / (next[0] - then);
    places.push([x + (next[1] - x) * share, y + (next[2] - y) * share]);
  }
  return places;
}
