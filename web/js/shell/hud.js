// What the first view shows around the board: the level in play, the counter, the face, the timer and the game's name.

import { GRADES, LEVELS } from "../generated/constants.js";
import { dotted, languageChanged, numeral, say, t } from "../i18n.js";
import { byId, setText } from "../ui/dom.js";
import { howItCounts } from "../ui/labels.js";
import { drawDigits } from "./digits.js";

const CLICK = 200; // ms

/** @type {Partial<Record<View["kind"], () => Words>>} */
const KINDS = {
  marked: () => t("No-guess"),
  anywhere: () => t("Start anywhere"),
  classic: () => t("Classic"),
  safe: () => t("Tournament"),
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
    showGauge("counter", view.mines_left);
    const grade = /** @type {Record<string, Message | undefined>} */ (GRADES)[view.kind];
    // A Daily and a set-up board are known by their titles. Any other game is known by its kind, and its name is small.
    const kind = grade ? say(grade) : KINDS[view.kind]?.();
    const name = kind && (view.no_guess ? say(view.title) : t("May need guesses"));
    const size = level === "custom" && say(view.level_title);
    setText(byId("game-kind"), kind ?? say(view.title));
    byId("game-kind").classList.toggle("long", !kind);
    setText(byId("game-name"), dotted(...howItCounts(view), name, size));
    this.#tick();
  }

  /** @param {boolean} pressed */
  tense(pressed) {
    this.#pressedAt = pressed ? performance.now() : -Infinity;
    byId("face").classList.toggle("pressed", pressed);
  }

  #tick() {
    showGauge("timer", Math.floor(this.#clock.elapsed() / 1000));
  }
}

/**
 * @param {"counter" | "timer"} id
 * @param {number} value
 */
function showGauge(id, value) {
  setText(byId(id), numeral(value));
  drawDigits(byId(`${id}-digits`), value);
}

/** @param {View} view */
function levelButtonFor({ kind, level }) {
  if (kind === "daily") return kind;
  return level !== null && Object.hasOwn(LEVELS, level) ? level : "custom";
}
