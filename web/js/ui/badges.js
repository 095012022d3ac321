// Small labels that several screens put beside a game.

import { t } from "../i18n.js";
import { html } from "./html.js";

export const noFlagsBadge = () => html`<span class="badge">${t("No flags")}</span>`;

/**
 * A day of the Daily or of the daily puzzle: a star, a tick, another sign or an empty ring.
 * @param {(Day | PuzzleDay)["standing"]} standing
 */
export const dayMark = (standing) => html`<span class="day-mark" data-standing=${standing}></span>`;
