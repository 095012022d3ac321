// Small templates that several tabs of the Stats dialog use.

import { say, t } from "../i18n.js";
import { button, iconButton } from "../ui/controls.js";
import { Problem } from "../ui/errors.js";
import { dropdown } from "../ui/form.js";
import { html } from "../ui/html.js";

/** @param {Words} text */
export const empty = (text) => html`<p class="empty">${text}</p>`;

/** @param {Message | null} text */
export const note = (text) => text && html`<p class="note">${say(text)}</p>`;

/**
 * @param {Words} label
 * @param {StatsMenu} menu
 * @param {(value: any) => unknown} onChange
 */
export function menu(label, { options, value }, onChange) {
  return dropdown({ label, options: options.map(([value, text]) => ({ value, label: say(text) })), value, onChange });
}

/**
 * @param {import("./stats.js").StatsDialog} dialog
 * @param {{id: string, buttons: GameButton[]}} game
 */
export function gameButtons({ app: { records, screens, starter }, modal }, { id, buttons }) {
  /** @param {GameButton["action"]} action */
  async function act(action) {
    if (action === "carry_on") return modal.close().then(() => starter.returnTo(id));
    const save = await records.get("games", id);
    if (!save) throw new Problem(t("This game’s moves are not stored."));
    if (action === "retry" || action === "race") return modal.close().then(() => starter[action](save));
    return action === "share" ? screens.open("share", save) : screens.open("viewer", action, save);
  }

  return buttons.map(({ action, label }) => {
    const press = () => modal.attempt(() => act(action));
    if (action === "share") return iconButton("share", say(label), press);
    return button(say(label), press, { style: action === "carry_on" && "primary" });
  });
}
