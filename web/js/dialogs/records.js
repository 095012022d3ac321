// Stats, history, charts and the Daily calendar, as tabs of one dialog.

import { choose, Modal } from "../ui/dialog.js";
import { actions, button, element, fill } from "../ui/dom.js";
import { calendarTab } from "./calendar.js";
import { historyTab } from "./history.js";

/** @typedef {import("../app.js").App} App */

const COLUMNS = ["Played", "Won", "Streak", "Best streak", "Best time", "Average"];

/** @param {App} app @param {Modal} modal @param {() => void} onReset */
async function statsTab({ archive }, modal, onReset) {
  const { rows, newer } = await archive.stats();
  const head = element("tr", {}, ...["Level", ...COLUMNS].map((name) => element("th", { scope: "col" }, name)));
  const lines = rows.map(({ title, cells }) =>
    element("tr", {}, element("th", { scope: "row" }, title), ...cells.map((text) => element("td", {}, text))),
  );

  async function reset() {
    const warning = "Every result and replay in this browser will be deleted. Only a backup can bring them back.";
    if (!(await choose("Reset all stats?", [warning], { reset: "Delete them" }))) return;
    await archive.reset();
    onReset();
  }

  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines));
  return element(
    "div",
    {},
    element("div", { class: "table", tabindex: 0, role: "group", "aria-label": "Stats by level" }, table),
    element(
      "p",
      { class: "note" },
      "Practice games do not count. A game with a hint sets no time and adds to no streak.",
    ),
    newer ? element("p", { class: "note" }, `Results that need a newer release: ${newer}.`) : null,
    actions(button("Reset stats", () => modal.attempt(reset))),
  );
}

/** @param {App} app */
export async function openRecords(app) {
  /** @type {Promise<Stats> | null} Every result is loaded only for the tabs that need them. */
  let loaded = null;
  const load = () => (loaded ??= app.archive.load());
  const onReset = () => {
    loaded = null;
    select(0);
  };
  /** @type {[string, () => Promise<HTMLElement>][]} */
  const tabs = [
    ["Stats", () => statsTab(app, modal, onReset)],
    ["History", () => load().then(() => historyTab(app, modal))],
    ["Progress", async () => (await import("./charts.js")).progressTab(app, modal, await load())],
    ["Daily", () => load().then(() => calendarTab(app, modal))],
  ];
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
    fill(panel, element("p", { class: "empty" }, "Loading…"));
    modal.attempt(async () => {
      const content = await tabs[index][1]();
      if (selected === index) fill(panel, content);
    });
  }

  const list = element("div", { role: "tablist", "aria-label": "Records" }, ...buttons);
  list.addEventListener("keydown", ({ key }) => {
    const target = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 }[key];
    if (target !== undefined) select((target + tabs.length) % tabs.length);
  });
  const modal = new Modal("Your games", "records", list, panel);
  select(0);
  return modal;
}
