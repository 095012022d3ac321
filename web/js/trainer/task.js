// The screen for a series of tasks: a lesson, drills, a rush or the player's mistakes.
// It sends each event to the engine with the session's state, and draws the update that comes back.

import { Motion } from "../board/motion.js";
import { PencilTool } from "../board/pencil.js";
import { spokenStep, stepText } from "../board/step.js";
import { BoardView } from "../board/view.js";
import { Walkthrough } from "../board/walkthrough.js";
import { dotted, say, sentenceOf, sentences, t, verbatim } from "../i18n.js";
import { Clock } from "../shell/clock.js";
import { askToPersist } from "../storage/persistence.js";
import { settings } from "../storage/settings.js";
import { Confirmation, ignoreHeldEnter } from "../ui/confirmation.js";
import { button, iconButton } from "../ui/controls.js";
import { announce, element } from "../ui/dom.js";
import { html, render } from "../ui/html.js";
import { keyName } from "../ui/keys.js";
import { Queue } from "../ui/queue.js";
import { DOUBLE, guardForAMoment } from "../ui/second-press.js";
import { addressOf, send } from "../ui/sending.js";
import { device, deviceChanged } from "./device.js";
import { modeButtons } from "./modes.js";

/** @import { Trainer } from "./trainer.js" */
/** @typedef {{text?: Node | MaybeWords, outcome?: Feedback["outcome"]}} Status The line under the board. */

const TICK = 100; // ms

export class TaskScreen {
  #root = element("div", { class: "task-view workbench" });
  #frame = element("div", { class: "frame side" });
  #buttons = element("div", { class: "actions" });
  #costlyHint = new Confirmation();
  /** @type {Status} */
  #status = {};
  /** @type {Walkthrough | null} An explanation, which takes the place of the instructions. */
  #walk = null;
  /** The clock's reading when the task appeared. Each task has a new object, so a late event can tell it is stale. */
  #task = { since: 0 };
  /** When the task appeared, in the time of events, until the player moves the cursor. */
  #shownAt = -Infinity;
  #trainer;
  #update;
  #signal;
  #clock;
  #queue;
  #board;
  #pencil;

