// Sends input on the board to the engine as moves, in the order in which it was made.

import { Trail } from "./trail.js";

export class Moves {
  /**
   * @type {Save | undefined} While a press that placed a flag is still down, this is the game from before that flag.
   */
  #beforePress;
  #app;
  #trail;

  /** @param {Pick<App, "aids" | "board" | "clock" | "game" | "queue" | "pause" | "longWork">} app */
  constructor(app) {
    this.#app = app;
    this.#trail = new Trail(app);
  }

  /**
   * Make a move on the board that is shown now, and on no other.
   * @param {Input} input
   */
  make({ phase, ...input }) {
    const { aids, game, queue, pause, longWork } = this.#app;
    const id = game.view?.id;
    if (pause.active && phase !== "back") return;
    if (aids.pencil.isOn) return aids.pencil.press(input.gesture, input.cell, phase);
    const trail = phase === "back" ? [] : this.#trail.take();
    return queue.run(async () => {
      const earlier = this.#beforePress;
      this.#beforePress = undefined;
      if (phase === "back") return void (earlier && (await game.insist("take_back", { earlier })));
      // If another tab wrote first, try once more, so that this move follows that tab's.
      for (let tries = 0; tries < 2; tries++) {
        if (!id || id !== game.view?.id || game.over || input.at <= longWork.cancelledAt) return;
        const { save } = game;
        const update = await game.change("move", { ...input, phase, trail });
        if (update?.provisional) this.#beforePress = save;
        if (update) return;
      }
    });
  }
}
