// The Stats dialog. Each tab asks the engine what to show for the player's choices in that tab, and lays it out.

import { t } from "../i18n.js";
import { Modal } from "../ui/dialog.js";
import { randomHex } from "../ui/random.js";
import { tabList } from "../ui/tab-list.js";
import { bestTab } from "./best.js";
import { calendarTab } from "./calendar.js";
import { historyTab } from "./history.js";
import { empty } from "./parts.js";
import { tableTab } from "./table.js";

/**
 * @typedef {object} StatsDialog What a tab is given.
 * @property {App} app
 * @property {Modal} modal
 * @property {string} opening Names this opening of the dialog, for which the engine keeps the results that it has read.
 * @property {Choices} choices
 * @property {(changes: Partial<Choices>, meanwhile?: () => unknown) => unknown} change Draws the tab with new choices.
 * @property {() => unknown} reopen Draws the tab from freshly read results.
 */
/** @typedef {Omit<Args<"history_page">, "opening"> & {row?: string, monthsBack: number}} Choices */

/** @type {Record<string, [() => Words, (dialog: StatsDialog) => unknown]>} */
const TABS = {
  stats: [() => t("Stats"), tableTab],
  best: [() => t("Best"), bestTab],
  history: [() => t("History"), historyTab],
  progress: [() => t("Progress"), async (dialog) => (await import("./charts.js")).chartsTab(dialog)],
  daily: [() => t("Daily"), calendarTab],
};

/**
 * @param {App} app
 * @param {"stats" | "best" | "daily"} [first]
 * @returns {Promise<Modal>}
 */
export async function openStats(app, first = "stats") {
  const [tabs, modal] = [Object.values(TABS), new Modal(t("Your games"), "statistics")];
  let [selected, requests, opening] = [Object.keys(TABS).indexOf(first), 0, ""];
  /** @type {Choices} */
  let choices;
  /** @type {Promise<unknown>} The tabs wait for this, or a long history might be counted twice at once. */
  let counting;

  /** @param {unknown} panel */
  function draw(panel) {
    const names = tabs.map(([name]) => name());
    modal.draw(tabList({ id: "statistics", label: t("Records"), names, selected, onSelect: select }, panel));
  }

  /** @param {number} index */
  function select(index) {
    [selected, choices] = [index, { level: "", kind: "", page: 0, monthsBack: 0 }];
    change({}, () => empty(t("Loading…")));
  }

  /** @type {StatsDialog["change"]} */
  function change(changes, meanwhile) {
    const request = ++requests;
    Object.assign(choices, changes);
    if (meanwhile) draw(meanwhile());
    return modal.attempt(async () => {
      await counting;
      if (request !== requests) return;
      const panel = await tabs[selected][1]({ app, modal, opening, choices, change, reopen });
      if (request === requests) draw(panel);
    });
  }

  function reopen() {
    [opening, counting] = [randomHex(), app.history.stats().catch(console.warn)];
    select(selected);
    modal.body.querySelector(/** @type {"button"} */ ("[aria-selected=true]"))?.focus();
  }

  reopen();
  return modal;
}
