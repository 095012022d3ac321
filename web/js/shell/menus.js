// On a phone the menus give way to the board during play, and a button brings them back. The styles say what a phone is.

import { SYMBOLS } from "../generated/constants.js";
import { byId } from "../ui/dom.js";

const NO_ROOM_FOR_A_RESULT = matchMedia("(max-height: 400px)");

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

  /**
   * @param {State | "paused"} state An open dialog does not count as `paused`, as the board must not move behind it.
   */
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

  dismiss() {
    if (this.#isAsked) this.ask(false);
  }

  /** Scroll by as much as the menus will give up, so that the first move leaves the cells where they are. */
  prepareToGiveWay() {
    const { camera, stage, picture, cursor } = this.#board;
    const growth = Math.min(stage.room.height, stage.cells.height * stage.side) - stage.window.height;
    const lacking = Math.min(growth, byId("menus").offsetHeight) - stage.scroller.scrollTop;
    if (this.#state !== "ready" || lacking <= 0) return;
    camera.pan(0, -lacking);
    if (picture[cursor] === SYMBOLS.start) camera.reveal(cursor, 0.5);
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
