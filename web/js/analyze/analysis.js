// Analyze: a position that is pasted, dropped or painted, and what the engine finds in it.

import { PencilTool } from "../board/pencil.js";
import { followStrokes } from "../board/strokes.js";
import { BoardView } from "../board/view.js";
import { SYMBOLS } from "../generated/constants.js";
import { inContext, say, t } from "../i18n.js";
import { takeSharedPicture, takeWaitingPicture } from "../platform/pictures.js";
import { reviewFiles } from "../platform/replays.js";
import { settings } from "../storage/settings.js";
import { button, iconButton, linkButton, primaryButton, reviewAddress } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { announce, element } from "../ui/dom.js";
import { typedIn } from "../ui/form.js";
import { html, live, render } from "../ui/html.js";
import { keyName } from "../ui/keys.js";
import { Queue } from "../ui/queue.js";
import { blankDraft, Drafts } from "./drafts.js";
import { Findings } from "./findings.js";
import { ASK, KEYS, PENCIL, palette } from "./palette.js";
import { ScreenshotPanel } from "./screenshot.js";
import { offerCopies, positionField, readDraft, takePastesAndDrops } from "./transfer.js";

const drafts = new Drafts();

const isBlank = () => drafts.current.picture === blankDraft(drafts.current).picture;

/** @param {Draft} draft */
const sizeTexts = ({ width, height, mines }) => ({ width: `${width}`, height: `${height}`, mines: `${mines ?? ""}` });

/** A blank board is there to be painted, and any other to be asked about. */
const usualTool = () => (isBlank() ? "1" : ASK);

