// Which device the player used last, so that a task can say how to play with it.

import { Signal } from "../signal.js";

export const deviceChanged = new Signal();
/** @type {keyof ByDevice} */
export let device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";

/** @param {keyof ByDevice} used */
function use(used) {
  if (used === device) return;
  device = used;
  deviceChanged.send();
}

// This waits for the end of a press, because text that changed during it could move the board.
addEventListener("pointerup", ({ pointerType }) => use(/touch|pen/.test(pointerType) ? "touch" : "mouse"));
addEventListener("keydown", ({ key }) => /^(Arrow|Tab)/.test(key) && use("keys"));
if (document.activeElement?.matches("button:focus-visible")) device = "keys";
