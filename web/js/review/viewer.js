// One game in Review: its board and its timeline, what was certain at each moment and why, its report, and the proof
// of its board.

import { spokenStep, stepText } from "../board/step.js";
import { BoardView } from "../board/view.js";
import { Walkthrough } from "../board/walkthrough.js";
import { dotted, inContext, numeral, say, sentences, t } from "../i18n.js";
import { deleteImported } from "../storage/imported.js";
import { settings } from "../storage/settings.js";
import { button, icon, iconButton, primaryButton } from "../ui/controls.js";
import { choose } from "../ui/dialog.js";
import { announce, element } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { html, render } from "../ui/html.js";
import { lessonLink } from "../ui/lesson-link.js";
import { Queue } from "../ui/queue.js";
import { randomHex } from "../ui/random.js";
import { segments } from "../ui/segments.js";
import { Player } from "./player.js";
import { drawPointer } from "./pointer.js";
import { Report } from "./report.js";
import { hardStepButtons, momentButtons, timeline } from "./timeline.js";

/** @typedef {ReviewedGame["kind"]} Kind */

export class Viewer {
  #root = element("div", { class: "review-layout workbench" });
  #gauges = element("div", { class: "gauges" });
  #frame = element("div", { class: "frame side" });
  /** @type {Partial<Record<Kind, Player>>} Each is made when it is first wanted. */
  #players = {};
  /** @type {Kind} */
  #kind;
  /** @type {Step[]} What was certain at this frame, and then why. It is empty until the engine has found it. */
  #certain = [];
  /** @type {Walkthrough | null} An argument, which takes the place of the rest of the words. */
  #walk = null;
  #closing = new AbortController();
  #visit = AbortSignal.abort();
  #app;
  #page;
  #game;
  #board;
  #queue;
  #report;

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   * @param {ReviewedGame} game
   */
  constructor(app, page, game) {
    this.#app = app;
    this.#page = page;
    this.#game = game;
    this.#kind = game.kind;
    this.#queue = new Queue(this.#root, (error) => page.complain(error));
    this.#board = new BoardView(this.#frame, {
      label: () => t("Review board"),
      onGesture: (_gesture, cell, _time, phase) => (phase === "whole" || phase === "up") && this.#explain(cell),
      settings,
      signal: this.#closing.signal,
    });
    this.#report = new Report(game.imported, {
      toMove: (frame) => this.#jump("replay", (player) => player.seek(frame)),
      toTime: (time) =>
        this.#jump("replay", (player) =>
          player.seek(player.playback.frames.findLastIndex((each) => each.time <= time)),
        ),
      toZini: () => this.#jump("zini", (player) => player.play()),
      exportGame: game.can_export && (() => page.attempt(() => this.#export())),
      deleteGame: () => page.attempt(() => this.#delete()),
    });
    this.#board.camera.laid.listen(() => this.#visit.aborted || this.draw());
  }

  /** @param {AbortSignal} signal Aborted when the player goes elsewhere. They may come back. */
  async visit(signal) {
    this.#visit = signal;
    signal.addEventListener("abort", () => {
      this.#player?.stop();
      this.#queue.abortLatest();
    });
    const isFirst = !this.#players[this.#kind];
    await this.#choose(this.#kind, this.#game.frame);
    if (!this.#report.found) this.#findReport();
    if (!isFirst) return;
    this.#root.querySelector(/** @type {"button"} */ (".playback-controls button + button"))?.focus();
    // Someone who chose to watch a friend's game need not press Play as well.
    if (this.#game.is_shared && this.#kind === "replay" && !this.#game.frame) this.#player?.play();
  }

  close() {
    this.#closing.abort();
  }

  draw() {
    const [player, game] = [this.#player, this.#game];
    if (!player) return;
    const heading = { title: say(game.title), note: say(player.playback.summary), hasBoard: true };
    this.#page.head({ ...heading, up: game.up, returns: true });
    const [isProof, walk] = [this.#kind === "proof", this.#walk];
    const [lead, hadFocus] = [this.#certain[0] ?? player.shown.step, this.#root.contains(document.activeElement)];
    const why = this.#certain.length > 1 && primaryButton(t("Why?"), () => this.#walkThrough(this.#certain.slice(1)));
    const hardSteps = isProof && hardStepButtons(player);
    const invitation = isProof
      ? hardSteps && t("A hard step needs more than one number.")
      : !walk && lead && t("Choose a cell to see why.");
    const screen = html`
      <div class="top">${this.#kinds()}${this.#gameButtons()}</div>
      ${this.#gauges}
      <div class="table">${this.#frame}</div>
      <div class="caption-box" tabindex="0" role="group" aria-label=${t("What was certain")}>
        ${walk?.text ?? html`<p class="status">${this.#caption(player)}</p>${lead && stepText(this.#board, lead, { extra: lessonLink(lead) })}`}
        ${invitation && html`<p class="note invitation">${invitation}</p>`}
      </div>
      <div class="actions jumps">
        ${this.#fitButton()}${this.#report.button()}
        ${walk?.controls ?? (isProof ? hardSteps : html`${momentButtons(player)}<span class="why">${why}</span>`)}
      </div>
      ${timeline(player, this.#position(player))}
    `;
    this.#root.classList.toggle("quiet-mines", !(walk || isProof));
    render(screen, this.#root);
    this.#report.draw();
    this.#page.draw([this.#report.lead, this.#root, this.#report.rest]);
    this.#drawTime();
    if (hadFocus && !this.#root.contains(document.activeElement))
      this.#root.querySelector(/** @type {"button"} */ (".jumps .primary, .track input"))?.focus();
  }

  /** All that changes between two frames. */
  #drawTime() {
    const player = this.#player;
    if (!player) return;
    const clock = html`<span><span class="unseen">${t("Seconds")}</span>${numeral(player.time / 1000, 1)}${icon("clock")}</span>`;
    const counter = html`<span>${icon("mine")}<span class="unseen">${t("Mines left")}</span>${numeral(player.shown.mines_left)}</span>`;
    render([counter, this.#kind === "replay" && clock], this.#gauges);
    drawPointer(this.#board, player);
    if (this.#kind === "replay") this.#report.showTime(player.time);
  }

  /**
   * Go from the report back up to the board.
   * @param {Kind} kind
   * @param {(player: Player) => void} action
   */
  #jump(kind, action) {
    return this.#page.attempt(async () => {
      if (kind !== this.#kind) await this.#choose(kind);
      action(/** @type {Player} */ (this.#player));
      this.#root.querySelector(/** @type {"input"} */ (".track input"))?.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  }

  async #export() {
    const { name, hexadecimal } = await this.#app.engine.ask("export_evf", { save: this.#game.save });
    const bytes = Uint8Array.from(hexadecimal.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
    download(name, [bytes], "application/octet-stream");
  }

  async #delete() {
    const warning = t("This imported game will be deleted from this browser. Your file stays as it is.");
    if (!(await choose(t("Delete this game"), [warning], { remove: t("Delete it") }))) return;
    await deleteImported(this.#app, [this.#game.save.id]);
    this.#app.places.go("statistics/imported", { replace: true });
  }

  get #player() {
    return this.#players[this.#kind];
  }

  #kinds() {
    /** @type {[Kind, Words][]} */
    const kinds = [["replay", inContext("in Review", "Game")]];
    if (this.#kind === "zini") kinds.push(["zini", t("ZiNi")]);
    else if (this.#game.has_proof) kinds.push(["proof", t("Proof")]);
    const choose = (/** @type {Kind} */ kind) => this.#page.attempt(() => this.#choose(kind));
    return kinds.length > 1 && segments(t("What to review"), kinds, this.#kind, choose);
  }

  #fitButton() {
    const { camera } = this.#board;
    const toggle = () => camera.toggleWhole();
    return (
      this.#board.width > 0 &&
      camera.canFit &&
      html`<button type="button" class="icon-button" aria-label=${t("Fit")} title=${t("Show the whole board (Z)")}
        aria-pressed=${String(camera.zoom.whole)} @click=${toggle}>${icon("fit")}</button>`
    );
  }

  #gameButtons() {
    const { starter, screens } = this.#app;
    const { save, is_shared } = this.#game;
    if (is_shared) return primaryButton(t("Race it"), () => starter.retry(save, "other"));
    return [
      button(t("Play again"), () => this.#page.attempt(() => starter.playAgain(save))),
      iconButton("share", t("Share"), () => screens.open("share", save)),
    ];
  }

  /** @param {Player} player */
  #position({ frame, last, time }, withTime = true) {
    if (this.#kind === "proof") return t("Step {number} of {total}", { number: frame + 1, total: last + 1 });
    const move = frame < last && t("Move {number} of {total}", { number: frame + 1, total: last });
    return dotted(move, withTime && this.#kind === "replay" && t("{seconds:.1f} s", { seconds: time / 1000 }));
  }

  /**
   * Where the player is, and what is notable there. The board shows the move, so only a screen reader is told of it.
   * @param {Player} player
   */
  #caption(player, isSpoken = false) {
    const { caption, cell } = player.shown;
    const notes = player.playback.moments?.notes[player.frame]?.map(say) ?? [];
    if (this.#kind === "proof") return sentences(...notes);
    const move = caption && (isSpoken || cell === undefined || this.#kind === "zini") && say(caption);
    return dotted(this.#position(player, isSpoken), sentences(move, ...notes));
  }

  /**
   * @param {Kind} kind
   * @param {number} [frame] Where to begin, if it has not been shown before.
   */
  async #choose(kind, frame = 0) {
    this.#player?.stop();
    const isNew = !this.#players[kind];
    if (isNew) await this.#load(kind, frame);
    this.#kind = kind;
    this.#showFrame();
    if (isNew) this.#board.revealCursor(this.#player?.shown.cell);
  }

  /**
   * @param {Kind} kind
   * @param {number} frame
   */
  async #load(kind, frame) {
    const [{ engine, queue, game }, signal] = [this.#app, this.#visit];
    const { save, imported } = this.#game;
    const playback = await (kind === "replay"
      ? engine.ask("replay", { save, imported }, { signal })
      : engine.ask(kind === "zini" ? "zini_solution" : kind, { save }, { signal }));
    const { board } = playback;
    signal.throwIfAborted();
    // A review gives the board away, so that is stored before anything is shown.
    if (board) await queue.run(() => game.insist("mark_seen", { board, game_id: randomHex() }));
    signal.throwIfAborted();
    if (kind === "replay") playback.moments = this.#report.found?.moments ?? null;
    this.#players[kind] ??= new Player(
      playback,
      frame,
      () => this.#showFrame(),
      () => this.#drawTime(),
    );
  }

  /** It arrives while the game is already on show. */
  #findReport() {
    const [report, { save, imported }, signal] = [this.#report, this.#game, this.#visit];
    const onProgress = (/** @type {Message} */ progress) => {
      report.progress = progress;
      report.draw();
    };
    this.#page.attempt(async () => {
      report.found = await this.#app.engine.ask("report", { save, imported }, { onProgress, signal });
      this.#players.replay?.learn(report.found.moments);
      if (!signal.aborted) this.draw();
    });
  }

  #showFrame() {
    const player = /** @type {Player} */ (this.#player);
    const [{ frame, playing, shown }, board, { save, address }] = [player, this.#board, this.#game];
    [this.#certain, this.#walk] = [[], null];
    this.#queue.abortLatest();
    this.draw();
    board.draw({ ...player.playback, state: shown.state, picture: player.picture() });
    if (!playing) this.#page.showAddress(`${address}${this.#kind === "replay" ? "" : `/${this.#kind}`}/${frame}`);
    if (shown.step) {
      board.pointOut(shown.step);
      return announce(sentences(this.#caption(player), spokenStep(shown.step)));
    }
    board.markAround({ marks: shown.cell === undefined ? {} : { played: [shown.cell] } }, shown.cell);
    if (playing) return;
    if (this.#kind === "zini") return announce(this.#caption(player, true));
    this.#queue.runLatest(async (signal) => {
      const certain = await this.#app.engine.ask("certain_at", { save, frame }, { signal });
      signal.throwIfAborted();
      this.#certain = certain;
      this.#showCertain();
    });
  }

  #showCertain() {
    const [player, [lead]] = [/** @type {Player} */ (this.#player), this.#certain];
    this.#walk = null;
    this.draw();
    if (lead) this.#board.markAround(lead, player.shown.cell);
    announce(sentences(this.#caption(player, true), lead && spokenStep(lead)));
  }

  /** @param {number} cell */
  async #explain(cell) {
    const player = this.#player;
    if (this.#kind !== "replay" || !player) return;
    if (player.playing) player.pause();
    await this.#queue.drained;
    await this.#queue.runLatest(async (signal) => {
      const steps = await this.#app.engine.ask(
        "explain_at",
        { save: this.#game.save, frame: player.frame, cell },
        { signal },
      );
      signal.throwIfAborted();
      if (steps.length) this.#walkThrough(steps);
      else if (this.#walk) this.#showCertain();
    });
  }

  /** @param {Step[]} steps */
  #walkThrough(steps) {
    const walk = new Walkthrough(this.#board, steps, { extra: lessonLink, onDone: () => this.#showCertain() });
    this.#walk = walk;
    this.draw();
    walk.go(0);
  }
}
