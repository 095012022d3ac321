// Which place an address is in, and the part of showing a place that needs no Python.

import { byId } from "../ui/dom.js";

/** By the first word of an address. Any other address is for Play, whose engine reads it. */
const PLACES = /** @type {const} */ ({
  puzzles: "puzzles",
  drill: "puzzles",
  puzzle: "puzzle",
  learn: "learn",
  analyze: "analyze",
  statistics: "statistics",
  review: "review",
  settings: "settings",
  help: "help",
});

/** @type {Record<string, string | undefined>} These places have no link in the header, and stand under one that has. */
const UNDER = { review: "statistics", puzzle: "puzzles" };

/** @typedef {(typeof PLACES)[keyof typeof PLACES]} OtherPlace */

/** @returns {OtherPlace | "play"} */
export function placeInAddress() {
  const [word] = location.hash.slice(1).split("/");
  return Object.hasOwn(PLACES, word) ? PLACES[/** @type {keyof typeof PLACES} */ (word)] : "play";
}

/**
 * Play is only put out of sight, so that its board keeps its size and its scroll position.
 * @param {OtherPlace | "play"} place
 */
export function revealPlace(place) {
  document.body.dataset.place = place;
  byId("play-place").classList.toggle("away", place !== "play");
  const current = `#${UNDER[place] ?? place}`;
  for (const link of document.querySelectorAll("header a")) {
    link.ariaCurrent = link.getAttribute("href") === current ? "page" : null;
  }
}