export class Analysis {
  #root = element("div", { class: "analysis-layout workbench" });
  #frame = element("div", { class: "frame side" });
  queue = new Queue(this.#root, (error) => this.page.complain(error));
  /** A mark does not wait for slow findings. */
  #pencilQueue = new Queue(this.#frame, (error) => this.page.complain(error));
  #findings = new Findings(this);
  #screenshot = new ScreenshotPanel(this);
  /** @type {{text: Words, stop: AbortController} | null} A picture is being read. */
  #reading = null;
  #tool = usualTool();
  /** The text in the fields for the size, which may differ from the draft while it is typed. */
  #typed = sizeTexts(drafts.current);

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    this.app = app;
    this.page = page;
    this.board = new BoardView(this.#frame, {
      label: () => t("Analysis board"),
      onGesture: (gesture, cell, _, phase) => this.#press(gesture, cell, phase),
      typing: {
        takes: (key) => Object.hasOwn(KEYS, key) && !this.pencil.isOn,
        onKey: (key, cell) => this.write(cell, KEYS[key]),
      },
      // The player can change the other settings while this board lasts.
      settings: Object.create(settings, { flag_on_press: { value: false } }),
    });
    this.pencil = new PencilTool(this.board, {
      apply: (stroke) => this.#pencilQueue.run(() => this.#stroke(stroke())),
      onToggle: () => this.#choose(this.pencil.isOn ? PENCIL : ASK),
    });
    this.#frame.addEventListener("keydown", (event) => this.pencil.takeKey(event));
    let stroke = {};
    /** @type {import("../board/strokes.js").OnStroke} */
    const drag = (cells, isFirst) => {
      if (isFirst) stroke = {};
      if (this.#isPainting) this.#edit(() => drafts.paint(cells, this.#tool, stroke));
    };
    followStrokes(this.board, drag);
    page.draw(this.#root);
  }

  /** @type {Place["show"]} */
  async show(address, { signal, isSame }) {
    takePastesAndDrops(this.page, this.open, signal);
    addEventListener("keydown", (event) => this.#undoByKey(event), { signal });
    signal.addEventListener("abort", () => {
      this.queue.abortLatest();
      this.#reading?.stop.abort();
    });
    const isLink = !isSame && /^analyze\/./.test(address);
    const before = drafts.current;
    this.draw();
    try {
      const picture = address === "analyze/shared" ? await takeSharedPicture() : takeWaitingPicture();
      if (picture || isLink) await this.open(picture ?? `#${address}`);
    } finally {
      if (drafts.current === before) this.#showDraft();
    }
  }

  get draft() {
    return drafts.current;
  }

  /** @param {string | Blob} source */
  open = async (source) => {
    this.#reading?.stop.abort();
    this.#screenshot.forgetMissed();
    const draft = await readDraft(this.app.engine, source);
    if (draft === "picture") await this.#screenshot.open(/** @type {Blob} */ (source));
    else if (draft === "replay") reviewFiles(this.app, [/** @type {File} */ (source)]);
    else this.take(draft);
  };

  /**
   * Show the progress of slow work that makes a draft. If the work fails, the position on the board stays.
   * @param {(options: JobOptions) => Promise<Draft>} work
   */
  async bringIn(work) {
    this.#reading?.stop.abort();
    const reading = { text: t("Reading the picture…"), stop: new AbortController() };
    const { signal } = reading.stop;
    this.#reading = reading;
    const onProgress = (/** @type {Message} */ text) => {
      if (say(text) === reading.text) return;
      reading.text = say(text);
      this.draw();
    };
    this.draw();
    announce(reading.text);
    try {
      const draft = await work({ signal, onProgress });
      signal.throwIfAborted();
      this.#screenshot.forgetMissed();
      this.take(draft);
    } finally {
      if (this.#reading === reading) this.#reading = null;
      this.draw();
    }
  }

  /** @param {Draft} draft */
  take(draft) {
    const { board } = this;
    this.pencil.show(null);
    this.#edit(() => drafts.set(draft));
    this.#choose(usualTool());
    board.revealCursor(Math.max(draft.picture.search(/[1-8]/), 0));
    if (board.root.contains(document.activeElement)) board.focus();
  }

  draw() {
    const { caption, walk } = this.#findings;
    const lastLoss = isBlank() && this.app.screen.stats?.last_loss;
    this.page.head({ title: t("Analyze"), hasBoard: true });
    const focused = this.#root.contains(document.activeElement) && document.activeElement;
    const clear = () => {
      this.#edit(() => drafts.set(blankDraft(drafts.current)));
      this.#choose(usualTool());
    };
    const share = async () => offerCopies(await this.#export());
    const screen = html`
      ${positionField(this.page, this.open)}
      <div class="table">${this.#frame}</div>
      <div class="findings caption-box" tabindex="0" role="region" aria-label=${t("Findings")}>
        ${this.#progress() ?? (this.pencil.isOn ? this.pencil.strip() : caption)}
      </div>
      ${this.#screenshot.view()}
      ${palette(this.#tool, (tool) => this.#choose(tool), this.pencil.button())}
      <div class="sizes">
        ${this.#field("width", t("Width"))}${this.#field("height", t("Height"))}${this.#field("mines", t("Mines"))}
        ${iconButton("undo", inContext("an edit", "Undo"), () => this.#go(-1), { disabled: !drafts.canGo(-1) })}
        ${iconButton("redo", t("Redo"), () => this.#go(1), { disabled: !drafts.canGo(1) })}
      </div>
      <div class="actions argument">
        ${walk?.controls}${walk && button(t("Show all"), () => this.#findings.showOverview())}
        ${this.#findings.isWithheld && button(t("Analyze it anyway"), () => this.#acceptAssistance())}
      </div>
      <div class="actions files">
        ${lastLoss && linkButton(t("Review your last loss"), reviewAddress(lastLoss))}
        ${!isBlank() && button(t("Share"), () => this.page.attempt(share))}
        ${!isBlank() && !drafts.current.layout && button(inContext("empty the analysis board", "Clear"), clear)}
        ${drafts.current.layout && primaryButton(t("Play this board"), () => this.#playLayout())}
      </div>
    `;
    render(screen, this.#root);
    this.#root.classList.toggle("quiet-mines", !walk);
    this.#frame.classList.toggle("painting", this.#isPainting);
    this.board.draw({ ...drafts.current, state: "playing" });
    this.#screenshot.drawUnder();
    if (focused && (!this.#root.contains(document.activeElement) || focused.matches(":disabled"))) this.board.focus();
  }

  #progress() {
    const reading = this.#reading;
    if (!reading) return null;
    const cancel = button(t("Cancel"), () => reading.stop.abort());
    return html`<div class="line-with-button">
      <p>${reading.text}<progress aria-label=${reading.text}></progress></p>${cancel}
    </div>`;
  }

  /**
   * The mines apply as they are typed. A side waits, because on the way to 16 a width of 1 would cut the position away.
   * @param {"width" | "height" | "mines"} name
   * @param {Words} label
   */
  #field(name, label) {
    const isMines = name === "mines";
    const type = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#typed[name] = target.value;
      if (isMines) this.#resize(name);
    };
    const title = isMines && t("All the mines, flagged or not. Leave it empty if you do not know.");
    return html`<label class="field">
      <span>${label}</span>
      <input inputmode="numeric" autocomplete="off" placeholder=${isMines && "?"} title=${title}
        ?disabled=${isMines && drafts.current.unseen.length > 0}
        .value=${live(this.#typed[name])} @input=${type} @change=${() => isMines || this.#resize()}>
    </label>`;
  }

  /**
   * Change the drafts, and show the result if it differs.
   * @param {() => void} change
   * @param {boolean} [isTyped] The change came from the fields, so they keep their text.
   */
  #edit(change, isTyped) {
    const before = drafts.current;
    change();
    if (drafts.current === before) return;
    this.page.complain(null);
    this.#screenshot.forgetMissed();
    this.#showDraft(isTyped);
  }

  #showDraft(isTyped = false) {
    const { width, picture } = drafts.current;
    if (width !== this.board.width || picture.length !== this.board.picture.length) this.pencil.show(null);
    if (!isTyped) this.#typed = sizeTexts(drafts.current);
    this.#findings.examine(drafts.current);
    this.draw();
    if (this.pencil.hasMarks) this.#pencilQueue.run(() => this.#stroke({}));
  }

  /** @param {Stroke} stroke */
  async #stroke(stroke) {
    await this.pencil.strokeOnPicture(this.app.engine, stroke);
    this.draw();
  }

  get #isPainting() {
    return this.#tool !== ASK && this.#tool !== PENCIL;
  }

