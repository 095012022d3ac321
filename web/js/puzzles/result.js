// The result of a puzzle: slips and hints first, and the time second.

import { say, t } from "../i18n.js";
import { dayMark } from "../ui/badges.js";
import { button, linkButton } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { addressOf, send } from "../ui/sending.js";

/** @param {PuzzleResult} result */
export function resultText({ standing, outcome, time, notes }) {
  return html`<div class="puzzle-result">
    ${dayMark(standing)}
    <h2>${say(outcome)}</h2>
    <p>${t("Solved in {time}", { time })}</p>
    ${notes.map((note) => html`<p class="note">${say(note)}</p>`)}
  </div>`;
}

/**
 * @param {PuzzleResult} result
 * @param {string} link
 * @param {HTMLElement} status It tells what came of sharing.
 * @param {() => unknown} playAgain
 */
export function resultButtons({ shared, onward }, link, status, playAgain) {
  const share = () => send({ title: say(shared[0]), text: shared.map(say).join("\n"), url: addressOf(link) }, status);
  return [
    button(t("Share"), share),
    button(t("Play again"), playAgain),
    linkButton(say(onward.label), onward.address, "primary"),
  ];
}
