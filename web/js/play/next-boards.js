// Graded boards take a while to find, so the next one of each level is made while the player thinks.

import { LEVELS } from "../generated/constants.js";
import { randomHex } from "../ui/random.js";

/** In ms: how long the engine is left free after each kind of input, for the move that it may bring. */
const QUIET = { pointerdown: 400, pointerup: 80, keydown: 80 };

/** @typedef {Omit<Choice, "entropy">} Wanted */

export class NextBoards {
  /** @type {Map<string, string>} For each level's next game. */
  #entropy = new Map();
  /** @type {Wanted[]} */
  #wanted = [];
  #isWorking = false;
  #quietUntil = 0;
  #app;

  /** @param {Pick<App, "engine" | "queue">} app */
  constructor(app) {
    this.#app = app;
    for (const [type, quiet] of Object.entries(QUIET)) {
      const noteInput = () => {
        this.#quietUntil = performance.now() + quiet;
      };
      addEventListener(type, noteInput, { capture: true, passive: true });
    }
  }

  /**
   * The choice for a game that begins now.
   * @param {Wanted} wanted
   * @returns {Choice}
   */
  take(wanted) {
    const choice = this.#choice(wanted);
    this.#entropy.delete(wanted.level);
    return choice;
  }

  /**
   * This board first, and then its like on the other levels.
   * @param {Wanted} first
   */
  prepare(first) {
    this.#wanted = [...new Set([first.level, ...Object.keys(LEVELS)])].map((level) => ({ ...first, level }));
    if (first.grade !== "normal" && !this.#isWorking) this.#work().catch(console.warn);
  }

  /** @param {Wanted} wanted */
  #choice(wanted) {
    const entropy = this.#entropy.get(wanted.level) ?? randomHex();
    this.#entropy.set(wanted.level, entropy);
    return { ...wanted, entropy };
  }

  async #work() {
    const { engine, queue } = this.#app;
    this.#isWorking = true;
    document.documentElement.dataset.nextBoards = "wanted";
    try {
      while (this.#wanted.length) {
        while (performance.now() < this.#quietUntil) await new Promise((resolve) => setTimeout(resolve, 40));
        await queue.drained;
        const [wanted] = this.#wanted;
        const isMade = await engine.ask("prepare_board", { choice: this.#choice(wanted) });
        if (isMade && wanted === this.#wanted[0]) this.#wanted.shift();
      }
      document.documentElement.dataset.nextBoards = "made";
    } finally {
      this.#isWorking = false;
    }
  }
}