  /**
   * @param {Trainer<any>} trainer
   * @param {TaskUpdate} update
   * @param {AbortSignal} signal Aborted when another screen of the trainer replaces this one.
   * @param {AbortSignal} visit Aborted when the player goes to another address, from where they may come back.
   */
  constructor(trainer, update, signal, visit) {
    this.#trainer = trainer;
    this.#update = update;
    this.#signal = signal;
    this.#clock = new Clock(signal);
    this.#queue = new Queue(this.#root, trainer.app.report);
    trainer.isFlagMode &&= update.view.has_flag_mode;
    trainer.page.draw(this.#root);
    this.draw();
    this.#board = new BoardView(this.#frame, {
      label: () => t("Training board"),
      onGesture: (...gesture) => this.#move(...gesture),
      settings,
      signal,
    });
    this.#pencil = new PencilTool(this.#board, {
      apply: (stroke) => this.#enqueue(() => this.#stroke(stroke())),
      onToggle: () => this.#showInstructions({}),
      isFlagMode: () => trainer.isFlagMode,
    });
    new Motion(this.#board);
    deviceChanged.listen(() => this.#draw(), signal);
    trainer.app.records.changed.listen(({ isOurs }) => isOurs || this.#catchUp(), signal);
    this.#root.addEventListener("keydown", (event) => this.#takeKey(event));
    this.#frame.addEventListener("keydown", (event) => this.#dropSecondPress(event), true);
    const timer = update.view.countdown ? setInterval(() => this.#tick(), TICK) : undefined;
    signal.addEventListener("abort", () => clearInterval(timer));
    this.#begin(update);
    this.visit(visit);
  }

  /**
   * The clock runs only while the player is here.
   * @param {AbortSignal} visit
   */
  visit(visit) {
    this.#clock.hold("away", false);
    visit.addEventListener("abort", () => this.#clock.hold("away", true));
    this.draw();
    if (!this.#update.is_solved) this.#board.focus();
  }

  draw() {
    this.#trainer.showHeader(this.#update.view.header, true);
    this.#draw();
  }

  /** Another tab may have changed the rating. */
  #catchUp() {
    return this.#enqueue(async () => {
      const { state, view } = await this.#ask("catch_up_task", { state: this.#update.state });
      this.#update = { ...this.#update, state, view };
      this.#draw();
    });
  }

  /**
   * Show a new task, and have the drills that may follow it made while the player thinks.
   * @param {TaskUpdate} update
   */
  #begin(update) {
    const { view, feedback, gauges } = update;
    const board = this.#board;
    this.#task = { since: this.#clock.now() };
    this.#trainer.showHeader(view.header, true);
    board.rings.clear();
    this.#pencil.show(null);
    this.#pencil.hold(false);
    this.#show(update);
    if (!view.countdown) guardForAMoment(this.#buttons);
    board.setCursor(0);
    board.pointOut(view.instructions);
    if (!update.is_solved) board.focus();
    this.#shownAt = performance.now();
    const lead = feedback.spoken && say(feedback.spoken);
    const left = lead && view.countdown && t("{time} left.", { time: this.#timeLeft(view.countdown) });
    announce(sentences(lead, left, spokenStep(view.instructions), ...gauges.map(sentenceOf), this.#howToPlay()));
    // If one cannot be made now, the failure shows when it is needed.
    for (const name of update.upcoming_drills) this.#ask("make_drill", { name }).catch(() => {});
  }

  /**
   * @param {TaskUpdate} update
   * @param {number} [played] The cell of a right move.
   */
  #show(update, played) {
    const { status, outcome, explanation } = update.feedback;
    const before = this.#update;
    const said = { text: status && say(status), outcome };
    this.#update = update;
    this.#board.draw(update.board, { from: played });
    if (update.is_solved) this.#pencil.hold(false);
    if (this.#pencil.hasMarks) this.#followWithPencil();
    // Only the first step of an explanation is about the wrong move itself.
    const onStep = (/** @type {Walkthrough} */ { index }) =>
      this.#setStatus(outcome === "wrong" && index ? { text: t("What the numbers do tell:") } : said);
    this.#walk = explanation.length ? new Walkthrough(this.#board, explanation, { onStep }) : null;
    if (this.#walk) this.#walk.show();
    else this.#showInstructions(said);
    const isNewlySolved = update.is_solved && (update === before || !before.is_solved);
    if (isNewlySolved)
      this.#buttons.querySelector(/** @type {"button"} */ (":scope > :is(button, a):last-child"))?.focus();
    if (update.view.buttons.length > (isNewlySolved ? 0 : before.view.buttons.length)) guardForAMoment(this.#buttons);
  }

  #followWithPencil() {
    if (this.#update.is_solved) this.#pencil.show(null);
    else this.#enqueue(() => this.#pencil.strokeOnPicture(this.#trainer.app.engine, {}).then(() => this.#draw()));
  }

  /** @param {Stroke} stroke */
  async #stroke(stroke) {
    await this.#pencil.strokeOnPicture(this.#trainer.app.engine, stroke);
    this.#showInstructions({});
  }

  /** @param {Status} status */
  #showInstructions(status) {
    const { view, is_solved } = this.#update;
    this.#walk = null;
    this.#board.mark(is_solved ? null : view.instructions);
    this.#setStatus(status);
  }

  /** @param {Status} status */
  #setStatus(status) {
    this.#status = status;
    this.#costlyHint.reset();
    this.#draw();
  }

  #draw() {
    const { view, gauges, is_solved } = this.#update;
    const { text, outcome } = this.#status;
    const hadFocus = this.#buttons.contains(document.activeElement);
    const words = is_solved
      ? view.notes.map((note) => html`<p>${say(note)}</p>`)
      : stepText(this.#board, view.instructions);
    const howToPlay = html`<p class="note">${this.#howToPlay()}</p>`;
    const strip = !this.#walk && this.#pencil?.strip();
    const screen = html`
      <div class="top">
        <div class="bar">${this.#bar(view)}</div>
        <span class="gauges">${gauges.length > 0 && dotted(...gauges.map(say))}</span>
      </div>
      <div class="table">${this.#frame}</div>
      <div class="caption-box" tabindex="0" role="group" aria-label=${t("What to do")}>
        <p class="status ${outcome}">${text}</p>
        ${strip}
        <div class="words">${this.#walk?.text ?? words}${!is_solved && !this.#pencil?.isOn && howToPlay}</div>
      </div>
      ${this.#buttons}
    `;
    render(screen, this.#root);
    render(this.#controls(view), this.#buttons);
    if (hadFocus && !this.#buttons.contains(document.activeElement))
      this.#buttons.querySelector(/** @type {"button"} */ ("button:enabled, a"))?.focus();
  }

  /** @param {TaskView} view */
  #bar({ caption, dots, countdown, rating_change: change, share_title }) {
    const label = caption && say(caption);
    const dot = (/** @type {boolean} */ isReached) => html`<i class=${isReached && "reached"}></i>`;
    if (dots) return html`<span class="dots" role="img" aria-label=${label}>${dots.map(dot)}</span>`;
    return html`
      ${countdown && html`<b role="timer">${this.#timeLeft(countdown)}</b>`}
      ${label && html`<span>${label}</span>`}
      ${change > 0 && html`<b class="right">${t("+{change}", { change })}</b>`}
      ${change < 0 && html`<b class="wrong">${t("−{change}", { change: -change })}</b>`}
      ${share_title && iconButton("share", t("Share this drill"), () => this.#share(say(share_title)))}
    `;
  }

  /**
   * Hint and Next keep to opposite ends, so that neither appears where the other was just pressed.
   * @param {TaskView} view
   */
  #controls({ has_hint, has_pencil, has_flag_mode, has_why, buttons }) {
    const { is_solved, feedback } = this.#update;
    const walk = this.#walk;
    const isPlaying = !is_solved && !walk;
    const retry = () => {
      this.#showInstructions({});
      this.#board.focus();
    };
    const hint = html`<button type="button" class="hint" @keydown=${ignoreHeldEnter}
      @click=${(/** @type {MouseEvent} */ event) => this.#hint(event)}>${t("Hint")}</button>`;
    const go = (/** @type {TrainerLink} */ to) =>
      to.page === "next" ? this.#enqueue(() => this.#next()) : this.#trainer.go(to);
    return html`
      ${walk?.controls}
      ${walk && !is_solved && button(feedback.outcome === "wrong" ? t("Try again") : t("Try it"), retry)}
      ${isPlaying && has_hint && hint}
      ${isPlaying && has_flag_mode && modeButtons(this.#trainer, this.#pencil, () => this.#draw())}
      ${isPlaying && has_pencil && this.#pencil?.button()}
      ${!walk && is_solved && has_why && button(t("Why?"), () => this.#explainAnswer())}
      ${buttons.map((each) => this.#trainer.button(each, go))}
    `;
  }

  #howToPlay() {
    return say(this.#update.how_to_play[this.#trainer.isFlagMode ? "flag" : "shovel"][device]);
  }

  /** @param {Countdown} countdown */
  #timeLeft({ ends }) {
    const left = Math.max(Math.ceil((ends - this.#clock.now()) / 1000), 0);
    const seconds = verbatim(String(left % 60).padStart(2, "0"));
    return t("{minutes}:{seconds}", { minutes: Math.floor(left / 60), seconds });
  }

  #tick() {
    const { countdown } = this.#update.view;
    if (this.#clock.heldBy("away")) return;
    if (countdown && this.#clock.now() >= countdown.ends) this.#trainer.go(countdown.leads_to);
    else this.#draw();
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   * @param {number} timeStamp
   * @param {Phase} phase
   */
  #move(gesture, cell, timeStamp, phase) {
    if (this.#pencil.isOn) return this.#pencil.press(gesture, cell, phase);
    const time = Math.max(this.#clock.at(timeStamp) - this.#task.since, 0);
    return this.#enqueue(async () => {
      if (phase === "back") return this.#board.draw(this.#update.board);
      const press = { gesture, phase, cell, time, flag_mode: this.#trainer.isFlagMode };
      const update = await this.#ask("task_move", { state: this.#update.state, ...press });
      if (!update || phase === "down") return update && this.#board.draw(update.board);
      await this.#follow(update, update.feedback.outcome === "right" ? cell : undefined);
      if (update.feedback.outcome === "wrong") this.#board.point(cell);
      if (update.view.goes_on) await this.#next();
    });
  }

  /** @param {MouseEvent | KeyboardEvent} event */
  #hint(event) {
    return this.#enqueue(async () => {
      const { state, view, is_solved } = this.#update;
      if (is_solved) return;
      if (!view.hint_warning || this.#costlyHint.confirms(event))
        return this.#follow(await this.#ask("task_hint", { state, time: this.#clock.now() - this.#task.since }));
      this.#status = { text: say(view.hint_warning) };
      this.#draw();
      announce(say(view.hint_warning));
    });
  }

  #explainAnswer() {
    return this.#enqueue(async () => this.#follow(await this.#ask("explain_task", { state: this.#update.state })));
  }

  async #next() {
    this.#begin(await this.#ask("next_task", { state: this.#update.state }));
  }

  /**
   * Store an update's record, then show the update and say it.
   * @param {TaskUpdate} update
   * @param {number} [played] The cell of a right move.
   */
  async #follow(update, played) {
    if (update.record) {
      askToPersist();
      await this.#trainer.app.records.addTraining(update.record, update.replaces ? [update.replaces] : []);
      this.#signal.throwIfAborted();
    }
    this.#show(update, played);
    const { spoken } = update.feedback;
    const cell = played !== undefined && sentenceOf(this.#board.describe(played));
    announce(sentences(cell, spoken && say(spoken), this.#walk?.spoken));
  }

  /** @param {Words} title */
  async #share(title) {
    const outcome = element("span");
    await send({ title, text: title, url: addressOf(`drill/${this.#update.view.header.name}`) }, outcome);
    if (!outcome.textContent) return;
    this.#setStatus({ ...this.#status, text: outcome });
    outcome.querySelector("textarea")?.select();
    announce(verbatim(outcome.textContent));
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (this.#update.view.has_pencil && !this.#update.is_solved) this.#pencil.takeKey(event);
    if (keyName(event) !== "h" || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (this.#walk && !this.#walk.isAtEnd) this.#walk.go(this.#walk.index + 1);
    else if (!this.#walk && this.#update.view.has_hint) this.#hint(event);
  }

  /**
   * The key that pressed Next may come twice, and by then the new board has the focus.
   * @param {KeyboardEvent} event
   */
  #dropSecondPress(event) {
    if (event.key !== "Enter" && event.key !== " ") this.#shownAt = -Infinity;
    else if (event.timeStamp - this.#shownAt < DOUBLE) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /**
   * Events are handled one at a time, in order. One that was meant for an earlier task is dropped.
   * @param {() => Promise<unknown>} work
   */
  #enqueue(work) {
    const task = this.#task;
    return this.#queue.run(async () => task === this.#task && this.#trainer.page.attempt(work));
  }

  /**
   * This throws if the player has left the screen by the time the engine replies.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Args<Op>} args
   */
  async #ask(op, args) {
    const reply = await this.#trainer.app.engine.ask(op, args, { signal: this.#signal });
    this.#signal.throwIfAborted();
    return reply;
  }
}
