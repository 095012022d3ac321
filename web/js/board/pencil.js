// The pencil on a board: whether it is in hand, its marks, and its buttons. The engine decides what a press marks.

import { inContext, numeral, say, sentences, t } from "../i18n.js";
import { button, icon } from "../ui/controls.js";
import { announce, element } from "../ui/dom.js";
import { html } from "../ui/html.js";
import { keyName } from "../ui/keys.js";

/** @type {Sketch} */
const BLANK = { mines: [], safe: [], lacks: {}, unmet: [] };

/**
 * @typedef {object} PencilOptions
 * @property {(stroke: () => Stroke) => unknown} apply Sends a stroke to the engine when its turn comes, and then calls `show`.
 * @property {() => void} onToggle
 * @property {() => boolean} [isFlagMode]
 */

export class PencilTool {
  isOn = false;
  /** @type {Sketch} */
  sketch = BLANK;
  /** @type {Pencil} The marks from before the latest press, which may be taken back. */
  #earlier = BLANK;
  /** @type {HTMLElement[]} */
  #drawn = [];
  #board;
  #options;

  /**
   * @param {import("./view.js").BoardView} board
   * @param {PencilOptions} options
   */
  constructor(board, options) {
    this.#board = board;
    this.#options = options;
  }

  get hasMarks() {
    return this.sketch.mines.length + this.sketch.safe.length > 0;
  }

  toggle() {
    this.hold(!this.isOn);
    this.#options.onToggle();
    announce(this.isOn ? sentences(t("Pencil on."), this.#howTo) : t("Pencil off."));
  }

  /**
   * For a board whose marks are not stored: have the engine make a stroke, and show what comes of it.
   * @param {App["engine"]} engine
   * @param {Stroke} stroke
   */
  async strokeOnPicture(engine, stroke) {
    const { picture, width } = this.#board;
    const { sketch, spoken } = await engine.ask("pencil_on_picture", { picture, width, marks: this.sketch, stroke });
    if (picture !== this.#board.picture) return;
    this.show(sketch);
    if (spoken) announce(say(spoken));
  }

  /** @param {boolean} isOn */
  hold(isOn) {
    this.isOn = isOn;
    this.#board.scroller.classList.toggle("pencilling", isOn);
  }

  /**
   * A mark can be taken back, so it is made as soon as its press is reported.
   * @param {Gesture} gesture
   * @param {number} cell
   * @param {Phase} phase
   */
  press(gesture, cell, phase) {
    const press = { gesture, cell, flag_mode: this.#options.isFlagMode?.() ?? false };
    if (phase === "back") return this.#options.apply(() => ({ marks: this.#earlier }));
    if (phase !== "whole" && phase !== "down") return;
    return this.#options.apply(() => {
      this.#earlier = this.sketch;
      return { press };
    });
  }

  async rubOut() {
    await this.#options.apply(() => ({ marks: BLANK }));
    announce(t("The pencil marks are rubbed out."));
  }

  /**
   * D takes up the pencil or puts it down, and R rubs out.
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (keyName(event) === "d") this.toggle();
    else if (keyName(event) === "r" && this.hasMarks) this.rubOut();
  }

  /**
   * Call this after the board is drawn, because drawing a cell empties it.
   * @param {Sketch | null} [sketch]
   */
  show(sketch) {
    if ((sketch ?? BLANK) === this.sketch && this.#drawn.every((mark) => mark.isConnected)) return;
    this.sketch = sketch ?? BLANK;
    const { mines, safe, lacks, unmet } = this.sketch;
    /** @type {Map<number, () => Words>} */
    const notes = new Map();
    /** @type {(cell: number, kind: string, note: () => Words, figure?: Words) => void} */
    const draw = (cell, kind, note, figure) => {
      const mark = element("span", { class: "pencil", "data-pencil": kind, "data-lacks": figure });
      this.#board.cells[cell].append(mark);
      this.#board.cells[cell].classList.add("pencilled");
      this.#drawn.push(mark);
      notes.set(cell, note);
    };
    for (const mark of this.#drawn.splice(0)) {
      mark.parentElement?.classList.remove("pencilled");
      mark.remove();
    }
    for (const cell of mines) draw(cell, "mine", () => inContext("a cell", "mine if"));
    for (const cell of safe) draw(cell, "safe", () => inContext("a cell", "safe if"));
    for (const [key, count] of Object.entries(lacks)) {
      const cell = Number(key);
      if (unmet.includes(cell)) draw(cell, "unmet", () => inContext("a cell", "cannot be met"), numeral(count));
      else draw(cell, "lacks", () => t("would lack {count}", { count }), numeral(count));
    }
    this.#board.annotate(notes);
  }

  button() {
    return html`<button type="button" class="tool pencil-button" title=${t("Pencil (D)")} aria-pressed=${String(this.isOn)}
      @click=${() => this.toggle()}>${icon("pencil")}<span>${t("Pencil")}</span></button>`;
  }

  /** How to use it, and the button that rubs it out. */
  strip() {
    if (!(this.isOn || this.hasMarks)) return null;
    const { mines, safe, unmet } = this.sketch;
    const meaning = unmet.length
      ? t("A number with a red frame cannot be met.")
      : t("Small digits show what a number would still lack.");
    const words = this.isOn && mines.length + safe.length < 2 && !unmet.length ? this.#howTo : meaning;
    const rubOut = button(t("Rub out"), () => this.rubOut(), { title: t("Rub out (R)"), disabled: !this.hasMarks });
    return html`<div class="line-with-button"><p>${words}</p>${rubOut}</div>`;
  }

  get #howTo() {
    return this.#options.isFlagMode?.()
      ? t("Press a cell once for “mine if”, twice for “safe if”.")
      : t("Press a cell once for “safe if”, twice for “mine if”.");
  }
}
