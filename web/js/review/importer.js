// Imports replay files, one after another. One file then opens in Review, and many are summed up here.

import { LIMITS } from "../generated/constants.js";
import { sentences, t, verbatim } from "../i18n.js";
import { isFull } from "../storage/database.js";
import { addImported, holdImported } from "../storage/imported.js";
import { askToPersist } from "../storage/persistence.js";
import { actions, button, linkButton, primaryButton, reviewAddress } from "../ui/controls.js";
import { isCancel, Problem, wordsFor } from "../ui/errors.js";
import { html } from "../ui/html.js";

const BATCH = 20; // This many games are stored at once, and no more are held in memory.
const MOST_LISTED = 100; // failures

/**
 * @typedef {object} Run
 * @property {number} total
 * @property {number} done
 * @property {number} added
 * @property {number} known
 * @property {number} failed
 * @property {[name: string, error: unknown][]} failures
 * @property {AbortController | null} stop It is null once the run has ended.
 */

export class Importer {
  /** @type {Run | null} */
  #run = null;
  #visit = AbortSignal.abort();
  #app;
  #page;

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    this.#app = app;
    this.#page = page;
  }

  /**
   * @param {File[]} dropped
   * @param {AbortSignal} signal Leaving the page cancels an import.
   */
  async visit(dropped, signal) {
    this.#visit = signal;
    signal.addEventListener("abort", () => this.#run?.stop?.abort());
    this.draw();
    if (dropped.length) await this.#import(dropped, true);
  }

  draw() {
    if (this.#visit.aborted) return;
    const [page, run] = [this.#page, this.#run];
    const pick = () => page.body.querySelector("input")?.click();
    const importChosen = (/** @type {Typing} */ { target }) => {
      const files = [...(target.files ?? [])];
      target.value = "";
      if (files.length) page.attempt(() => this.#import(files, false));
    };
    const hadFocus = page.body.contains(document.activeElement);
    const main = run?.stop ? button(t("Cancel"), () => run.stop?.abort()) : primaryButton(t("Choose files"), pick);
    page.head({ title: t("Import replays"), up: "statistics", returns: true });
    page.draw(html`<div class="paper importer">
      <p>${t("Drop replays anywhere on this site, or choose them here. Each gets a review of where the time went.")}</p>
      <p class="note">${t(
        "AVF, EVF, MVF, RMV and RAWVF files are read, on this device. They stay apart from the games that you play here.",
      )}</p>
      ${actions(main, !run?.stop && linkButton(t("Imported games"), "statistics/imported"))}
      <input type="file" multiple hidden @change=${importChosen}>
      ${run?.stop && html`<progress max=${run.total} value=${run.done} aria-label=${t("Import replays")}></progress>`}
      ${run?.stop && html`<p>${t("Files read: {done:,} of {total:,}.", { done: run.done, total: run.total })}</p>`}
      <p role="status">${run && !run.stop && summary(run)}</p>
      ${run && run.failed > 0 && html`<ul class="failures">${run.failures.map(failure)}</ul>`}
    </div>`);
    if (hadFocus && !page.body.contains(document.activeElement)) page.body.querySelector("button")?.focus();
  }

  /**
   * @param {File[]} files
   * @param {boolean} wasDropped The player has not seen this page, so Back should not lead to it.
   */
  async #import(files, wasDropped) {
    const [stop, visit] = [new AbortController(), this.#visit];
    /** @type {Run} */
    const run = { total: files.length, done: 0, added: 0, known: 0, failed: 0, failures: [], stop };
    this.#run = run;
    this.draw();
    try {
      const id = await this.#readAll(files, run, stop.signal);
      if (files.length > 1 || !id || visit.aborted) return;
      this.#run = null;
      this.#app.places.go(reviewAddress(id), { replace: wasDropped });
    } finally {
      run.stop = null;
      if (run.added) this.#app.records.changed.send({ isOurs: true });
      if (run.added) askToPersist();
      this.draw();
    }
  }

  /**
   * What has been read is stored, even after Cancel.
   * @param {File[]} files
   * @param {Run} run
   * @param {AbortSignal} signal
   * @returns {Promise<string | undefined>} the id of the last game
   */
  async #readAll(files, run, signal) {
    /** @type {Map<string, ImportedGame>} */
    const batch = new Map();
    let last;
    for (const file of files) {
      try {
        signal.throwIfAborted();
        const { id, game } = await this.#read(file, signal);
        if (game && !batch.has(id)) batch.set(id, game);
        else run.known += 1;
        last = id;
      } catch (error) {
        if (isCancel(error)) break;
        if (++run.failed <= MOST_LISTED) run.failures.push([file.name, error]);
      }
      run.done += 1;
      if (batch.size >= BATCH) await this.#store(batch, run);
      this.draw();
    }
    await this.#store(batch, run);
    return last;
  }

  /**
   * The engine refuses anything over its limit, so no more than that is sent.
   * @param {File} file
   * @param {AbortSignal} signal
   */
  async #read(file, signal) {
    const bytes = await file
      .slice(0, LIMITS.replayBytes + 1)
      .arrayBuffer()
      .catch(() => Promise.reject(new Problem(t("It cannot be read. If it is a folder, choose the files in it."))));
    const about = { name: file.name, modified: Math.floor(file.lastModified) };
    return this.#app.engine.ask("read_replay_file", about, { signal, attachment: new Uint8Array(bytes) });
  }

  /**
   * @param {Map<string, ImportedGame>} batch It is emptied.
   * @param {Run} run
   */
  async #store(batch, run) {
    const [{ store }, games] = [this.#app, [...batch.values()]];
    batch.clear();
    if (!games.length) return;
    const outcome = await addImported(store, games).catch((error) => error);
    // One game can be reviewed even so. It is then unsaved, as a game that is played would be.
    if (outcome !== true && run.total === 1) holdImported(store, games[0]);
    else if (isFull(outcome)) throw new Problem(t("Storage is full. Free some space on this device, then try again."));
    else if (outcome !== true) throw new Problem(t("This browser is not letting the game store anything."));
    if (outcome instanceof Error) store.fail(outcome);
    run.added += games.length;
  }
}

/** @param {Run} run */
function summary({ total, done, added, known, failed }) {
  return sentences(
    total > 1 && t("Games added: {added}. Already here: {known}.", { added, known }),
    failed > 0 && t("Files that could not be read: {failed:,}.", { failed }),
    done < total && t("Stopped after {done:,} of {total:,} files.", { done, total }),
  );
}

/** @param {Run["failures"][number]} failed */
function failure([name, error]) {
  return html`<li><bdi>${verbatim(name)}</bdi><span>${wordsFor(error)}</span></li>`;
}
