// Where a task is worked on: its board, the words under it, and its buttons. The engine judges each move.

import { Motion } from "../board/motion.js";
import { spokenStep, stepText } from "../board/step.js";
import { BoardView } from "../board/view.js";
import { Walk } from "../board/walk.js";
import { dotted, say, sentenceOf, sentences, t, verbatim } from "../i18n.js";
import { Clock } from "../shell/clock.js";
import { settings } from "../storage/settings.js";
import { Confirmation } from "../ui/confirmation.js";
import { announce, button, element, fill, icon, setText } from "../ui/dom.js";
import { keyName } from "../ui/keys.js";
import { Queue } from "../ui/queue.js";
import { DOUBLE, guardForAMoment } from "../ui/second-press.js";
import { deviceChanged, howToPlay } from "./controls.js";

/**
 * @typedef {object} Brief
 * @property {TaskView} view
 * @property {Step | Words} opening What to do.
 * @property {boolean} [hasHint]
 * @property {(time: number) => unknown} [onMiss] At the first wrong move or hint.
 * @property {boolean} [isUncounted] A miss is not recorded, so a hint needs no warning.
 * @property {(time: number, wasMissed: boolean) => unknown} onSolved It offers what comes next.
 * @property {boolean} [isHurried] A wrong move is not explained.
 */

const REACTION = 250; // ms. In a rush, a press this soon was aimed at the board before.

export class TaskScreen {
  /** Above the board, for the page's own figures. */
  bar = element("div", { class: "bar" });
  status = element("p", { class: "status" });
  #gauges = element("span", { class: "gauges" });
  #words = element("div", { class: "words" });
  #how = element("p", { class: "note" });
  #buttons = element("div", { class: "actions" });
  #hint = element("button", { type: "button", class: "hint" }, t("Hint"));
  #costlyHint = new Confirmation(this.#hint);
  /** @type {Walk | null} While the coach's words show. */
  #walk = null;
  /** @type {{brief: Brief, view: TaskView, since: number, isMissed: boolean, onward: Element[]} | null} */
  #now = null;
  /** When the task appeared, until a key is pressed on it. */
  #shownAt = -Infinity;
  #trainer;
  #clock;
  #queue;
  #modes;
  #board;
  #root;