  #export() {
    return this.app.engine.ask("export_draft", { draft: drafts.current });
  }

  /** @param {string} tool */
  #choose(tool) {
    const wasPencil = this.#tool === PENCIL;
    this.#tool = tool;
    this.pencil.hold(tool === PENCIL);
    if (wasPencil !== this.pencil.isOn) this.#findings.showOverview();
    this.draw();
  }

  /** @param {number} steps */
  #go(steps) {
    this.#edit(() => drafts.go(steps));
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   * @param {Phase} phase
   */
  #press(gesture, cell, phase) {
    if (this.pencil.isOn) return this.pencil.press(gesture, cell, phase);
    if (phase === "up" || phase === "dropped") return;
    // A long press made a flag, and has now become a drag.
    if (phase === "back") this.#go(-1);
    else if (gesture === "other" || gesture === "hold")
      this.write(cell, drafts.current.picture[cell] === SYMBOLS.flag ? SYMBOLS.covered : SYMBOLS.flag);
    else if (gesture !== "main" || this.#tool === ASK) this.#ask(cell);
    else this.write(cell, this.#tool);
  }

  /**
   * An open cell has no argument, so a press on one that was read from a picture is taken for a doubt.
   * @param {number} cell
   */
  #ask(cell) {
    const { doubtful, screenshot } = drafts.current;
    if (doubtful.includes(cell) || (screenshot && this.board.isOpen(cell) && !this.#findings.walk))
      this.#screenshot.check(cell);
    else this.#findings.explain(drafts.current, cell);
  }

  /**
   * @param {number} cell
   * @param {string} symbol
   */
  write(cell, symbol) {
    const before = drafts.current;
    this.paint([cell], symbol);
    announce(this.board.describe(cell));
    this.#screenshot.offerLookAlikes(before, cell, symbol);
  }

  /**
   * @param {number[]} cells
   * @param {string} symbol
   */
  paint(cells, symbol) {
    this.#edit(() => drafts.paint(cells, symbol));
  }

  /** @param {string} [group] */
  #resize(group) {
    const [width, height, mines] = [...this.#root.querySelectorAll(/** @type {"input"} */ (".sizes input"))].map(
      typedIn,
    );
    this.page.attempt(async () => {
      const draft = await this.app.engine.ask("resize_draft", { draft: drafts.current, width, height, mines });
      this.#edit(() => drafts.set(draft, group), true);
    });
  }

  async #acceptAssistance() {
    const { queue, game } = this.app;
    await queue.run(() => game.insist("accept_assistance", {}));
    this.#showDraft();
  }

  #playLayout() {
    this.app.places.go("play");
    this.app.starter.start({ text: drafts.current.layout ?? undefined });
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const key = keyName(event);
    if (
      openDialog ||
      event.target instanceof HTMLTextAreaElement ||
      !(event.ctrlKey || event.metaKey) ||
      (key !== "z" && key !== "y")
    )
      return;
    event.preventDefault();
    this.#go(key === "y" || event.shiftKey ? 1 : -1);
  }
}
