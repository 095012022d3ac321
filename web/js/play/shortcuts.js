// The keys that work anywhere on the page, outside dialogs.

import { announce, byId } from "../ui/dom.js";
import { keyName } from "../ui/keys.js";

/** Is the focus in a panel too long to show whole, where arrows should scroll? @param {KeyboardEvent} event */
function scrollsPanel(event) {
  const panel = byId("panel-body");
  return event.composedPath().includes(panel) && /Up|Down/.test(event.key) && panel.scrollHeight > panel.clientHeight;
}

/** @param {import("../app.js").App} app */
export function bindShortcuts({ table, hints }) {
  function readStatus() {
    const view = table.current?.view;
    if (!view) return;
    const bars = [...byId("race").querySelectorAll("label")].map(
      (label) => `${label.textContent} ${Math.round((label.querySelector("progress")?.value ?? 0) * 100)}%.`,
    );
    const seconds = Math.floor(table.hud.elapsed() / 1000);
    const status = `${table.grid.root.dataset.state}. Mines left: ${view.mines_left}. Seconds: ${seconds}.`;
    announce([`${view.title}, ${view.level_title}, ${status}`, ...(byId("race").hidden ? [] : bars)].join(" "));
  }

  /** @type {Record<string, () => unknown>} */
  const keys = {
    n: () => byId("face").click(),
    f2: () => byId("face").click(),
    p: () => byId("pause").click(),
    h: () => byId("hint").click(),
    s: readStatus,
    "?": () => byId("open-help").click(),
    escape: () => hints.dismiss(),
  };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]"))
      return;
    const key = keyName(event);
    if (key.startsWith("arrow") && !event.defaultPrevented && !scrollsPanel(event)) table.grid.focus();
    else if (Object.hasOwn(keys, key)) keys[key]();
    else return;
    event.preventDefault();
  });
}
