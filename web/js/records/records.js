// Stats, best times, history, charts and the Daily calendar, as tabs of one dialog.

import { Modal } from "../ui/dialog.js";
import { element, fill } from "../ui/dom.js";
import { t } from "../words.js";
import { bestTab } from "./best.js";
import { calendarTab } from "./calendar.js";
import { historyTab } from "./history.js";
import { statsTab } from "./stats.js";

/** @param {App} app @param {"stats" | "best" | "daily"} [first] @returns {Promise<Modal>} */
export async function openRecords(app, first = "stats") {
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
  const tabs = Object.values(named);
  const panel = element("div", { role: "tabpanel", id: "records-panel" });
  const buttons = tabs.map(([name], index) => {
    const tab = element("button", { type: "button", role: "tab", id: `tab-${index}`, "aria-controls": panel.id }, name);
    tab.addEventListener("click", () => select(index));
    return tab;
  });
  let selected = 0;

  function showAfresh() {
    counting = null;
    select(selected);
  }

  /** @param {number} index */
  function select(index) {
    selected = index;
    for (const tab of buttons) {
      tab.ariaSelected = String(tab === buttons[index]);
      tab.tabIndex = tab === buttons[index] ? 0 : -1;
    }
    buttons[index].focus();
    panel.setAttribute("aria-labelledby", buttons[index].id);
    fill(panel, element("p", { class: "empty" }, t("Loading…")));
    modal.attempt(async () => {
      counting ??= app.history.stats().catch((error) => {
        counting = null;
        throw error;
      });
      const content = await tabs[index][1](await counting);
      if (selected === index) fill(panel, content);
    });
  }

  const list = element("div", { role: "tablist", "aria-label": t("Records") }, ...buttons);
  list.addEventListener("keydown", ({ key }) => {
    const target = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 }[key];
    if (target !== undefined) select((target + tabs.length) % tabs.length);
  });
  const modal = new Modal(t("Your games"), "records", list, panel);
  select(Object.keys(named).indexOf(first));
  return modal;
}
