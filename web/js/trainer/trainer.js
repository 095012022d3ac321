// What Learn and Puzzles share: a home, and the tasks that it leads to. The engine describes each page, and each button
// names the page that it leads to.

import { say, verbatim } from "../i18n.js";
import { actions, button, linkButton } from "../ui/controls.js";
import { announce } from "../ui/dom.js";
import { isCancel } from "../ui/errors.js";
import { html } from "../ui/html.js";
import { randomHex } from "../ui/random.js";
import { guardForAMoment } from "../ui/second-press.js";
import { TaskScreen } from "./task.js";

/** @template {CoursePage | PuzzlesPage} [Home=CoursePage | PuzzlesPage] */
export class Trainer {
  /** Whether a tap flags on the trainer's boards. The game has a mode of its own. */
  isFlagMode = false;
  /** @type {Home | SummaryPage | TaskScreen | null} */
  #shown = null;
  /** @type {Home | null} It is kept until the records change, so that it comes back at once. */
  #home = null;
  /** Aborted when what is shown is replaced. Going to another place does not replace it. */
  #showing = new AbortController();
  #visit = AbortSignal.abort();
  #isGoingHome = false;
  #homeAddress;
  #homeTemplate;

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   * @param {string} homeAddress
   * @param {(trainer: Trainer<any>, home: Home) => unknown} homeTemplate
   */
  constructor(app, page, homeAddress, homeTemplate) {
    this.app = app;
    this.page = page;
    this.#homeAddress = homeAddress;
    this.#homeTemplate = homeTemplate;
    app.records.changed.listen(() => {
      this.#home = null;
      if ((this.isAtHome || this.#isGoingHome) && !this.#visit.aborted) page.attempt(() => this.#open(at(homeAddress)));
    });
  }

  get isAtHome() {
    return this.#shown !== null && "notes" in this.#shown;
  }

  /**
   * @param {string} address
   * @param {Arrival} arrival
   */
  async show(address, { signal, isSame }) {
    this.#visit = signal;
    if (isSame && this.#shown instanceof TaskScreen) return this.#shown.visit(signal);
    await this.go(at(address), address === this.#homeAddress ? this.#home : null);
  }

  /**
   * Open a page. If that fails, the home opens instead and says why.
   * @param {TrainerLink} to
   * @param {Home | null} [meanwhile]
   */
  async go(to, meanwhile = null) {
    [this.#shown, this.#isGoingHome] = [meanwhile, to.args.text === this.#homeAddress];
    this.draw();
    await this.page.attempt(async () => {
      try {
        await this.#open(to);
      } catch (error) {
        if (!(isCancel(error) || this.#isGoingHome)) await this.#open(at(this.#homeAddress));
        throw error;
      }
    });
  }

  draw() {
    const shown = this.#shown;
    if (!shown) return this.page.drawLoading();
    if (shown instanceof TaskScreen) return shown.draw();
    this.showHeader(shown.header);
    if (shown.kind === "summary") return this.page.draw(this.#summary(shown));
    const notes = shown.notes.map(
      ({ text, is_warning }) => html`<p class=${is_warning ? "note caution" : "note"}>${say(text)}</p>`,
    );
    this.page.draw(html`${notes}${this.#homeTemplate(this, shown)}`);
  }

  /** @param {TrainerHeader} header */
  showHeader({ title, back, link, name }, hasBoard = false) {
    this.page.head({ title: say(title), note: name ? verbatim(`#${name}`) : null, up: back?.address, hasBoard });
    if (link) this.page.showAddress(link);
  }

  /**
   * @param {TrainerButton} offered
   * @param {(to: TrainerLink) => unknown} go For a page that has no address.
   */
  button({ label, to, is_primary }, go = (to) => this.go(to)) {
    const style = is_primary && "primary";
    return to.address ? linkButton(say(label), to.address, style) : button(say(label), () => go(to), { style });
  }

  /** @param {SummaryPart} part */
  textAndButtons = ({ text, is_note, buttons }) => [
    text && html`<p class=${is_note && "note"}>${say(text)}</p>`,
    buttons.length > 0 && actions(...buttons.map((each) => this.button(each))),
  ];

  /** @param {TrainerLink} to */
  async #open(to) {
    const { engine, game, records, places, starter } = this.app;
    this.#showing.abort();
    this.#showing = new AbortController();
    const [{ signal }, visit] = [this.#showing, this.#visit];
    const facts = { entropy: randomHex(), is_playing: game.playing, is_saved: !records.hasUnsaved("training") };
    const opened = await engine.ask("trainer_page", { to, ...facts }, { signal });
    for (const each of [signal, visit]) each.throwIfAborted();
    if (opened.kind === "game") {
      places.go("play");
      return void starter.start({ text: opened.text, nextLesson: opened.next_lesson });
    }
    this.#shown = opened.kind === "task" ? new TaskScreen(this, opened, signal, visit) : /** @type {Home} */ (opened);
    if (this.isAtHome) this.#home = /** @type {Home} */ (opened);
    if (opened.kind !== "task") this.draw();
    if (opened.kind === "summary") this.#introduce(opened);
  }

  /** @param {SummaryPage} summary */
  #summary({ heading, parts }) {
    const title = heading && html`<h2 tabindex="-1">${say(heading)}</h2>`;
    return html`<div class="summary paper">${title}${parts.map(this.textAndButtons)}</div>`;
  }

  /** @param {SummaryPage} summary */
  #introduce({ heading, spoken }) {
    const { body } = this.page;
    // A rush ends while a hand is still marking cells, so its score keeps the focus and stray presses off its buttons.
    if (heading) guardForAMoment(document.body);
    body.querySelector(/** @type {"button"} */ ("h2, button"))?.focus();
    announce(say(spoken));
  }
}

/**
 * @param {string} text
 * @returns {TrainerLink}
 */
const at = (text) => ({ page: "address", args: { text } });
