// Notes where the mouse goes on the board. Each move takes the notes so far to the engine, which saves them.

const SPACING = 40; // ms between notes
const MOST = 1500; // Of a longer wander between two moves, only the end is kept.

export class Trail {
  /** @type {Args<"move">["trail"]} */
  #notes = [];

  /** @param {Pick<App, "board" | "clock" | "game" | "pause">} app */
  constructor({ board: { root, stage }, clock, game, pause }) {
    /** @param {PointerEvent} event */
    const note = (event) => {
      if (event.pointerType !== "mouse" || game.over || pause.active) return;
      const [notes, at] = [this.#notes, clock.at(event.timeStamp)];
      const { x, y } = stage.unturned(stage.spotAt(event));
      // The latest note always says where the mouse is now, so it gives way until it is far enough from the one before.
      if (notes.length > 1 && notes[notes.length - 1][0] - notes[notes.length - 2][0] < SPACING) notes.pop();
      notes.push([at, Math.floor(x * 64) / 64, Math.floor(y * 64) / 64]);
      if (notes.length > MOST) notes.shift();
    };
    // The board's own listeners are on the window, so these hear of a press first.
    for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerup"]))
      root.addEventListener(type, note, { passive: true });
  }

  take() {
    return this.#notes.splice(0);
  }
}
