// What stands above the board: the level in play, the counter, the face and the timer.

import { LEVELS } from "../generated/constants.js";
import { numeral } from "../i18n.js";
import { byId, setText } from "../ui/dom.js";

const CLICK = 200; // ms

export class Hud {
  #pressedAt = -Infinity;
  #clock;

  /** @param {import("./clock.js").Clock} clock */
  constructor(clock) {
    this.#clock = clock;
    // A repaint just as a click ends would hold up its move, and the move redraws the timer anyway.
    setInterval(() => performance.now() - this.#pressedAt < CLICK || this.#tick(), 100);
  }

  /** @param {View} view */
  show(view) {
    const level = levelButtonFor(view);
    for (const each of byId("levels").querySelectorAll("button")) {
      const current = String(each.dataset.level === level);
      if (each.getAttribute("aria-current") !== current) each.setAttribute("aria-current", current);
    }
    setText(byId("counter"), numeral(view.mines_left));
    this.#tick();
  }

  /** @param {boolean} pressed */
  tense(pressed) {
    this.#pressedAt = pressed ? performance.now() : -Infinity;
    byId("face").classList.toggle("pressed", pressed);
  }

  #tick() {
    setText(byId("timer"), numeral(Math.floor(this.#clock.elapsed() / 1000)));
  }
}

/** @param {View} view */
export function levelButtonFor({ kind, level }) {
  if (kind === "daily") return kind;
  return level !== null && Object.hasOwn(LEVELS, level) ? level : "custom";
}
