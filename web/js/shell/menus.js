// On a phone the levels and the bar of places give way to a board that needs their room, and a button brings them back.
// The styles say what a phone is.

import { SYMBOLS } from "../generated/constants.js";
import { byId } from "../ui/dom.js";

const NO_ROOM_FOR_A_RESULT = matchMedia("(max-height: 640px)");
// There the menus share a column with the panel, and a hint needs all of it.
const IS_LOW = matchMedia("(orientation: landscape) and (max-height: 500px)");
const LINE = 34; // px. The caption may take a second line if the board leaves this much.

export class Menus {
  /** @type {State | "paused"} */
  #state = "ready";
  #isAsked = false;
  #board;

  /** @param {App["board"]} board */
  constructor(board) {
    this.#board = board;
    board.camera.laid.listen(() => this.#draw());
    byId("open-menus").addEventListener("click", ({ detail }) => {
      this.ask(true);
      // The button has gone, so the keyboard goes on from the first place.
      if (!detail) byId("places").querySelector("a")?.focus();
    });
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
    const spare = stage.room.height - stage.cells.height * stage.side;
    const growth = stage.room.height - Math.max(spare, 0) - stage.window.height;
    // The levels keep whatever room the board does not need.
    const lacking = Math.min(growth, byId("levels").offsetHeight - Math.max(spare, 0)) - stage.scroller.scrollTop;
    if (this.#state !== "ready" || lacking <= 0) return;
    camera.pan(0, -lacking);
    if (picture[cursor] === SYMBOLS.start) camera.reveal(cursor, 0.5);
  }

  #draw() {
    const { camera, stage } = this.#board;
    const spare = () => stage.room.height - stage.cells.height * stage.side;
    const menusHeight = () => byId("levels").scrollHeight + byId("places").offsetHeight;
    const needsAllRoom = () => spare() < menusHeight();
    const giveWay =
      (this.#state === "playing" && (IS_LOW.matches || needsAllRoom())) ||
      (this.#state === "ready" && camera.zoom.whole && needsAllRoom()) ||
      (/won|lost/.test(this.#state) && NO_ROOM_FOR_A_RESULT.matches);
    const menus = giveWay && !this.#isAsked ? "away" : "shown";
    if (document.body.dataset.menus !== menus) document.body.dataset.menus = menus;
    if (this.#state !== "playing") return;
    const hasSpareLine = IS_LOW.matches || spare() - (menus === "shown" ? menusHeight() : 0) >= LINE;
    byId("caption").classList.toggle("roomy", hasSpareLine);
  }
}
