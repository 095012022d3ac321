// The three steps of a hint, and the tip that stands in their place before the first move.

import { settings } from "../storage/settings.js";
import { actions, announce, button, byId, element, fill } from "../ui/dom.js";

const FLAG_TIP = `To flag a mine, ${matchMedia("(pointer: coarse)").matches ? "press and hold" : "right-click"} it.`;

export class Hints {
  /** @type {Hint | null} */
  #hint = null;
  #explained = false;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    table.listeners.push((update, isNewGame) => this.#follow(update, isNewGame));
  }

  next() {
    const { table } = this;
    return table.enqueue(async () => {
      if (table.paused || table.over) return;
      if (!this.#hint) await table.change("hint", {});
      else if (!this.#explained) this.#show(this.#hint, true);
      else if (this.#hint.moves.length) await this.#make(this.#hint);
      else this.dismiss();
    });
  }

  dismiss() {
    if (!this.#hint) return;
    this.#hint = null;
    this.table.grid.mark(null);
    this.#say();
  }

  /** @param {Hint} hint */
  async #make(hint) {
    const { table } = this;
    for (const [gesture, cell] of hint.moves) {
      if (table.grid.isOpen(cell)) continue;
      if (!(await table.change("move", { gesture, cell, at: table.clock.now() }, cell))) return;
      table.grid.goTo(cell);
      if (!table.playing) return;
    }
  }

  /** @param {Update} update @param {boolean} isNewGame */
  #follow({ hint, view, point_to_start }, isNewGame) {
    const { grid } = this.table;
    this.dismiss();
    if (isNewGame) grid.mark(null);
    if (hint) this.#show(hint, !hint.where);
    else if (point_to_start) {
      this.#say(element("p", { class: "tip urgent" }, "Begin at the marked cell: it is safe."));
      grid.goTo(view.picture.indexOf("S"));
      grid.flash(grid.cursor, "pointing");
    } else if (view.state === "ready") {
      const begin = view.picture.includes("S") ? "Open the marked cell to begin." : "Open any cell to begin.";
      this.#say(element("p", { class: "tip" }, view.kind === "classic" ? `${begin} You may have to guess.` : begin));
    } else if (view.state === "playing") {
      // Until the first flag of a player who has yet to win.
      const isNovice = !settings.has_won && settings.mode === "shovel" && !view.picture.includes("F");
      if (isNovice) this.#say(element("p", { class: "tip" }, FLAG_TIP));
      else if (byId("message").hasChildNodes()) this.#say();
    }
  }

  /** @param {Hint} hint @param {boolean} explained */
  #show(hint, explained) {
    this.#hint = hint;
    this.#explained = explained;
    const explanation = explained || !hint.where ? hint.why : hint.where;
    const label = !explained ? "Why?" : hint.guess ? "Take the guess" : "Make the move";
    const next = (!explained || hint.moves.length > 0) && button(label, () => this.next(), "primary");
    const focused = byId("message").contains(document.activeElement);
    const close = button("Close", () => this.dismiss());
    this.#say(element("div", { class: "advice" }, element("p", {}, explanation.text), actions(next, close)));
    this.table.grid.pointOut(explanation);
    if (focused && next) next.focus();
    announce(`${explanation.spoken}${next ? ` Hint again: ${label.toLowerCase()}` : ""}`);
  }

  /** @param {HTMLElement} [content] */
  #say(content) {
    if (byId("message").contains(document.activeElement)) this.table.grid.focus();
    fill(byId("message"), content);
  }
}
