// The Shovel and Flag buttons under a task or a puzzle. Choosing either puts the pencil down.

import { t } from "../i18n.js";
import { icon } from "../ui/controls.js";
import { html } from "../ui/html.js";

/**
 * @param {{isFlagMode: boolean}} holder
 * @param {import("../board/pencil.js").PencilTool | undefined} pencil
 * @param {() => void} onChange
 */
export function modeButtons(holder, pencil, onChange) {
  /** @type {(mode: keyof HowToPlay, label: Words) => unknown} */
  const modeButton = (mode, label) => {
    const choose = () => {
      holder.isFlagMode = mode === "flag";
      pencil?.hold(false);
      onChange();
    };
    const isChosen = holder.isFlagMode === (mode === "flag");
    return html`<button type="button" aria-pressed=${String(isChosen)} @click=${choose}>${icon(mode)}${label}</button>`;
  };
  return html`<div class="modes" role="group" aria-label=${t("A click or tap")}>
    ${modeButton("shovel", t("Shovel"))}${modeButton("flag", t("Flag"))}
  </div>`;
}
