// What the engine makes of the position: all of it at a glance, or the argument for one cell.

import { spokenStep, stepText } from "../board/step.js";
import { Walk } from "../board/walk.js";
import { say, t } from "../i18n.js";
import { announce, button, element, fill } from "../ui/dom.js";
import { isCancel } from "../ui/errors.js";

export class Findings {
  caption = element("div", { class: "findings", tabindex: 0, role: "region", "aria-label": t("Findings") });
  /** Empty unless an argument is on show. */
  controls = element("div", { class: "actions argument" });
  /** @type {Examined | null} */
  #examined = null;
  #asking = new AbortController();
  #engine;
  #board;
  #queue;

  /**
   * @param {App["engine"]} engine
   * @param {import("../board/view.js").BoardView} board
   * @param {import("../ui/queue.js").Queue} queue
   */
  constructor(engine, board, queue) {
    this.#engine = engine;
    this.#board = board;
    this.#queue = queue;
  }

  /** @param {Sketch} sketch */
  examine(sketch) {
    this.#examined = null;
    this.#setControls();
    this.#inTurn(async (options) => {
      const examined = await this.#engine.ask("examine", { sketch }, options);
      options.signal.throwIfAborted();
      this.#examined = examined;
      this.#showAll();
    });
  }

  /**
   * @param {Sketch} sketch
   * @param {number} cell
   */
  explain(sketch, cell) {
    if (!this.#examined) return void this.#queue.drained.then(() => this.#examined && this.explain(sketch, cell));
    this.#inTurn(async (options) => {
      const steps = await this.#engine.ask("explain_cell", { sketch, cell }, options);
      options.signal.throwIfAborted();
      if (!steps.length) return this.#showAll();
      const walk = new Walk(this.#board, steps);
      fill(this.caption, walk.text);
      this.#setControls(
        walk.controls,
        button(t("Show all"), () => this.#showAll()),
      );
      walk.go(0);
    });
  }

  stop() {
    this.#asking.abort();
  }

  #showAll() {
    if (!this.#examined) return;
    const { step, is_possible } = this.#examined;
    const isCertain = step.marks.safe || step.marks.known;
    const invitation = isCertain && element("span", { class: "invitation" }, t("Choose a cell to see why."));
    const text = stepText(this.#board, step, invitation);
    text.classList.toggle("impossible", !is_possible);
    fill(this.caption, text);
    this.#setControls();
    this.#board.mark(null);
    this.#board.mark(step);
    announce(spokenStep(step));
  }

  /** @param {...Element} controls */
  #setControls(...controls) {
    const hadFocus = this.controls.contains(document.activeElement);
    fill(this.controls, ...controls);
    if (hadFocus) this.#board.focus();
  }

  /**
   * A later question ends an earlier one.
   * @param {(options: JobOptions & {signal: AbortSignal}) => Promise<void>} work
   */
  #inTurn(work) {
    this.stop();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    /**
     * Marks that are out of date must not stay for long.
     * @param {Message} progress
     */
    const onProgress = (progress) => {
      this.#board.mark(null);
      fill(this.caption, element("p", { class: "note" }, say(progress)));
    };
    this.#queue.run(async () => {
      try {
        if (!signal.aborted) await work({ signal, onProgress });
      } catch (error) {
        if (!isCancel(error)) throw error;
      }
    });
  }
}
