// An explanation that the player walks through, a step at a time.

import { inContext, sentences, t } from "../i18n.js";
import { button, iconButton, primaryButton } from "../ui/controls.js";
import { announce, element } from "../ui/dom.js";
import { html, render } from "../ui/html.js";
import { spokenStep, stepText } from "./step.js";

/**
 * @typedef {object} WalkthroughOptions
 * @property {boolean} [hasLead] The first step only says what the rest will show, and "Why?" leads on from it.
 * @property {(walk: Walkthrough) => void} [onStep] Called before a step is marked on the board.
 * @property {() => void} [onDone] With this, the last step has a button that leaves the explanation.
 * @property {(step: Step) => unknown} [extra] What to show with a step.
 * @property {(walk: Walkthrough) => MaybeWords} [spokenAfter]
 */

export class Walkthrough {
  index = 0;
  controls = element("div", { class: "walk" });
  #text = element("div", { class: "steps" });
  #board;
  #steps;
  #options;

  /**
   * Nothing is marked until `show` or `go`.
   * @param {import("./view.js").BoardView} board
   * @param {Step[]} steps
   * @param {WalkthroughOptions} [options]
   */
  constructor(board, steps, options = {}) {
    this.#board = board;
    this.#steps = steps;
    this.#options = options;
  }

  /** The steps lie over each other, so that walking moves no button. They are drawn again in case the language has changed. */
  get text() {
    this.#draw();
    return this.#text;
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
    const hadFocus = this.controls.contains(document.activeElement);
    this.#draw();
    this.#options.onStep?.(this);
    this.#board.pointOut(this.#steps[index]);
    if (hadFocus) this.#keepFocus();
  }

  get #place() {
    const leads = Number(Boolean(this.#options.hasLead));
    return { number: this.index + 1 - leads, total: this.#steps.length - leads };
  }

  #draw() {
    const { index, isAtLead, isAtEnd } = this;
    const { hasLead, extra, onDone } = this.#options;
    const steps = this.#steps.map((step, each) => {
      const hidden = hasLead && (each === 0) !== isAtLead;
      return stepText(this.#board, step, { extra: extra?.(step), hidden, inert: each !== index });
    });
    const place = this.#place;
    const back = iconButton("back", t("Go back"), () => this.go(index - 1), { disabled: index === 0 });
    const onward =
      isAtEnd && onDone
        ? primaryButton(inContext("reading an explanation", "Done"), onDone)
        : button(t("Go on"), () => this.go(index + 1), { disabled: isAtEnd, style: "primary" });
    const buttons =
      place.total > 1 ? html`${back}<span>${t("{number}/{total}", place)}</span>${onward}` : onDone && onward;
    render(steps, this.#text);
    render(isAtLead ? primaryButton(t("Why?"), () => this.go(1)) : buttons, this.controls);
  }

  /** If the focused button has gone or is disabled, the focus moves to the next one that leads onward. */
  #keepFocus() {
    if (this.controls.contains(document.activeElement) && document.activeElement?.matches(":enabled")) return;
    const buttons = [...(this.controls.parentElement?.querySelectorAll("button") ?? [])];
    buttons.find((each) => !each.disabled && !each.matches(".walk > .icon-button"))?.focus();
  }
}
