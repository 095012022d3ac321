// The part of Settings that saves a backup and imports one.

import { languageChanged, say, t } from "../i18n.js";
import { actions, button } from "../ui/controls.js";
import { element } from "../ui/dom.js";
import { html, render } from "../ui/html.js";
import { saveBackup } from "./export.js";

/**
 * Returns a node that draws itself, and whose children are laid out as its parent's.
 * @param {App} app
 * @param {import("../ui/page.js").Page} page
 * @param {AbortSignal} signal Aborted when the player leaves the page.
 */
export function yourGames(app, page, signal) {
  const section = element("div", { class: "backup" });
  /** @type {{status?: () => Words, progress?: number}} The status is a function, as the language may change. */
  let state = {};

  function draw() {
    const { status, progress } = state;
    const view = html`
      <div class="fields">
        <h2>${t("Your games")}</h2>
        <p class="note">${t("They are kept only in this browser. Importing a backup adds its games to yours.")}</p>
        ${actions(
          button(t("Save a backup"), () => attempt(save)),
          button(t("Import a backup"), () => section.querySelector("input")?.click()),
        )}
      </div>
      <input type="file" hidden @change=${importChosen}>
      <p role="status" id="backup-status">${status?.()}</p>
      ${progress !== undefined && html`<progress value=${progress} aria-labelledby="backup-status"></progress>`}
    `;
    render(view, section);
  }

  /** @param {typeof state} next */
  function show(next) {
    state = next;
    draw();
  }

  /** @param {() => Promise<() => Words>} work It returns what to say once it is done. */
  async function attempt(work) {
    let status;
    await page.attempt(async () => {
      status = await work();
    });
    show({ status });
  }

  async function save() {
    show({ status: () => t("Saving a backup…") });
    await saveBackup(app);
    return () => t("The backup is in your downloads.");
  }

  /** @param {number} progress */
  function showProgress(progress) {
    signal.throwIfAborted(); // Leaving the page stops the import.
    const percent = Math.floor(progress * 100);
    const status = () => (progress < 1 ? t("Importing: {percent}%", { percent }) : t("Storing the games…"));
    show({ progress, status });
  }

  /** @param {{target: HTMLInputElement}} event */
  async function importChosen({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    show({ status: () => t("Reading the file…"), progress: 0 });
    await attempt(async () => {
      const report = await (await import("./import.js")).importBackup(app, file, showProgress);
      return () => say(report);
    });
    target.value = "";
  }

  languageChanged.listen(draw, signal);
  draw();
  return section;
}
