// What the engine does while the player thinks: the slow part of this game's result, the next graded boards, and
// today's puzzle.

import { seconds } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { isCancel } from "../ui/errors.js";
import { untilIdle, untilInput } from "../ui/idle.js";
import { randomHex } from "../ui/random.js";

/** In ms: how long the engine is left free after each kind of input, for the move that the input may bring. */
const QUIET = { pointerdown: 400, pointerup: 80, keydown: 80 };

/** @param {App} app */
export function workAhead({ engine, game, nextBoards, report }) {
  function prepare() {
    // A browser takes more than a frame to make its first number format, so that is done now too.
    if (!game.over) engine.ask("prepare_result", { save: game.save }).then(() => seconds(0), report);
    nextBoards.prepare();
  }

  game.changed.listen(
    ({ update, before, isNewGame }) => (isNewGame || update.view.board !== before?.view.board) && prepare(),
  );
  prepare();
}

/**
 * Any input stops the work, and it goes on from there at the next rest.
 * @param {App} app
 */
export async function preparePuzzle({ engine, game, pause }) {
  while (document.documentElement.dataset.puzzle !== "made") {
    await untilIdle();
    if (game.playing && !pause.active) continue; // A player who is thinking against the clock is not resting.
    try {
      await engine.ask("prepare_puzzle", {}, { signal: untilInput() });
      document.documentElement.dataset.puzzle = "made";
    } catch (error) {
      if (!isCancel(error)) throw error;
    }
  }
}

/** Graded boards take a while to find, so the engine looks for them in short slices, between the player's presses. */
export class NextBoards {
  /** @type {{form: Form | null} | null} What is being looked for. */
  #wanted = null;
  #quietUntil = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    for (const [type, quiet] of Object.entries(QUIET)) {
      const noteInput = () => {
        this.#quietUntil = performance.now() + quiet;
      };
      addEventListener(type, noteInput, { capture: true, passive: true });
    }
  }

  /** @param {Form | null} [form] The New game form, while it is open. */
  async prepare(form = null) {
    const { engine, queue, game } = this.#app;
    const wanted = { form };
    this.#wanted = wanted;
    document.documentElement.dataset.nextBoards = "wanted";
    // A later call takes over from this one.
    while (this.#wanted === wanted) {
      await queue.drained;
      if (performance.now() < this.#quietUntil) await new Promise((resolve) => setTimeout(resolve, 40));
      else if (await engine.ask("prepare_boards", { last: game.view ?? null, settings, form, entropy: randomHex() }))
        break;
    }
    if (this.#wanted === wanted) document.documentElement.dataset.nextBoards = "made";
  }
}
