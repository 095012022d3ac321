// The place of one puzzle, and of the calendar.

import { say, t } from "../i18n.js";
import { actions, linkButton } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { randomHex } from "../ui/random.js";
import { puzzleCalendar } from "./days.js";
import { PuzzleScreen } from "./screen.js";

/** @typedef {{progress?: Message, hasFailed?: boolean}} Waiting */
/** @typedef {{month: PuzzleMonth, monthsBack: number, turnTo: (monthsBack: number) => unknown}} Calendar */

/** @param {Message} progress */
const making = (progress) => html`<div class="empty loading">
  <p role="status">${say(progress)}</p><progress aria-label=${t("Working")}></progress>
</div>`;

export class PuzzlePlace {
  /** Whether a tap flags. The game has a mode of its own. */
  isFlagMode = false;
  /** @type {PuzzleScreen | Calendar | Waiting} */
  #shown = {};

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    this.app = app;
    this.page = page;
  }

  /** @type {Place["show"]} */
  async show(address, { signal, isSame }) {
    const monthsBack = isSame && "month" in this.#shown ? this.#shown.monthsBack : 0;
    this.#replace({});
    const onProgress = (/** @type {Message} */ progress) => signal.aborted || this.#replace({ progress });
    const opening = this.app.engine.ask("open_puzzle", { address, entropy: randomHex() }, { signal, onProgress });
    const opened = await opening.catch((error) => {
      if (!signal.aborted) this.#replace({ hasFailed: true });
      throw error;
    });
    signal.throwIfAborted();
    if (opened === "calendar") return this.#turnTo(monthsBack, signal);
    // `#puzzle` stays as it is, so that a bookmark always opens today's.
    if (address !== "puzzle") this.page.showAddress(opened.link);
    this.#shown = new PuzzleScreen(this, opened, signal);
  }

  draw() {
    const [shown, { page }] = [this.#shown, this];
    if (shown instanceof PuzzleScreen) return shown.draw();
    page.head({ title: "month" in shown ? t("Calendar") : t("Puzzles"), up: "puzzles" });
    if ("month" in shown) page.draw(html`<div class="paper month">${puzzleCalendar(shown)}</div>`);
    else if (shown.progress) page.draw(making(shown.progress));
    else if (shown.hasFailed) page.draw(actions(linkButton(t("Today’s puzzle"), "puzzle")));
    else page.drawLoading();
  }

  /**
   * @param {number} monthsBack
   * @param {AbortSignal} signal
   */
  async #turnTo(monthsBack, signal) {
    const month = await this.app.engine.ask("puzzle_calendar", { months_back: monthsBack }, { signal });
    signal.throwIfAborted();
    this.#replace({ month, monthsBack, turnTo: (other) => this.page.attempt(() => this.#turnTo(other, signal)) });
  }

  /** @param {Calendar | Waiting} shown */
  #replace(shown) {
    this.#shown = shown;
    this.draw();
  }
}
