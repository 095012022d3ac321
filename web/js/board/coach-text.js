// The coach's words beside a board. Left, right, upper and lower go by the screen, so they follow the board as it turns.

import { element, setText } from "../ui/dom.js";
import { say } from "../words.js";

export class CoachText {
  /** @type {{node: HTMLElement, explanation: Explanation} | null} Only the latest is ever on show. */
  #latest = null;
  #board;

  /** @param {import("./view.js").BoardView} board */
  constructor(board) {
    this.#board = board;
    board.camera.laid.listen(() => this.#draw());
  }

  /** @param {Explanation} explanation @param {HTMLElement} [node] */
  write(explanation, node = element("p")) {
    this.#latest = { node, explanation };
    this.#draw();
    return node;
  }

  /** Its node is about to hold other words. */
  forget() {
    this.#latest = null;
  }

  #draw() {
    if (!this.#latest) return;
    const { text, turned } = this.#latest.explanation;
    setText(this.#latest.node, say((this.#board.stage.turned && turned) || text));
  }
}
