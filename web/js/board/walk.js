// An explanation that the player walks through, a step at a time.

import { sentences, t } from "../i18n.js";
import { announce, button, element, fill, iconButton, setText } from "../ui/dom.js";
import { spokenStep, stepText } from "./step.js";

/**
 * @typedef {object} WalkOptions
 * @property {boolean} [hasLead] The first step only says what the rest will show, and "Why?" leads on from it.
 * @property {(walk: Walk) => void} [onStep] Called before a step is marked on the board.
 * @property {(step: Step) => Element | null} [extra] What to show with a step.
 * @property {(walk: Walk) => MaybeWords} [spokenAfter]
 */

export class Walk {
  index = 0;
  /** The steps lie over each other, so that walking moves no button. */
  text = element("div", { class: "steps" });
  controls = element("div", { class: "walk" });
  #position = element("span");
  #back = iconButton("back", t("Go back"), () => this.go(this.index - 1));
  #onward = button(t("Go on"), () => this.go(this.index + 1));
  #why = button(t("Why?"), () => this.go(1), "primary");
  #board;
  #steps;
  #options;

  /**
   * Nothing is marked until `show` or `go`.
   * @param {import("./view.js").BoardView} board
   * @param {Step[]} steps
   * @param {WalkOptions} [options]
   */
  constructor(board, steps, options = {}) {
    this.#board = board;
    this.#steps = steps;
    this.#options = options;
    fill(this.text, ...steps.map((step) => stepText(board, step, options.extra?.(step))));
  }

  get isAtLead() {
    return Boolean(this.#options.hasLead) && this.index === 0;
  }

  get isAtEnd() {
    return this.index === this.#steps.length - 1;
  }

  /** The step that shows, in words that stand alone. */
  get spoken() {
    const place = this.#place;
    const numbered = !this.isAtLead && place.total > 1 && t("Step {number} of {total}.", place);
    return sentences(numbered, spokenStep(this.#steps[this.index]), this.#options.spokenAfter?.(this));
  }

  /**
   * Show a step, and say it.
   * @param {number} index
   */
  go(index) {
    this.show(index);
    announce(this.spoken);
  }

  show(index = this.index) {
    this.index = index;
    for (const [each, step] of [...this.text.children].entries()) {
      step.toggleAttribute("hidden", Boolean(this.#options.hasLead) && (each === 0) !== this.isAtLead);
      step.toggleAttribute("inert", each !== index);
    }
    const hadFocus = this.controls.contains(document.activeElement);
    this.#drawControls();
    this.#options.onStep?.(this);
    this.#board.pointOut(this.#steps[index]);
    if (hadFocus) this.#keepFocus();
  }

  get #place() {
    const leads = Number(Boolean(this.#options.hasLead));
    return { number: this.index + 1 - leads, total: this.#steps.length - leads };
  }

  #drawControls() {
    const place = this.#place;
    const wanted = this.isAtLead ? [this.#why] : place.total > 1 ? [this.#back, this.#position, this.#onward] : [];
    if (this.controls.firstChild !== wanted[0]) fill(this.controls, ...wanted);
    setText(this.#position, t("{number}/{total}", place));
    this.#back.disabled = this.index === 0;
    this.#onward.disabled = this.isAtEnd;
    this.#onward.classList.toggle("primary", !this.isAtEnd);
  }

  /** A button that goes, or is disabled, hands the keyboard to the next one that works. */
  #keepFocus() {
    if (this.controls.contains(document.activeElement) && document.activeElement?.matches(":enabled")) return;
    const buttons = [...(this.controls.parentElement?.querySelectorAll("button") ?? [])];
    buttons.find((each) => !each.disabled && each !== this.#back)?.focus();
  }
}
