// The board and its tools: what a press, a drag and a key do to the position.

import { followStrokes } from "../board/strokes.js";
import { BoardView } from "../board/view.js";
import { SYMBOLS } from "../generated/constants.js";
import { inContext, t, verbatim } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { announce, button, element } from "../ui/dom.js";

const DIGITS = [..."012345678"];
/** @type {Record<string, string>} */
const KEYS = {
  ...Object.fromEntries(DIGITS.map((digit) => [digit, digit])),
  ...Object.fromEntries(["#", "?", "h", "9", "delete", "backspace"].map((key) => [key, SYMBOLS.covered])),
  ".": "0",
  f: SYMBOLS.flag,
};
const ASK = "ask";

export class Editor {
  frame = element("div", { class: "frame side" });
  tools = element("div", { class: "palette", role: "group", "aria-label": t("What a press does") });
  /** `ASK`, or the symbol to paint. */
  #tool = ASK;
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #stroke = {};
  #sketches;
  #ask;

  /**
   * @param {import("./sketches.js").Sketches} sketches
   * @param {(cell: number) => void} ask
   * @param {AbortSignal} signal
   */
  constructor(sketches, ask, signal) {
    this.#sketches = sketches;
    this.#ask = ask;
    this.board = new BoardView(this.frame, {
      label: t("Analysis board"),
      onGesture: (gesture, cell, _, phase) => this.#act(gesture, cell, phase),
      typing: { keys: Object.keys(KEYS), onKey: (key, cell) => this.#write(cell, KEYS[key]) },
      feel: { ...settings, flag_on_press: false },
      signal,
    });
    followStrokes(this.board, (cells, isFirst) => this.#drag(cells, isFirst), signal);
    this.#addTool(ASK, t("Why?"), t("Why?"));
    this.#addTool(SYMBOLS.covered, inContext("a cell", "covered"), tile({ "data-state": "covered" }));
    this.#addTool(SYMBOLS.flag, inContext("a cell", "flag"), tile({ "data-state": "flag" }));
    for (const digit of DIGITS) {
      const face = tile({ "data-state": "open", "data-count": digit }, digit !== "0" && verbatim(digit));
      this.#addTool(digit, digit === "0" ? inContext("a cell", "blank") : verbatim(digit), face);
    }
    this.chooseUsualTool();
  }

  /** A blank board is there to be painted, and any other to be asked about. */
  chooseUsualTool() {
    this.#choose(this.#sketches.isBlank ? "1" : ASK);
  }

  draw() {
    this.board.draw({ ...this.#sketches.current, state: "playing" });
  }

  /** @param {string} tool */
  #choose(tool) {
    this.#tool = tool;
    for (const [each, made] of this.#buttons) made.ariaPressed = String(each === tool);
    this.frame.classList.toggle("painting", tool !== ASK);
  }

  /**
   * @param {string} tool
   * @param {Words} label
   * @param {import("../ui/dom.js").Child} face
   */
  #addTool(tool, label, face) {
    const made = button(verbatim(""), () => this.#choose(tool));
    made.append(/** @type {Node | string} */ (face));
    made.ariaLabel = made.title = label;
    this.#buttons.set(tool, made);
    this.tools.append(made);
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   * @param {Phase} phase
   */
  #act(gesture, cell, phase) {
    const { picture } = this.#sketches.current;
    if (phase === "up") return;
    // The long press that made a flag has become a drag.
    if (phase === "back") this.#sketches.undo();
    else if (gesture === "other" || gesture === "hold") {
      this.#write(cell, picture[cell] === SYMBOLS.flag ? SYMBOLS.covered : SYMBOLS.flag);
    } else if (gesture !== "main" || this.#tool === ASK) this.#ask(cell);
    else this.#write(cell, this.#tool);
  }

  /**
   * @param {number} cell
   * @param {string} symbol
   */
  #write(cell, symbol) {
    this.#sketches.paint([cell], symbol);
    announce(this.board.describe(cell));
  }

  /**
   * @param {number[]} cells
   * @param {boolean} isFirst
   */
  #drag(cells, isFirst) {
    if (isFirst) this.#stroke = {};
    if (this.#tool !== ASK) this.#sketches.paint(cells, this.#tool, this.#stroke);
  }
}

/**
 * A cell as the board draws it.
 * @param {Record<string, string>} state
 * @param {MaybeWords} [text]
 */
function tile(state, text) {
  return element("span", { class: "grid", "aria-hidden": "true" }, element("span", { class: "cell", ...state }, text));
}
