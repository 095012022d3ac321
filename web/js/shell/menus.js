// On a phone the menus give way to the board during play, and a button brings them back. The styles say what a phone is.

import { byId } from "../ui/dom.js";

const NO_ROOM_FOR_A_RESULT = matchMedia("(max-height: 340px)");

export class Menus {
  /** @type {State | "paused"} */
  #state = "ready";
  #isAsked = false;
  #board;

  /** @param {App["board"]} board */
  constructor(board) {
    this.#board = board;
    board.camera.laid.listen(() => this.#draw());
    byId("open-menus").addEventListener("click", () => this.ask(!this.#isAsked));
  }

  /** @param {State | "paused"} state A dialog is no pause here, as it must not move the board behind it. */
  follow(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.ask(false);
  }

  /** @param {boolean} asked */
  ask(asked) {
    this.#isAsked = asked;
    this.#draw();
    this.#board.camera.settle();
  }

  #draw() {
    const { camera, stage } = this.#board;
    const needsAllRoom = () => stage.room.height - stage.cells.height * stage.side < byId("menus").scrollHeight;
    const giveWay =
      this.#state === "playing" ||
      (this.#state === "ready" && camera.zoom.whole && needsAllRoom()) ||
      (/won|lost/.test(this.#state) && NO_ROOM_FOR_A_RESULT.matches);
    document.body.dataset.menus = giveWay ? (this.#isAsked ? "asked" : "away") : "shown";
    byId("open-menus").ariaExpanded = String(this.#isAsked);
  }
}
