// The Shovel and Flag buttons under a task or a puzzle.

import { t } from "../i18n.js";
import { icon } from "../ui/controls.js";
import { html } from "../ui/html.js";

/**
 * @param {{isFlagMode: boolean}} holder
 * @param {() => void} onChange
 */
export function modeButtons(holder, onChange) {
  /** @type {(mode: keyof HowToPlay, label: Words) => unknown} */
  const modeButton = (mode, label) => {
    const choose = () => {
      holder.isFlagMode = mode === "flag";
      onChange();
    };
    const isChosen = holder.isFlagMode === (mode === "flag");
    return html`<button type="button" aria-pressed=${String(isChosen)} @click=${choose}>${icon(mode)}${label}</button>`;
  };
  return html`<div class="modes" role="group" aria-label=${t("A click or tap")}>
    ${modeButton("shovel", t("Shovel"))}${modeButton("flag", t("Flag"))}
  </div>`;
}
