// The trainer's home, with its two tabs: the course, and training.

import { isRefusal } from "../engine/client.js";
import { dotted, plural, say, t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { NO_FIGURE } from "../ui/labels.js";
import { tabList } from "../ui/tab-list.js";

/** @import { Trainer } from "./trainer.js" */

/**
 * @param {Trainer} trainer
 * @param {{page: HomePage, newer: number, records: TrainingRecord[]}} opened
 * @param {AbortSignal} signal
 */
export function showHome(trainer, { page, newer, records }, signal) {
  const { app, modal } = trainer;

  /** @param {number} tab */
  function draw(tab) {
    page = { ...page, tab };
    const tabs = { id: "trainer", label: t("Learn"), names: [t("Course"), t("Training")], selected: tab };
    const notes = [
      app.training.unsaved.size > 0 &&
        html`<p class="note caution">${t("Your progress cannot be saved, so it lasts only for this visit.")}</p>`,
      newer > 0 && html`<p class="note">${t("Training records that need a newer release: {newer}.", { newer })}</p>`,
    ];
    modal.draw(tabList({ ...tabs, onSelect: draw }, (tab ? trainingTab : courseTab)(trainer, page), notes));
  }

  draw(page.tab);
  modal.body.querySelector(/** @type {"button"} */ ("[aria-selected=true]"))?.focus();
  trainer.attempt(async () => {
    if (!(await studyLatestGames(app, records, signal))) return;
    const { page: fresh } = await trainer.load({ page: "training", args: {} }, signal);
    page = { .../** @type {HomePage} */ (fresh), tab: page.tab };
    draw(page.tab);
  });
}

/**
 * @param {App} app
 * @param {TrainingRecord[]} records
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether any game was studied
 */
async function studyLatestGames({ engine, history, finished, training }, records, signal) {
  const known = { latest: (await history.stats()).latest.games, record_ids: records.map(({ id }) => id) };
  let hasStudied = false;
  for (const { id, ended } of await engine.ask("games_to_study", known)) {
    const save = await finished.save(id);
    if (!save) continue;
    try {
      await training.add(await engine.ask("study_game", { save, ended }, { signal }));
      hasStudied = true;
    } catch (error) {
      // A game that cannot be read is skipped here. Its replay tells the player what is wrong with it.
      if (!isRefusal(error, "MinesweeperError")) throw error;
    }
  }
  return hasStudied;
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
  const row = (/** @type {PatternRow} */ { drill, in_games, in_drills }) => html`<tr>
    <th scope="row">${button(say(drill.label), () => trainer.go(drill.to), { style: "quiet" })}</th>
    <td>${skill(in_games)}</td>
    <td>${skill(in_drills)}</td>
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

/** @param {Skill | null} figures */
function skill(figures) {
  if (!figures) return NO_FIGURE;
  const time = figures.time !== null && t("{seconds:.1f} s", { seconds: figures.time / 1000 });
  const met = plural("{count:,} time", "{count:,} times", { count: figures.met });
  return html`${dotted(t("{percent}%", { percent: figures.percent }), time)}<small>${met}</small>`;
}
