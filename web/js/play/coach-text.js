// The coach's words beside the game, which follow the board as it turns.

import { element, setText } from "../ui/dom.js";

export class CoachText {
  /** @type {{node: HTMLElement, explanation: Explanation} | null} Only the latest is ever on show. */
  #latest = null;
  #board;

  /** @param {Pick<App, "board">} app */
  constructor({ board }) {
    this.#board = board;
    board.camera.laid.listen(() => this.#draw());
  }

  /** @param {Explanation} explanation @param {HTMLElement} [node] */
  write(explanation, node = element("p")) {
    this.#latest = { node, explanation };
    this.#draw();
    return node;
  }

  #draw() {
    if (this.#latest) setText(this.#latest.node, this.#board.wordsOf(this.#latest.explanation));
  }
}
