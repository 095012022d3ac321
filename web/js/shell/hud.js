// What the first view shows around the board: the level in play, the counter, the face, the timer and the game's name.

import { GRADES, LEVELS } from "../generated/constants.js";
import { dotted, languageChanged, numeral, say, t } from "../i18n.js";
import { byId, setText } from "../ui/dom.js";
import { howItCounts } from "../ui/labels.js";

const CLICK = 200; // ms
const LONG_NAME = 16; // characters

/** @type {Partial<Record<View["kind"], () => Words>>} */
const KINDS = {
  marked: () => t("No-guess"),
  daily: () => t("No-guess"),
  anywhere: () => t("Start anywhere"),
  classic: () => t("May need guesses"),
};

export class Hud {
  #pressedAt = -Infinity;
  /** @type {View | null} */
  #view = null;
  #clock;

  /** @param {import("./clock.js").Clock} clock */
  constructor(clock) {
    this.#clock = clock;
    languageChanged.listen(() => this.#view && this.show(this.#view));
    // A repaint just as a click ends would hold up its move, and the move redraws the timer anyway.
    setInterval(() => performance.now() - this.#pressedAt < CLICK || this.#tick(), 100);
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const level = levelButtonFor(view);
    for (const each of byId("levels").querySelectorAll("button")) {
      const current = String(each.dataset.level === level);
      if (each.getAttribute("aria-current") !== current) each.setAttribute("aria-current", current);
    }
    setText(byId("counter"), numeral(view.mines_left));
    setText(byId("game-name"), say(view.title));
    byId("game-name").classList.toggle("long", say(view.title).length > LONG_NAME);
    const grade = /** @type {Record<string, Message | undefined>} */ (GRADES)[view.kind];
    const size = level === "custom" && say(view.level_title);
    setText(byId("game-kind"), dotted(grade ? say(grade) : KINDS[view.kind]?.(), ...howItCounts(view), size));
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
function levelButtonFor({ kind, level }) {
  if (kind === "daily") return kind;
  return level !== null && Object.hasOwn(LEVELS, level) ? level : "custom";
}
