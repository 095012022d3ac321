// A puzzle on its board. Each event goes to the engine, which stores the puzzle, and the update that comes back is drawn.

import { Motion } from "../board/motion.js";
import { PencilTool } from "../board/pencil.js";
import { BoardView } from "../board/view.js";
import { Walkthrough } from "../board/walkthrough.js";
import { localDate } from "../engine/client.js";
import { dotted, say, sentenceOf, sentences, t } from "../i18n.js";
import { askToPersist } from "../storage/persistence.js";
import { settings } from "../storage/settings.js";
import { device, deviceChanged } from "../trainer/device.js";
import { modeButtons } from "../trainer/modes.js";
import { Confirmation, ignoreHeldEnter } from "../ui/confirmation.js";
import { button, icon } from "../ui/controls.js";
import { dayWords } from "../ui/days.js";
import { announce, element } from "../ui/dom.js";
import { html, render } from "../ui/html.js";
import { keyName } from "../ui/keys.js";
import { Queue } from "../ui/queue.js";
import { randomHex } from "../ui/random.js";
import { guardForAMoment } from "../ui/second-press.js";
import { resultButtons, resultText } from "./result.js";
import { PuzzleTimer } from "./timer.js";

const RULES = () => t("Open every safe cell. Only a move that you can prove is accepted: a guess is a slip.");

export class PuzzleScreen {
  #root = element("div", { class: "puzzle-view task-view workbench" });
  #frame = element("div", { class: "frame side" });
  #shareStatus = element("p", { class: "note", role: "status" });
  #costlyHint = new Confirmation();
  /** @type {MaybeWords} */
  #status = null;
  /** @type {Walkthrough | null} A hint, or the layout that goes against a slip. */
  #walk = null;
  #date = localDate();
  #place;
  #update;
  #signal;
  #timer;
  #queue;
  #board;
  #pencil;

