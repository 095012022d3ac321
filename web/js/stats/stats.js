// Stats, best times, history, charts and the Daily calendar, as tabs of one dialog.

import { t } from "../i18n.js";
import { Modal } from "../ui/dialog.js";
import { element, fill } from "../ui/dom.js";
import { Tabs } from "../ui/tabs.js";
import { bestTab } from "./best.js";
import { calendarTab } from "./calendar.js";
import { historyTab } from "./history.js";
import { statsTab } from "./table.js";

/**
 * @param {App} app
 * @param {"stats" | "best" | "daily"} [first]
 * @returns {Promise<Modal>}
 */
export async function openStats(app, first = "stats") {
  app.history.forget();
  /** @type {Promise<StatsView> | null} Shared by the tabs, as a long history takes a while to count. */
  let counting = null;
  /** @type {Record<string, [Words, (stats: StatsView) => HTMLElement | Promise<HTMLElement>]>} */
  const named = {
    stats: [t("Stats"), (stats) => statsTab(app, modal, stats, showAfresh)],
    best: [t("Best"), (stats) => bestTab(app, modal, stats)],
    history: [t("History"), (stats) => historyTab(app, modal, stats)],
    progress: [t("Progress"), async (stats) => (await import("./charts.js")).progressTab(app, modal, stats)],
    daily: [t("Daily"), (stats) => calendarTab(app, modal, stats)],
  };
  const pages = Object.values(named);
  const names = pages.map(([name]) => name);
  const tabs = new Tabs("statistics", t("Records"), names, show);

  function showAfresh() {
    counting = null;
    tabs.select(tabs.selected);
  }

  /** @param {number} index */
  function show(index) {
    fill(tabs.panel, element("p", { class: "empty" }, t("Loading…")));
    modal.attempt(async () => {
      counting ??= app.history.stats().catch((error) => {
        counting = null;
        throw error;
      });
      const content = await pages[index][1](await counting);
      if (tabs.selected === index) fill(tabs.panel, content);
    });
  }

  const modal = new Modal(t("Your games"), "statistics", tabs.list, tabs.panel);
  tabs.select(Object.keys(named).indexOf(first));
  return modal;
}
