// The ways to begin a game: a level, the Daily, a name, a link, a retry and a race.

import { changeSettings, settings } from "../storage/settings.js";
import { choose } from "../ui/dialog.js";
import { announce } from "../ui/dom.js";

/** @typedef {{level?: string, kind?: string, text?: string}} Request */

/** `crypto.randomUUID` is missing on plain HTTP. */
function randomHex() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(16).padStart(8, "0")).join("");
}

export class Starter {
  /** @type {View | null} The game that a link opened. The address keeps its link while it lasts. */
  #linked = null;
  /** @type {(save: Save, kind: "replay", race: () => unknown) => Promise<unknown>} */
  watch = async () => {};

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.engine = table.engine;
  }

  /** @param {Request} request @returns {Promise<Plan>} */
  plan(request) {
    const level = this.table.current?.view.level ?? settings.level;
    return this.engine.ask("plan", { level, kind: settings.kind, entropy: randomHex(), ...request });
  }

  /** @param {Request} [request] @param {{ask?: boolean}} [options] `ask` before leaving a started game. */
  start(request = {}, { ask = true } = {}) {
    return this.table.enqueue(async () => {
      await this.table.catchUp();
      const plan = await this.plan(request);
      // Asking again for a board that is finished means playing it again.
      await this.#begin({ ...plan, is_current: plan.is_current && !this.table.over }, ask);
    });
  }

  /** Open the link in the address bar, if there is one. */
  followAddress() {
    const text = location.hash;
    if (!text) return;
    return this.table.enqueue(async () => {
      try {
        await this.table.catchUp();
        const plan = await this.plan({ text: text.includes("/") ? text : text.slice(1) });
        const begun = await this.#begin(plan, true);
        if (begun && !plan.replay) this.#linked = this.table.current?.view ?? null;
      } finally {
        // A link that came meanwhile has its own turn.
        if (location.hash === text) this.showAddress();
      }
    });
  }

  showAddress() {
    const view = this.table.current?.view;
    const hash = view && view.id === this.#linked?.id ? `#${view.link}` : "";
    if (location.hash !== hash) history.replaceState(null, "", location.pathname + location.search + hash);
  }

  /** Drop a link from the address once its game is gone. */
  leaveAddress() {
    const linked = this.#linked;
    if (!linked || linked.id === this.table.current?.view.id) return;
    this.#linked = null;
    // Any other link there is one being opened.
    if (location.hash === `#${linked.link}`) this.showAddress();
  }

  /** Play a finished game's board again, as practice. @param {Save} save @param {boolean} [race] @param {boolean} [own] */
  retry(save, race = false, own = true) {
    return this.table.enqueue(async () => {
      await this.table.catchUp();
      if (await this.#mayLeave()) await this.#replace("retry", { save, race, own });
    });
  }

  /** @param {Save} save */
  race(save) {
    return this.retry(save, true);
  }

  carryOn() {
    return this.table.enqueue(() => this.#replace("carry_on", {}));
  }

  /** @param {Plan} plan @param {boolean} ask */
  async #begin(plan, ask) {
    if (plan.replay) return this.#offerReplay(plan);
    if (plan.is_current) return true;
    if (ask && !(await this.#mayLeave())) return false;
    const seen = await this.table.store.hasSeen(plan.board);
    const begun = await this.#replace("deal", { link: plan.link, waits: plan.waits, seen });
    const view = this.table.current?.view;
    if (begun && view && view.level !== settings.level) changeSettings({ level: view.level });
    return begun;
  }

  /** @param {Plan} plan */
  async #offerReplay(plan) {
    /** @type {{save: Save, summary: string}} */
    const { save, summary } = await this.table.withProgress((options) =>
      this.engine.ask("open_replay", { text: plan.replay }, options),
    );
    const choice = await choose(
      "A game to race",
      [
        summary,
        "The moves have been checked and do win. The time cannot be authenticated: anyone could edit it.",
        "Watching gives the board away, so a later try counts as practice.",
      ],
      { race: "Race it", watch: "Watch" },
    );
    // Not awaited: watching needs this queue.
    if (choice === "watch") this.watch(save, "replay", () => this.retry(save, true, false));
    if (choice !== "race" || !(await this.#mayLeave())) return false;
    return this.#replace("retry", { save, race: true, own: false, seen: await this.table.store.hasSeen(plan.board) });
  }

  async #mayLeave() {
    const view = this.table.current?.view;
    if (view?.state !== "playing") return true;
    const cost = view.labels.includes("Practice") ? "" : " It will count as played and not won.";
    return Boolean(
      await choose("Leave this game?", [`You have a game in progress.${cost}`], { leave: "Leave it" }, "Keep playing"),
    );
  }

  /** @param {string} op @param {object} args */
  async #replace(op, args) {
    const { table } = this;
    const change = () => table.change(op, { ...args, game_id: randomHex() });
    // After a clash, try again unless that would end a game that the other tab is playing.
    const update = (await change()) ?? (table.playing ? null : await change());
    if (!update) return false;
    table.grid.focus();
    announce(`${update.view.title}, ${update.view.level_title}. Mines left: ${update.view.mines_left}.`);
    return true;
  }
}