  /**
   * @param {import("./puzzle.js").PuzzlePlace} place
   * @param {PuzzleUpdate} update
   * @param {AbortSignal} signal Aborted when the player goes to another address.
   */
  constructor(place, update, signal) {
    this.#place = place;
    this.#update = update;
    this.#signal = signal;
    this.#timer = new PuzzleTimer(update.link, signal);
    this.#queue = new Queue(this.#root, (error) => place.page.complain(error));
    this.#head();
    place.page.draw(this.#root);
    render(this.#layout(), this.#root);
    this.#board = new BoardView(this.#frame, {
      label: () => t("Puzzle board"),
      onGesture: (...gesture) => this.#move(...gesture),
      settings: Object.create(settings, { flag_on_press: { value: false } }),
      signal,
    });
    this.#pencil = new PencilTool(this.#board, {
      apply: (stroke) => this.#send("pencil_in_puzzle", () => ({ stroke: stroke(), elapsed: this.#elapsed })),
      onToggle: () => this.#dismiss(),
      isFlagMode: () => place.isFlagMode,
    });
    new Motion(this.#board);
    deviceChanged.listen(() => this.draw(), signal);
    addEventListener("keydown", (event) => this.#takeKey(event), { signal });
    addEventListener("keydown", (event) => this.#takeEscape(event), { signal, capture: true });
    addEventListener("focus", () => this.#catchUp(), { signal });
    place.app.records.changed.listen(({ isOurs }) => isOurs || this.#catchUp(), signal);
    const watch = setInterval(() => this.#followDate(), 1000);
    signal.addEventListener("abort", () => clearInterval(watch));
    this.#show(update);
    if (update.result) return;
    this.#board.focus();
    announce(sentences(this.#status, RULES(), sentenceOf(update.mines_left), this.#howToPlay));
  }

  draw() {
    const hadFocus = this.#root.contains(document.activeElement);
    this.#head();
    render(this.#layout(this.#caption(), this.#buttons()), this.#root);
    if (hadFocus && !(this.#root.contains(document.activeElement) && !document.activeElement?.matches(":disabled")))
      this.#board.focus();
  }

  #head() {
    const { day, title, about } = this.#update;
    const heading = day
      ? dayWords(day, { weekday: "long", month: "short", day: "numeric", year: "numeric" })
      : say(title);
    this.#place.page.head({ title: heading, note: say(about), up: "puzzles", returns: true, hasBoard: true });
  }

  /**
   * @param {unknown} [caption]
   * @param {unknown} [buttons]
   */
  #layout(caption, buttons) {
    const { tally, mines_left, result } = this.#update;
    return html`
      <div class="top">
        <div class="bar">${result ? t("Solved!") : say(tally)}</div>
        <span class="gauges">${!result && say(mines_left)}</span>
      </div>
      <div class="table">${this.#frame}</div>
      <div class="caption-box" tabindex="0" role="group" aria-label=${t("What to do")}>${caption}</div>
      <div class="actions">${buttons}</div>
    `;
  }

  #caption() {
    const { result, is_slip } = this.#update;
    const { records, puzzleSaves, places } = this.#place.app;
    const isUnsaved = puzzleSaves.hasUnsaved || records.hasUnsaved("training");
    const unsaved =
      isUnsaved &&
      html`<p class="note caution">${t("Your progress cannot be saved, so it lasts only for this visit.")}</p>`;
    if (result) return [resultText(result), this.#shareStatus, unsaved];
    const status = html`<p class="status ${is_slip && this.#walk && "wrong"}">${this.#status}</p>`;
    if (this.#walk) return [status, this.#walk.text];
    const otherDay = html`<div class="line-with-button">
      <p>${t("This is not today’s puzzle.")}</p>${button(t("Today’s"), () => places.go("puzzle"))}
    </div>`;
    const rules = html`<p>${RULES()}</p><p class="note">${this.#howToPlay}</p>`;
    const isOtherDay = this.#update.day && this.#update.day !== this.#date;
    return [unsaved, status, this.#pencil.strip() ?? [isOtherDay && otherDay, rules]];
  }

  #buttons() {
    const [{ result, link }, walk] = [this.#update, this.#walk];
    if (result) return resultButtons(result, link, this.#shareStatus, () => this.#send("solve_again", () => ({})));
    if (walk) return [walk.controls, button(t("Back to the puzzle"), () => this.#dismiss())];
    return html`
      <button type="button" class="tool" title=${t("Hint (H)")} @keydown=${ignoreHeldEnter}
        @click=${(/** @type {MouseEvent} */ press) => this.#hint(press)}>${icon("hint")}<span>${t("Hint")}</span></button>
      ${modeButtons(this.#place, this.#pencil, () => this.draw())}${this.#pencil.button()}
    `;
  }

  get #howToPlay() {
    return say(this.#update.how_to_play[this.#place.isFlagMode ? "flag" : "shovel"][device]);
  }

  get #elapsed() {
    return this.#timer.at(performance.now());
  }

  /** @param {PuzzleUpdate} update */
  #show(update) {
    const { result, explanation, is_slip, status, played } = update;
    const [board, isNewResult] = [this.#board, result && !this.#update.result];
    this.#update = update;
    this.#timer.follow(update);
    board.draw(update.board, { from: played ?? undefined });
    board.mark(null);
    this.#pencil.show(update.sketch);
    if (result) this.#pencil.hold(false);
    this.#status = status && say(status);
    this.#costlyHint.reset();
    this.#walk = explanation.length ? new Walkthrough(board, explanation, { hasLead: !is_slip }) : null;
    this.draw();
    this.#walk?.show();
    // Other buttons have come where a playing hand may land.
    if (isNewResult || this.#walk) guardForAMoment(this.#root);
    if (isNewResult) askToPersist();
  }

  /** Put away a hint or a slip. */
  #dismiss() {
    this.#walk = this.#status = null;
    this.#costlyHint.reset();
    this.#board.mark(null);
    this.draw();
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   * @param {number} timeStamp
   * @param {Phase} phase
   */
  #move(gesture, cell, timeStamp, phase) {
    if (this.#update.result) return;
    if (this.#pencil.isOn) return this.#pencil.press(gesture, cell, phase);
    if (phase === "down" || phase === "back") return;
    const press = { gesture, phase, cell, flag_mode: this.#place.isFlagMode, entropy: randomHex() };
    return this.#send("puzzle_move", () => ({ ...press, elapsed: this.#timer.at(timeStamp) }));
  }

  /** @param {MouseEvent | KeyboardEvent} press */
  #hint(press) {
    const { hint_warning } = this.#update;
    if (!hint_warning || this.#costlyHint.confirms(press))
      return this.#send("puzzle_hint", () => ({ elapsed: this.#elapsed }));
    this.#status = say(hint_warning);
    this.draw();
    announce(this.#status);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (this.#update.result || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const walk = this.#update.is_slip ? null : this.#walk;
    this.#pencil.takeKey(event);
    if (keyName(event) === "s") announce(dotted(say(this.#update.mines_left), say(this.#update.tally)));
    else if (keyName(event) !== "h") return;
    else if (!walk) this.#hint(event);
    else if (!walk.isAtEnd) walk.go(walk.index + 1);
  }

  /**
   * Escape leaves the puzzle only when there is nothing to put away.
   * @param {KeyboardEvent} event
   */
  #takeEscape(event) {
    if (event.key !== "Escape" || !(this.#walk || this.#pencil.isOn)) return;
    event.stopPropagation();
    if (this.#walk) this.#dismiss();
    else this.#pencil.toggle();
  }

  /** Another tab may have gone on with this puzzle. */
  #catchUp() {
    const { app } = this.#place;
    return this.#enqueue(async () => {
      const stored = await app.engine.ask("open_puzzle", { address: this.#update.link, entropy: "" });
      const seen = (/** @type {PuzzleUpdate} */ { board, sketch, tally, result }) =>
        JSON.stringify(result ? board : [board, sketch, tally]);
      if (stored !== "calendar" && !this.#signal.aborted && seen(stored) !== seen(this.#update)) this.#show(stored);
    });
  }

  /** After midnight, `#puzzle` names another puzzle, so this one gets its own address. */
  #followDate() {
    if (this.#date === localDate()) return;
    this.#date = localDate();
    this.#place.page.showAddress(this.#update.link);
    this.draw();
  }

  /**
   * An event is carried out even if the player has left meanwhile, so that no move is lost.
   * @template {"puzzle_move" | "puzzle_hint" | "pencil_in_puzzle" | "solve_again"} Op
   * @param {Op} op
   * @param {() => Omit<Args<Op>, "link">} args They are read when its turn comes.
   */
  #send(op, args) {
    return this.#enqueue(async () => {
      const request = /** @type {Args<Op>} */ ({ ...args(), link: this.#update.link });
      /** @type {PuzzleUpdate | null} */
      const update = await this.#place.app.engine.ask(op, request);
      if (!update || this.#signal.aborted) return;
      this.#show(update);
      if (update.spoken || this.#walk) announce(sentences(update.spoken && say(update.spoken), this.#walk?.spoken));
    });
  }

  /** @param {() => Promise<unknown>} work */
  #enqueue(work) {
    return this.#queue.run(() => this.#place.page.attempt(work));
  }
}
