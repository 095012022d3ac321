// From input on the board to a move.

export class Moves {
  /** @type {Save | undefined} The game before the flag of a press that is still down. */
  #beforePress;
  #app;

  /** @param {Pick<App, "game" | "queue" | "pause" | "longWork">} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * Make a move on the board that is shown now, and on no other.
   * @param {Input} input
   */
  make({ phase, ...input }) {
    const { game, queue, pause, longWork } = this.#app;
    const id = game.view?.id;
    if (pause.active && phase !== "back") return;
    return queue.run(async () => {
      const earlier = this.#beforePress;
      this.#beforePress = undefined;
      if (phase === "back") return void (earlier && (await game.insist("take_back", { earlier })));
      // Once more after a clash: the move then goes on top of the other tab's.
      for (let tries = 0; tries < 2; tries++) {
        if (!id || id !== game.view?.id || game.over || input.at <= longWork.cancelledAt) return;
        const { save } = game;
        const update = await game.change("move", { ...input, phase });
        if (update?.provisional) this.#beforePress = save;
        if (update) return;
      }
    });
  }
}
