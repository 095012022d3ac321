// The trainer's home, with its two tabs: the course, and training.

import { say, t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { tabList } from "../ui/tab-list.js";

/** @import { Trainer } from "./trainer.js" */

/**
 * @param {Trainer} trainer
 * @param {HomePage} page
 * @param {AbortSignal} signal
 */
export function showHome(trainer, page, signal) {
  const { app, modal } = trainer;

  /** @param {number} tab */
  function draw(tab) {
    page = { ...page, tab };
    const tabs = { id: "trainer", label: t("Learn"), names: [t("Course"), t("Training")], selected: tab };
    const notes = page.notes.map(
      ({ text, is_warning }) => html`<p class=${is_warning ? "note caution" : "note"}>${say(text)}</p>`,
    );
    modal.draw(tabList({ ...tabs, onSelect: draw }, (tab ? trainingTab : courseTab)(trainer, page), notes));
  }

  draw(page.tab);
  modal.body.querySelector(/** @type {"button"} */ ("[aria-selected=true]"))?.focus();
  trainer.attempt(async () => {
    if (!(await app.engine.ask("study_latest_games", {}, { signal }))) return;
    const fresh = await trainer.load({ page: "training", args: {} }, signal);
    page = { .../** @type {HomePage} */ (fresh), tab: page.tab };
    draw(page.tab);
  });
}

/**
 * @param {Trainer} trainer
 * @param {HomePage} page
 */
function courseTab(trainer, { course, next_lesson: next }) {
  const row = (/** @type {LessonRow} */ { title, to, is_done }) => html`<li>
    <button type="button" @click=${() => trainer.go(to)}>
      ${say(title)}${is_done && html`<span class="done">${t("Done")}</span>`}
    </button>
  </li>`;
  const onward = next
    ? button(say(next.label), () => trainer.go(next.to), { style: "primary onward" })
    : html`<p>${t("You have done every lesson. Training keeps them fresh.")}</p>`;
  const parts = course.map(({ title, lessons }) => html`<h3>${say(title)}</h3><ol>${lessons.map(row)}</ol>`);
  return html`<div class="course">${onward}${parts}</div>`;
}

/**
 * @param {Trainer} trainer
 * @param {HomePage} page
 */
function trainingTab(trainer, { cards, advice, patterns }) {
  const analyze = () => trainer.modal.close().then(() => trainer.app.screens.open("analysis", {}));
  const skill = (/** @type {Skill} */ { figures, count }) =>
    html`<td>${say(figures)}${count && html`<small>${say(count)}</small>`}</td>`;
  const row = (/** @type {PatternRow} */ { drill, in_games, in_drills }) => html`<tr>
    <th scope="row">${button(say(drill.label), () => trainer.go(drill.to), { style: "quiet" })}</th>
    ${[in_games, in_drills].map(skill)}
  </tr>`;
  const columns = [t("Pattern"), t("In games"), t("In drills")];
  return html`<div class="practice">
    <div class="ways">
      ${cards.map(({ title, note, to }) => card(say(title), say(note), to && (() => trainer.go(to))))}
      ${card(t("Analysis board"), t("Explains any position"), analyze)}
    </div>
    <h3>${t("Your patterns")}</h3>
    ${trainer.textAndButtons(advice)}
    <table aria-label=${t("Your patterns")}>
      <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${patterns.map(row)}</tbody>
    </table>
    <p class="note">${t("How often you were right, and how long that took. Press a pattern to drill it.")}</p>
  </div>`;
}

/**
 * @param {Words} title
 * @param {Words} note
 * @param {(() => unknown) | null} action
 */
function card(title, note, action) {
  return html`<button type="button" ?disabled=${!action} @click=${action}>${title}<small>${note}</small></button>`;
}
