// From input on the board to a move.

/** Make a move on the board that is shown now, and on no other. @param {Pick<App, "game" | "queue" | "pause" | "longWork">} app @param {Input} input */
export function makeMove({ game, queue, pause, longWork }, input) {
  const id = game.view?.id;
  if (pause.active) return;
  return queue.run(async () => {
    // Once more after a clash: the move then goes on top of the other tab's.
    for (let tries = 0; tries < 2; tries++) {
      if (!id || id !== game.view?.id || game.over || input.at <= longWork.cancelledAt) return;
      if (await game.change("move", input, input.cell)) return;
    }
  });
}
