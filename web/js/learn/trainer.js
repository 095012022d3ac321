// The trainer's dialog. The engine describes each page, and each button names the page that it leads to.

import { say, t } from "../i18n.js";
import { changeSettings } from "../storage/settings.js";
import { actions, button, iconButton } from "../ui/controls.js";
import { Modal } from "../ui/dialog.js";
import { announce } from "../ui/dom.js";
import { isCancel } from "../ui/errors.js";
import { html } from "../ui/html.js";
import { randomHex } from "../ui/random.js";
import { guardForAMoment } from "../ui/second-press.js";
import { loadStyles } from "../ui/styles.js";
import { showHome } from "./home.js";
import { TaskScreen } from "./task.js";

/**
 * @param {App} app
 * @param {{lesson?: string, drill?: string | null, mistakes?: Mistake[]}} start With none of these, the home opens.
 *   A drill that is null is picked to suit the player.
 * @returns {Promise<Modal>}
 */
export async function openTrainer(app, { lesson, drill, mistakes }) {
  await loadStyles("learn");
  changeSettings({ lesson_taken: true });
  const trainer = new Trainer(app);
  if (lesson !== undefined) await trainer.go({ page: "lesson", args: { text: lesson } });
  else if (drill !== undefined) await trainer.go({ page: "drills", args: { name: drill } });
  else if (mistakes) await trainer.go({ page: "mistakes", args: { of_game: mistakes } });
  else await trainer.go(HOME);
  return trainer.modal;
}

/** @type {TrainerLink} */
const HOME = { page: "course", args: {} };

export class Trainer {
  modal = new Modal(t("Learn"), "trainer");
  /** Whether a tap flags on the trainer's boards. The game has a mode of its own. */
  isFlagMode = false;
  #page = new AbortController();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const { signal, close, closed } = this.modal;
    addEventListener("hashchange", close, { signal });
    closed.then(() => {
      this.#page.abort();
      app.address.showScreen(null);
    });
    // A press beside a small board is seldom meant to close the dialog.
    this.modal.isFirm = true;
  }

  /**
   * Open a page. If that fails, the home opens instead and says why.
   * @param {TrainerLink} to
   */
  async go(to) {
    if (to.page === "close" || this.modal.signal.aborted) return void this.modal.close();
    this.#page.abort();
    this.#page = new AbortController();
    const { signal } = this.#page;
    this.modal.draw(html`<p class="empty loading">${t("Loading…")}</p>`);
    await this.modal.attempt(async () => {
      try {
        await this.#show(await this.load(to, signal), signal);
      } catch (error) {
        if (signal.aborted) return;
        if (to !== HOME) await this.go(HOME);
        throw error;
      }
    });
  }

  /**
   * Ask the engine for a page.
   * @param {TrainerLink} to
   * @param {AbortSignal} signal
   */
  async load(to, signal) {
    const { engine, game, records } = this.app;
    const facts = { entropy: randomHex(), is_playing: game.playing, is_saved: !records.hasUnsaved("training") };
    const page = await engine.ask("trainer_page", { to, ...facts }, { signal });
    signal.throwIfAborted();
    return page;
  }

  /** @param {TrainerHeader} header */
  showHeader({ title, back, link }) {
    this.modal.retitle(say(title), back && iconButton("back", t("Back to the list"), () => this.go(back)));
    this.app.address.showScreen(link);
  }

  /**
   * @param {TrainerButton} offered
   * @param {(to: TrainerLink) => unknown} go
   */
  button({ label, to, is_primary }, go = (to) => this.go(to)) {
    return button(say(label), () => go(to), { style: is_primary && "primary" });
  }

  /** @param {SummaryPart} part */
  textAndButtons = ({ text, is_note, buttons }) => [
    text && html`<p class=${is_note && "note"}>${say(text)}</p>`,
    buttons.length > 0 && actions(...buttons.map((each) => this.button(each))),
  ];

  /**
   * Do some work for the page on show. It is no failure if the player leaves that page meanwhile.
   * @param {() => Promise<unknown>} work
   */
  attempt(work) {
    return this.modal.attempt(() => work().catch((error) => isCancel(error) || Promise.reject(error)));
  }

  /**
   * @param {Reply<"trainer_page">} page
   * @param {AbortSignal} signal
   */
  #show(page, signal) {
    if (page.kind === "game")
      return this.modal.close().then(() => this.app.starter.start({ text: page.text, nextLesson: page.next_lesson }));
    if (page.kind === "task") return new TaskScreen(this, page, signal);
    this.showHeader(page.header);
    return page.kind === "home" ? showHome(this, page, signal) : this.#showSummary(page);
  }

  /** @param {SummaryPage} page */
  #showSummary({ heading, parts, spoken }) {
    const { body } = this.modal;
    const title = heading && html`<h3 tabindex="-1">${say(heading)}</h3>`;
    this.modal.draw(html`<div class="summary">${title}${parts.map(this.textAndButtons)}</div>`);
    // A rush ends while a hand is still marking cells, so its score keeps the focus and stray presses off its buttons.
    if (heading) guardForAMoment(body);
    body.querySelector(/** @type {"button"} */ ("h3, button"))?.focus();
    announce(say(spoken));
  }
}
