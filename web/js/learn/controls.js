// How to make a task's moves, on the device that is in the player's hand.

import { t } from "../i18n.js";
import { Signal } from "../signal.js";

/** @typedef {"mouse" | "touch" | "keys"} Device */
/** @typedef {Record<Device, () => Words> & {flagMode?: Partial<Record<Device, () => Words>>}} Ways */

export const deviceChanged = new Signal();
/** @type {Device} */
let device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";

/** @param {Device} used */
function use(used) {
  if (used === device) return;
  device = used;
  deviceChanged.send();
}

// As the press lifts: words that changed under it could move the board.
addEventListener("pointerup", ({ pointerType }) => use(/touch|pen/.test(pointerType) ? "touch" : "mouse"));
addEventListener("keydown", ({ key }) => /^(Arrow|Tab)/.test(key) && use("keys"));
if (document.activeElement?.matches("button:focus-visible")) device = "keys";

/** @param {() => Words} words */
const eitherWay = (words) => ({ mouse: words, touch: words });

/** @type {Ways} */
const OPENING = {
  mouse: () => t("Click a cell to open it."),
  touch: () => t("Tap a cell to open it."),
  keys: () => t("Arrow keys move, and Space opens."),
  flagMode: {
    mouse: () => t("With Flag chosen, right-click a cell to open it."),
    touch: () => t("With Flag chosen, press and hold a cell to open it."),
  },
};
/** @type {Ways} */
const PLAYING = {
  mouse: () => t("Click to open. Right-click to flag."),
  touch: () => t("Tap to open. Press and hold to flag."),
  keys: () => t("Space opens, and F flags."),
  flagMode: {
    mouse: () => t("Click to flag. Right-click to open."),
    touch: () => t("A press flags. Hold it to open."),
  },
};
/** @type {Partial<Record<Goal, Ways>>} */
const WAYS = {
  number: OPENING,
  open: OPENING,
  point: {
    mouse: () => t("Click a cell to point at it. Here, that opens nothing."),
    touch: () => t("Tap a cell to point at it. Here, that opens nothing."),
    keys: () => t("Arrow keys move, and Space points. Here, that opens nothing."),
  },
  flag: {
    mouse: () => t("Right-click a cell to flag it."),
    touch: () => t("Press and hold a cell to flag it. Or choose Flag, then tap."),
    keys: () => t("Arrow keys move, and F flags."),
    flagMode: eitherWay(() => t("With Flag chosen, a press flags a cell.")),
  },
  chord: {
    mouse: () => t("Click a number to chord. Right-click to flag."),
    touch: () => t("Tap a number to chord. Press and hold to flag."),
    keys: () => t("Space on a number chords, and F flags."),
    flagMode: eitherWay(() => t("Press a number to chord, and a covered cell to flag.")),
  },
  fewest: {
    mouse: () => t("Click to open, or on a number to chord. Right-click to flag."),
    touch: () => t("Tap to open, or on a number to chord. Press and hold to flag."),
    keys: () => t("Space opens, or on a number chords. F flags."),
    flagMode: {
      mouse: () => t("Click to flag, or on a number to chord. Right-click to open."),
      touch: () => t("A press flags, or on a number chords. Hold it to open."),
    },
  },
  mark: {
    mouse: () => t("Click to mark a cell safe. Right-click to flag."),
    touch: () => t("Tap to mark a cell safe. Press and hold to flag."),
    keys: () => t("Space marks a cell safe, and F flags."),
    flagMode: {
      mouse: () => t("Click to flag. Right-click to mark a cell safe."),
      touch: () => t("A press flags. Hold it to mark a cell safe."),
    },
  },
};

/**
 * @param {Goal} goal
 * @param {boolean} isFlagMode
 */
export function howToPlay(goal, isFlagMode) {
  const ways = WAYS[goal] ?? PLAYING;
  return ((isFlagMode && ways.flagMode?.[device]) || ways[device])();
}
