// The analysis board's dialog.

import { inContext, t } from "../i18n.js";
import { Modal, topDialog } from "../ui/dialog.js";
import { button, element, iconButton } from "../ui/dom.js";
import { keyName } from "../ui/keys.js";
import { Queue } from "../ui/queue.js";
import { loadStyles } from "../ui/styles.js";
import { offerCopies } from "./copying.js";
import { Editor } from "./editor.js";
import { Findings } from "./findings.js";
import { askForPosition, readSketch, takePastesAndDrops } from "./opening.js";
import { sizeFields } from "./size.js";
import { Sketches } from "./sketches.js";

const ADDRESS_PAUSE = 350; // ms between changes of the address. Safari refuses more than 100 in 30 seconds.

/** Kept for the visit, so that closing the dialog loses nothing. */
const sketches = new Sketches();

/**
 * @param {App} app
 * @param {{link?: string, moment?: Args<"sketch_moment">}} source With neither, the last position.
 * @returns {Promise<Modal>}
 */
export async function openAnalysis(app, { link, moment }) {
  await loadStyles("analyze");
  const analysis = new Analysis(app);
  const { modal } = analysis;
  app.address.showScreen(link?.slice(1) ?? "analyze");
  if (link) await modal.attempt(() => analysis.open(link));
  else if (moment) await modal.attempt(async () => analysis.take(await app.engine.ask("sketch_moment", moment)));
  analysis.editor.board.focus();
  return modal;
}

class Analysis {
  modal = new Modal(t("Analysis"), "analysis");
  #box = element("div", { class: "analysis-layout" });
  #queue = new Queue(this.#box, (error) => this.modal.complain(error));
  #size = sizeFields((typed, run) => this.#resize(typed, run));
  #undo = iconButton("undo", inContext("an edit", "Undo"), () => sketches.undo());
  #redo = iconButton("redo", t("Redo"), () => sketches.redo());
  #clear = button(inContext("empty the analysis board", "Clear"), () => this.#startAfresh());
  #play = button(t("Play this board"), () => this.#playLayout(), "primary");
  #addressTimer = 0;
  #isResizing = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { modal } = this;
    const { signal } = modal;
    this.editor = new Editor(sketches, (cell) => this.findings.explain(sketches.current, cell), signal);
    this.findings = new Findings(app.engine, this.editor.board, this.#queue);
    this.#box.append(
      element("div", { class: "sizes" }, ...this.#size.fields, this.#undo, this.#redo),
      element("div", { class: "table" }, this.editor.frame),
      this.editor.tools,
      this.findings.caption,
      this.findings.controls,
      element(
        "div",
        { class: "actions files" },
        button(t("Open…"), () => this.#own(askForPosition((source) => this.open(source)))),
        button(t("Share"), () => modal.attempt(async () => this.#own(offerCopies(await this.#spell())))),
        this.#clear,
        this.#play,
      ),
    );
    modal.body.append(this.#box);
    modal.isFirm = true;
    takePastesAndDrops(modal, (source) => this.open(source));
    addEventListener("keydown", (event) => this.#undoByKey(event), { signal });
    addEventListener("hashchange", modal.close, { signal });
    sketches.changed.listen(() => this.#draw(), signal);
    modal.closed.then(() => {
      this.findings.stop();
      clearTimeout(this.#addressTimer);
      app.address.showScreen(null);
    });
    this.#draw();
  }

  /** @param {string | File} source */
  async open(source) {
    this.take(await readSketch(this.#app.engine, source));
  }

  /** @param {Sketch} sketch */
  take(sketch) {
    sketches.set(sketch);
    this.editor.chooseUsualTool();
    const { board } = this.editor;
    board.revealCursor(Math.max(sketch.picture.search(/[1-8]/), 0));
    if (board.root.contains(document.activeElement)) board.focus();
  }

  #draw() {
    const sketch = sketches.current;
    this.editor.draw();
    // What is being typed stays as it is typed.
    if (!this.#isResizing) this.#size.draw(sketch);
    const focused = document.activeElement;
    this.#undo.disabled = !sketches.canUndo;
    this.#redo.disabled = !sketches.canRedo;
    this.#play.hidden = !sketch.layout;
    this.#clear.hidden = Boolean(sketch.layout);
    if (focused?.matches(".analysis-layout :is(:disabled, [hidden])")) this.editor.board.focus();
    this.modal.attempt(() => this.findings.examine(sketch));
    this.#addressTimer ||= window.setTimeout(() => this.#showAddress().catch(console.warn), ADDRESS_PAUSE);
  }

  async #showAddress() {
    this.#addressTimer = 0;
    const { address } = await this.#spell();
    if (!this.modal.signal.aborted) this.#app.address.showScreen(address);
  }

  #spell() {
    return this.#app.engine.ask("spell", { sketch: sketches.current });
  }

  /**
   * @param {Omit<Args<"resize_sketch">, "sketch">} typed
   * @param {unknown} run
   */
  #resize(typed, run) {
    this.modal.attempt(async () => {
      const sketch = await this.#app.engine.ask("resize_sketch", { sketch: sketches.current, ...typed });
      this.#isResizing = true;
      sketches.set(sketch, run);
      this.#isResizing = false;
    });
  }

  #startAfresh() {
    sketches.clear();
    this.editor.chooseUsualTool();
  }

  async #playLayout() {
    const text = sketches.current.layout ?? undefined;
    // The replay, or the history, may lie beneath.
    for (let open = topDialog(); open; open = topDialog()) await open.close();
    this.#app.starter.start({ text });
  }

  /** @param {Modal} dialog It closes with this one. */
  #own(dialog) {
    this.modal.closed.then(dialog.close);
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const key = keyName(event);
    if (topDialog() !== this.modal || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) sketches.redo();
    else sketches.undo();
  }
}
