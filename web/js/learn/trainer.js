// The trainer's dialog. It shows one page at a time: its home, a lesson, drills, a rush or the player's mistakes.

import { t } from "../i18n.js";
import { askToPersist } from "../storage/persistence.js";
import { changeSettings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { element, fill, iconButton } from "../ui/dom.js";
import { isCancel } from "../ui/errors.js";
import { randomHex } from "../ui/random.js";
import { loadStyles } from "../ui/styles.js";
import { showDrills } from "./drills.js";
import { showHome } from "./home.js";
import { showLesson } from "./lesson.js";
import { showMistakes } from "./mistakes.js";

/** @typedef {{lesson?: string, drill?: string | null, mistakes?: Mistake[]}} Place With none of these, the home. A null drill is any. */
/** @typedef {(trainer: Trainer, until: AbortSignal) => unknown} Page */

/**
 * @param {App} app
 * @param {Place} place
 * @returns {Promise<Modal>}
 */
export async function openTrainer(app, { lesson, drill, mistakes }) {
  await loadStyles("learn");
  changeSettings({ lesson_taken: true });
  const trainer = new Trainer(app);
  if (lesson !== undefined) await trainer.go(showLesson(lesson));
  else if (drill !== undefined) await trainer.go(showDrills({ name: drill }));
  else if (mistakes) await trainer.go(showMistakes(mistakes));
  else await trainer.home("course");
  return trainer.modal;
}

export class Trainer {
  modal = new Modal(t("Learn"), "trainer");
  /** What a tap does on its boards. The game's own mode is left alone. */
  isFlagMode = false;
  #page = new AbortController();
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const { signal, close, closed } = this.modal;
    addEventListener("hashchange", close, { signal });
    closed.then(() => {
      this.#page.abort();
      app.address.showScreen(null);
    });
    // Closing loses nothing, but a press beside a small board is seldom meant to.
    this.modal.isFirm = true;
  }

  /**
   * If a page cannot open, the home says why.
   * @param {Page} page
   */
  async go(page) {
    const failure = await this.#show(page);
    if (!failure) return;
    await this.#show(showHome("course"));
    this.modal.complain(failure);
  }

  /** @param {"course" | "practice"} tab */
  home(tab) {
    return this.go(showHome(tab));
  }

  /**
   * @param {Words} title
   * @param {string} link
   * @param {"course" | "practice"} [parent] The tab that Back leads to.
   */
  name(title, link, parent) {
    if (this.modal.signal.aborted) return;
    this.modal.retitle(title, parent && iconButton("back", t("Back to the list"), () => this.home(parent)));
    this.app.address.showScreen(link);
  }

  /**
   * Work for the page on show, which may be left meanwhile.
   * @param {() => unknown} work
   */
  attempt(work) {
    return this.modal.attempt(async () => {
      try {
        await work();
      } catch (error) {
        if (!isCancel(error)) throw error;
      }
    });
  }

  /**
   * @param {TrainingRecord["deed"]} deed
   * @param {{id?: string, outdated?: string}} [ids] Its own, and that of a record which it replaces.
   */
  record(deed, { id = randomHex(), outdated } = {}) {
    const { engine, training } = this.app;
    const made = engine.ask("training_record", { record_id: id, deed });
    askToPersist();
    this.#writing = Promise.all([this.#writing, this.attempt(async () => training.add(await made, outdated))]);
    return this.#writing;
  }

  /** From all that is stored, so it takes in what other tabs have done. */
  async standing() {
    const { engine, training, finished } = this.app;
    await this.#writing;
    const stored = await training.all();
    const standing = await engine.ask("standing", { records: stored });
    await training.setAside(stored, standing.damaged);
    if (standing.damaged.length) finished.damaged.send(standing.damaged.length);
    return standing;
  }

  /**
   * @param {Page} page
   * @returns {Promise<unknown>} its failure, if any
   */
  async #show(page) {
    if (this.modal.signal.aborted) return;
    this.#page.abort();
    this.#page = new AbortController();
    const { signal } = this.#page;
    let failure;
    fill(this.modal.body, element("p", { class: "empty loading" }, t("Loading…")));
    await this.modal.attempt(async () => {
      try {
        await page(this, signal);
      } catch (error) {
        if (!signal.aborted) failure = error;
      }
    });
    return failure;
  }
}