  /**
   * @param {import("./trainer.js").Trainer} trainer
   * @param {AbortSignal} until
   * @param {{hasFlagMode?: boolean}} [options]
   */
  constructor(trainer, until, { hasFlagMode = true } = {}) {
    this.#trainer = trainer;
    this.until = until;
    this.#clock = new Clock(until);
    trainer.isFlagMode &&= hasFlagMode;
    this.#modes = hasFlagMode && this.#modeButtons();
    const frame = element("div", { class: "frame side" });
    const top = element("div", { class: "top" }, this.bar, this.#gauges);
    const caption = element(
      "div",
      { class: "caption-box", tabindex: 0, role: "group", "aria-label": t("What to do") },
      this.status,
      this.#words,
    );
    this.#root = element(
      "div",
      { class: "task-view" },
      top,
      element("div", { class: "table" }, frame),
      caption,
      this.#buttons,
    );
    this.#queue = new Queue(this.#root, trainer.app.report);
    fill(trainer.modal.body, this.#root);
    this.#board = new BoardView(frame, {
      label: t("Training board"),
      onGesture: (...gesture) => this.#take(...gesture),
      feel: settings,
      signal: until,
    });
    new Motion(this.#board);
    deviceChanged.listen(() => this.#drawHow(), until);
    this.#root.addEventListener("keydown", (event) => this.#takeKey(event));
    frame.addEventListener("keydown", (event) => this.#dropSecondPress(event), true);
    this.#hint.addEventListener("click", (event) => this.#askForHint(event));
    // A rush ends under a playing hand, and its score's buttons take the board's place.
    until.addEventListener("abort", () => this.#now?.brief.isHurried && guardForAMoment(trainer.modal.body));
  }

  /**
   * @param {Brief} brief
   * @param {MaybeWords} [lead] What to say first, aloud.
   */
  present(brief, lead) {
    const { view, opening } = brief;
    this.#now = {
      brief,
      view,
      since: this.#clock.now(),
      isMissed: false,
      onward: [],
    };
    this.#board.rings.clear();
    this.#draw(view);
    this.tell(null);
    this.#showTask();
    // In a rush the buttons stay as they were.
    if (!brief.isHurried) guardForAMoment(this.#buttons);
    this.#board.setCursor(0);
    if (typeof opening !== "string") this.#board.pointOut(opening);
    this.#board.focus();
    this.#shownAt = performance.now();
    const task = typeof opening === "string" ? opening : spokenStep(opening);
    announce(sentences(lead, task, ...view.gauges.map((gauge) => sentenceOf(gauge)), verbatim(this.#how.textContent)));
    // Only a damaged record could ask for nothing.
    if (view.is_solved) brief.onSolved(0, true);
  }

  /**
   * The buttons that lead on from this task. The last is the main one.
   * @param {...(HTMLElement | null | false)} buttons
   */
  offer(...buttons) {
    if (!this.#now) return;
    this.#now.onward = buttons.filter((each) => each instanceof Element);
    this.#drawButtons();
    guardForAMoment(this.#buttons);
    if (this.#now.view.is_solved) buttons.findLast((each) => each instanceof HTMLElement)?.focus();
  }

  /**
   * @param {Words | null} text
   * @param {"right" | "wrong"} [tone]
   */
  tell(text, tone) {
    this.#costlyHint.reset();
    this.#showStatus(text, tone);
  }

  /**
   * More to say of a task that is solved.
   * @param {Words} text
   */
  add(text) {
    this.#words.prepend(element("p", {}, text));
  }

  /** Offers the whole argument for a solved task. */
  whyButton() {
    return button(t("Why?"), () => this.#inTurn(() => this.#giveHint()), "why");
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   * @param {number} timeStamp
   * @param {Phase} phase
   */
  #take(gesture, cell, timeStamp, phase) {
    const now = this.#now;
    if (!now || (now.brief.isHurried && this.#clock.at(timeStamp) - now.since < REACTION)) return;
    return this.#inTurn(async () => {
      if (now !== this.#now || now.view.is_solved || (now.isMissed && now.brief.isHurried)) return;
      if (phase === "back") return this.#draw(now.view);
      const { task, moves } = now.view;
      const args = { task, moves, gesture, phase, cell, flag_mode: this.#trainer.isFlagMode };
      const judged = await this.#trainer.app.engine.ask("answer", args);
      if (now !== this.#now || this.until.aborted) return;
      this.#draw(judged.view, judged.outcome === "right" ? cell : undefined);
      if (phase !== "down") await this.#follow(judged, cell);
    });
  }

  /**
   * @param {Judgement} judged
   * @param {number} cell
   */
  async #follow({ view, outcome, remark, explanation }, cell) {
    const now = this.#now;
    if (!now || !remark) return;
    now.view = view;
    this.tell(say(remark), outcome === "nothing" ? undefined : outcome);
    const isHurried = now.brief.isHurried;
    if (explanation.length && !isHurried) this.#explain(explanation);
    else this.#showTask();
    if (outcome === "wrong") this.#board.point(cell);
    const opened = outcome === "right" && sentenceOf(this.#board.describe(cell));
    announce(sentences(opened, say(remark), this.#walk?.spoken));
    if (outcome === "wrong") await this.#miss();
    else if (view.is_solved) await now.brief.onSolved(this.#clock.now() - now.since, now.isMissed);
  }

  async #miss() {
    const now = this.#now;
    if (!now || now.isMissed) return;
    now.isMissed = true;
    await now.brief.onMiss?.(this.#clock.now() - now.since);
  }

  /** @param {MouseEvent | KeyboardEvent} event */
  #askForHint(event) {
    const now = this.#now;
    return this.#inTurn(() => {
      if (!now || now !== this.#now || now.view.is_solved) return;
      const costs = now.brief.onMiss && !now.brief.isUncounted && !now.isMissed;
      if (!costs || this.#costlyHint.confirms(event)) return this.#giveHint();
      const warning = t("A hint counts this drill as wrong. Press Hint again to take it.");
      this.#showStatus(warning);
      announce(warning);
    });
  }

  async #giveHint() {
    const now = this.#now;
    if (!now) return;
    const { task, moves, is_solved } = now.view;
    const explanation = await this.#trainer.app.engine.ask("task_hint", { task, moves });
    if (now !== this.#now || !explanation.length) return;
    // The whole argument is about the board as it began.
    if (is_solved) this.#draw(now.brief.view);
    else this.tell(null);
    this.#explain(explanation);
    announce(sentences(this.#walk?.spoken));
    if (!is_solved) await this.#miss();
  }

  /**
   * The key that pressed Next may come twice, and the board has the focus by then.
   * @param {KeyboardEvent} event
   */
  #dropSecondPress(event) {
    if (event.key !== "Enter" && event.key !== " ") this.#shownAt = -Infinity;
    else if (event.timeStamp - this.#shownAt < DOUBLE) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (keyName(event) !== "h" || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (this.#walk && !this.#walk.isAtEnd) this.#walk.go(this.#walk.index + 1);
    else if (this.#hint.isConnected) this.#askForHint(event);
  }

  /** @param {() => unknown} work */
  #inTurn(work) {
    return this.#queue.run(() => this.#trainer.attempt(work));
  }

  /**
   * @param {TaskView} view
   * @param {number} [from]
   */
  #draw(view, from) {
    this.#board.draw(view, { from });
    setText(this.#gauges, dotted(...view.gauges.map(say)));
  }

  /**
   * @param {Words | null} text
   * @param {"right" | "wrong"} [tone]
   */
  #showStatus(text, tone) {
    fill(this.status, text);
    this.status.className = `status ${tone ?? ""}`;
  }

  #showTask() {
    if (!this.#now) return;
    const { brief, view } = this.#now;
    const { opening } = brief;
    this.#walk = null;
    if (view.is_solved) fill(this.#words);
    else
      fill(
        this.#words,
        typeof opening === "string" ? element("p", {}, opening) : stepText(this.#board, opening),
        this.#how,
      );
    this.#board.mark(typeof opening === "string" || view.is_solved ? null : unplayed(opening, brief.view, view));
    this.#drawHow();
    this.#drawButtons();
  }

  /** @param {Step[]} explanation */
  #explain(explanation) {
    const [remark, isWrong] = [verbatim(this.status.textContent), this.status.matches(".wrong")];
    // Only the first step is about the wrong move itself.
    const onStep = (/** @type {Walk} */ { index }) =>
      isWrong && (index ? this.tell(t("What the numbers do tell:")) : this.tell(remark, "wrong"));
    this.#walk = new Walk(this.#board, explanation, { onStep });
    fill(this.#words, this.#walk.text, !this.#now?.view.is_solved && this.#how);
    this.#walk.show();
    this.#drawButtons();
  }

  #drawHow() {
    if (this.#now) setText(this.#how, howToPlay(this.#now.view.task.goal, this.#trainer.isFlagMode));
  }

  #drawButtons() {
    if (!this.#now) return;
    const { brief, view, onward } = this.#now;
    const hadFocus = this.#buttons.contains(document.activeElement);
    const walk = this.#walk;
    const again = () => {
      this.tell(null);
      this.#showTask();
      this.#board.focus();
    };
    if (view.is_solved)
      fill(this.#buttons, walk?.controls, ...onward.filter((each) => !(walk && each.matches(".why"))));
    else if (walk)
      fill(
        this.#buttons,
        walk.controls,
        button(this.status.matches(".wrong") ? t("Try again") : t("Try it"), again),
        ...onward,
      );
    // Hint and Next keep to opposite ends, so that neither takes the other's place.
    else fill(this.#buttons, brief.hasHint && this.#hint, this.#modes, ...onward);
    if (hadFocus) this.#buttons.querySelector(/** @type {"button"} */ ("button:enabled"))?.focus();
  }

  #modeButtons() {
    const trainer = this.#trainer;
    const modes = [t("Shovel"), t("Flag")].map((label, index) => {
      const mode = button(label, () => {
        trainer.isFlagMode = Boolean(index);
        draw();
        this.#drawHow();
      });
      mode.prepend(icon(index ? "flag" : "shovel"));
      return mode;
    });
    const draw = () => {
      for (const [index, mode] of modes.entries()) mode.ariaPressed = String(Boolean(index) === trainer.isFlagMode);
    };
    draw();
    return element("div", { class: "modes", role: "group", "aria-label": t("A click or tap") }, ...modes);
  }
}

/**
 * A step's marks, on the cells that are still as they began.
 * @param {Step} step
 * @param {TaskView} first
 * @param {TaskView} now
 */
function unplayed({ marks, figures }, first, now) {
  const kept = Object.entries(marks).map(([mark, cells]) => [
    mark,
    cells.filter((cell) => first.picture[cell] === now.picture[cell]),
  ]);
  return { marks: Object.fromEntries(kept), figures };
}
