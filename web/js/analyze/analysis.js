// The analysis board's dialog.

import { followStrokes } from "../board/strokes.js";
import { BoardView } from "../board/view.js";
import { SYMBOLS } from "../generated/constants.js";
import { inContext, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { button, iconButton, primaryButton } from "../ui/controls.js";
import { Modal, topDialog } from "../ui/dialog.js";
import { announce, element } from "../ui/dom.js";
import { typedIn } from "../ui/form.js";
import { html, live, render } from "../ui/html.js";
import { keyName } from "../ui/keys.js";
import { Queue } from "../ui/queue.js";
import { loadStyles } from "../ui/styles.js";
import { blankDraft, Drafts } from "./drafts.js";
import { Findings } from "./findings.js";
import { ASK, KEYS, palette } from "./palette.js";
import { askForPosition, offerCopies, readDraft, takePastesAndDrops } from "./transfer.js";

const ADDRESS_PAUSE = 350; // ms between changes of the address. Safari refuses more than 100 in 30 seconds.

/** They are kept for the whole visit, so closing the dialog loses nothing. */
const drafts = new Drafts();

/**
 * @param {App} app
 * @param {{link?: string, moment?: Args<"draft_from_replay">}} source With neither, the last draft opens again.
 * @returns {Promise<Modal>}
 */
export async function openAnalysis(app, { link, moment }) {
  await loadStyles("analyze");
  const analysis = new Analysis(app);
  const { modal } = analysis;
  app.address.showScreen(link?.slice(1) ?? "analyze");
  if (link) await modal.attempt(() => analysis.open(link));
  else if (moment) await modal.attempt(async () => analysis.take(await app.engine.ask("draft_from_replay", moment)));
  analysis.board.focus();
  return modal;
}

/** A blank board is there to be painted, and any other to be asked about. */
const usualTool = () => (drafts.current.picture === blankDraft(drafts.current).picture ? "1" : ASK);

export class Analysis {
  modal = new Modal(t("Analysis"), "analysis");
  #root = element("div", { class: "analysis-layout" });
  #frame = element("div", { class: "frame side" });
  queue = new Queue(this.#root, (error) => this.modal.complain(error));
  #findings = new Findings(this);
  #tool = usualTool();
  /** The text in the fields for the size, which may differ from the draft while it is typed. */
  #typed = { width: "", height: "", mines: "" };
  #addressTimer = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const { modal } = this;
    const { signal } = modal;
    this.board = new BoardView(this.#frame, {
      label: t("Analysis board"),
      onGesture: (gesture, cell, _, phase) => this.#press(gesture, cell, phase),
      typing: { keys: Object.keys(KEYS), onKey: (key, cell) => this.#write(cell, KEYS[key]) },
      settings: { ...settings, flag_on_press: false },
      signal,
    });
    let stroke = {};
    /** @type {import("../board/strokes.js").OnStroke} */
    const drag = (cells, isFirst) => {
      if (isFirst) stroke = {};
      if (this.#tool !== ASK) this.#edit(() => drafts.paint(cells, this.#tool, stroke));
    };
    followStrokes(this.board, drag, signal);
    takePastesAndDrops(modal, this.open);
    addEventListener("keydown", (event) => this.#undoByKey(event), { signal });
    addEventListener("hashchange", modal.close, { signal });
    modal.isFirm = true;
    modal.closed.then(() => app.address.showScreen(null));
    modal.draw(this.#root);
    this.#showDraft();
  }

  /** @param {string | File} source */
  open = async (source) => this.take(await readDraft(this.app.engine, source));

  /** @param {Draft} draft */
  take(draft) {
    const { board } = this;
    this.#edit(() => drafts.set(draft));
    this.#choose(usualTool());
    board.revealCursor(Math.max(draft.picture.search(/[1-8]/), 0));
    if (board.root.contains(document.activeElement)) board.focus();
  }

  draw() {
    const { caption, walk } = this.#findings;
    const focused = this.#root.contains(document.activeElement) && document.activeElement;
    const clear = () => {
      this.#edit(() => drafts.set(blankDraft(drafts.current)));
      this.#choose(usualTool());
    };
    const share = async () => offerCopies(this.modal, await this.#export());
    const screen = html`
      <div class="sizes">
        ${this.#field("width", t("Width"))}${this.#field("height", t("Height"))}${this.#field("mines", t("Mines"))}
        ${iconButton("undo", inContext("an edit", "Undo"), () => this.#go(-1), { disabled: !drafts.canGo(-1) })}
        ${iconButton("redo", t("Redo"), () => this.#go(1), { disabled: !drafts.canGo(1) })}
      </div>
      <div class="table">${this.#frame}</div>
      ${palette(this.#tool, (tool) => this.#choose(tool))}
      <div class="findings" tabindex="0" role="region" aria-label=${t("Findings")}>${caption}</div>
      <div class="actions argument">
        ${walk?.controls}${walk && button(t("Show all"), () => this.#findings.showOverview())}
      </div>
      <div class="actions files">
        ${button(t("Open…"), () => askForPosition(this.modal, this.open))}
        ${button(t("Share"), () => this.modal.attempt(share))}
        ${!drafts.current.layout && button(inContext("empty the analysis board", "Clear"), clear)}
        ${drafts.current.layout && primaryButton(t("Play this board"), () => this.#playLayout())}
      </div>
    `;
    render(screen, this.#root);
    this.#frame.classList.toggle("painting", this.#tool !== ASK);
    this.board.draw({ ...drafts.current, state: "playing" });
    if (focused && (!this.#root.contains(document.activeElement) || focused.matches(":disabled"))) this.board.focus();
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
    if (drafts.current !== before) this.#showDraft(isTyped);
  }

  #showDraft(isTyped = false) {
    const { width, height, mines } = drafts.current;
    if (!isTyped) this.#typed = { width: String(width), height: String(height), mines: String(mines ?? "") };
    this.modal.attempt(() => this.#findings.examine(drafts.current));
    this.draw();
    this.#addressTimer ||= window.setTimeout(() => this.#showAddress().catch(console.warn), ADDRESS_PAUSE);
  }

  async #showAddress() {
    this.#addressTimer = 0;
    const { address } = await this.#export();
    if (!this.modal.signal.aborted) this.app.address.showScreen(address);
  }

  #export() {
    return this.app.engine.ask("export_draft", { draft: drafts.current });
  }

  /** @param {string} tool */
  #choose(tool) {
    this.#tool = tool;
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
    if (phase === "up") return;
    // A long press made a flag, and has now become a drag.
    if (phase === "back") this.#go(-1);
    else if (gesture === "other" || gesture === "hold")
      this.#write(cell, drafts.current.picture[cell] === SYMBOLS.flag ? SYMBOLS.covered : SYMBOLS.flag);
    else if (gesture !== "main" || this.#tool === ASK) this.#findings.explain(drafts.current, cell);
    else this.#write(cell, this.#tool);
  }

  /**
   * @param {number} cell
   * @param {string} symbol
   */
  #write(cell, symbol) {
    this.#edit(() => drafts.paint([cell], symbol));
    announce(this.board.describe(cell));
  }

  /** @param {string} [group] */
  #resize(group) {
    const [width, height, mines] = [...this.#root.querySelectorAll("input")].map(typedIn);
    this.modal.attempt(async () => {
      const draft = await this.app.engine.ask("resize_draft", { draft: drafts.current, width, height, mines });
      this.#edit(() => drafts.set(draft, group), true);
    });
  }

  async #playLayout() {
    const text = drafts.current.layout ?? undefined;
    // A replay and the history may be open beneath this dialog.
    for (let open = topDialog(); open; open = topDialog()) await open.close();
    this.app.starter.start({ text });
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const key = keyName(event);
    if (topDialog() !== this.modal || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    this.#go(key === "y" || event.shiftKey ? 1 : -1);
  }
}
