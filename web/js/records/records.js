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
  /** @type {Record<string, [Words, () => Promise<HTMLElement>]>} */
  const named = {
    stats: [t("Stats"), () => statsTab(app, modal, () => select(0))],
    best: [t("Best"), () => bestTab(app, modal)],
    history: [t("History"), () => historyTab(app, modal)],
    progress: [t("Progress"), async () => (await import("./charts.js")).progressTab(app, modal)],
    daily: [t("Daily"), () => calendarTab(app, modal)],
  };
  const tabs = Object.values(named);
  const panel = element("div", { role: "tabpanel", id: "records-panel" });
  const buttons = tabs.map(([name], index) => {
    const tab = element("button", { type: "button", role: "tab", id: `tab-${index}`, "aria-controls": panel.id }, name);
    tab.addEventListener("click", () => select(index));
    return tab;
  });
  let selected = 0;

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
      const content = await tabs[index][1]();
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
