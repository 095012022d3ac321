// The Stats dialog. Each tab is a function from the stats and the player's choices in that tab to its content.

import { t } from "../i18n.js";
import { Modal } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { tabList } from "../ui/tab-list.js";
import { bestTab } from "./best.js";
import { calendarTab } from "./calendar.js";
import { historyTab } from "./history.js";
import { tableTab } from "./table.js";

/**
 * @typedef {object} StatsDialog What a tab is given.
 * @property {App} app
 * @property {Modal} modal
 * @property {StatsView} stats
 * @property {Choices} choices
 * @property {(changes: Partial<Choices>, meanwhile?: () => unknown) => unknown} change Draws the tab with new choices.
 * @property {() => unknown} recount Draws the tab with fresh stats.
 */
/** @typedef {{row?: string, level: string, kind: Args<"history">["kind"], page: number, monthsBack: number}} Choices */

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
  let [selected, requests] = [0, 0];
  /** @type {Choices} */
  let choices;
  /** @type {Promise<StatsView> | null} The tabs share this, as a long history takes a while to count. */
  let counting = null;

  /** @param {unknown} panel */
  function draw(panel) {
    const names = tabs.map(([name]) => name());
    modal.draw(tabList({ id: "statistics", label: t("Records"), names, selected, onSelect: select }, panel));
  }

  /** @param {number} index */
  function select(index) {
    [selected, choices] = [index, { level: "", kind: "", page: 0, monthsBack: 0 }];
    change({}, () => html`<p class="empty">${t("Loading…")}</p>`);
  }

  /** @type {StatsDialog["change"]} */
  function change(changes, meanwhile) {
    const request = ++requests;
    Object.assign(choices, changes);
    if (meanwhile) draw(meanwhile());
    return modal.attempt(async () => {
      counting ??= app.history.stats().catch((error) => {
        counting = null;
        throw error;
      });
      const stats = await counting;
      if (request !== requests) return;
      const panel = await tabs[selected][1]({ app, modal, stats, choices, change, recount });
      if (request === requests) draw(panel);
    });
  }

  /** @param {number} index */
  function recount(index = selected) {
    app.history.forget();
    counting = null;
    select(index);
  }

  recount(Object.keys(TABS).indexOf(first));
  return modal;
}
