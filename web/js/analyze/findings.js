// What the engine finds in the draft: an overview of the whole position, or the argument for one cell.

import { spokenStep, stepText } from "../board/step.js";
import { Walkthrough } from "../board/walkthrough.js";
import { say, t } from "../i18n.js";
import { announce } from "../ui/dom.js";
import { html } from "../ui/html.js";

export class Findings {
  /** @type {unknown} The text beside the board, as a node or a template. */
  caption = null;
  /** @type {Walkthrough | null} The argument on show. */
  walk = null;
  /** @type {Examined | null} */
  #examined = null;
  /** @type {Args<"examine"> | null} */
  #question = null;
  #screen;

  /** @param {import("./analysis.js").Analysis} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** The draft is a position of the game under way, and the player has not yet accepted that as assistance. */
  get isWithheld() {
    return Boolean(this.#examined?.is_withheld);
  }

  /** @param {Draft} draft */
  examine(draft) {
    this.#examined = this.walk = null;
    const { game } = this.#screen.app;
    this.#question = { draft, in_play: (game.playing && game.save) || null, with_guess: false };
    this.#ask("examine", this.#question, (examined) => {
      this.#examined = examined;
      this.#screen.page.showAddress(examined.address);
      this.showOverview();
    });
  }

  /**
   * A question that comes while the draft is being examined waits for that.
   * @param {Draft} draft
   * @param {number} cell
   */
  async explain(draft, cell) {
    if (!this.#examined) await this.#screen.queue.drained;
    if (!this.#examined || this.isWithheld) return;
    this.#ask("explain_cell", { draft, cell }, (steps) => {
      if (!steps.length) return this.showOverview();
      const walk = new Walkthrough(this.#screen.board, steps);
      this.#show(walk.text, walk);
      walk.go(0);
    });
  }

  showOverview() {
    if (!this.#examined) return;
    const { board, pencil } = this.#screen;
    const { step, is_possible, lacks_guess, invitation } = this.#examined;
    const words = lacks_guess ? t("Looking for the best guess…") : invitation && say(invitation);
    const extra = words && html`<span class="invitation">${words}</span>`;
    this.#show(stepText(board, step, { extra, style: !is_possible && "impossible" }), null);
    if (lacks_guess) this.#findGuess();
    if (pencil.isOn) return; // Its marks take the place of the findings.
    board.mark(step);
    if (!lacks_guess) announce(spokenStep(step));
  }

  /** The odds stay on show meanwhile. Any other question cancels this one, which is asked again after it. */
  #findGuess() {
    const question = this.#question;
    if (!question) return;
    this.#screen.queue.runLatest(async (signal) => {
      const examined = await this.#screen.app.engine.ask("examine", { ...question, with_guess: true }, { signal });
      if (signal.aborted) return;
      this.#examined = examined;
      this.showOverview();
    });
  }

  /**
   * @param {unknown} caption
   * @param {Walkthrough | null} walk
   */
  #show(caption, walk) {
    [this.caption, this.walk] = [caption, walk];
    this.#screen.board.mark(null);
    this.#screen.draw();
  }

  /**
   * A new question cancels the one before. A slow one clears the old marks, and shows its progress instead.
   * @template {"examine" | "explain_cell"} Op
   * @param {Op} op
   * @param {Args<Op>} args
   * @param {(reply: Reply<Op>) => void} onReply
   */
  #ask(op, args, onReply) {
    const onProgress = (/** @type {Message} */ text) => this.#show(html`<p class="note">${say(text)}</p>`, this.walk);
    this.#screen.queue.runLatest(async (signal) => {
      const reply = await this.#screen.app.engine.ask(op, args, { signal, onProgress });
      if (!signal.aborted) onReply(reply);
    });
  }
}
