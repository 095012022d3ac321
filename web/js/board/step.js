// One step of an explanation, as text beside a board. Words that name a mark show a sample of it, and pointing at
// them lights its cells.

import { say, t, verbatim } from "../i18n.js";
import { html, keyed } from "../ui/html.js";

/** @import { BoardView } from "./view.js" */

const TAGGED = /<(\w+)>(.*?)<\/\1>/g;

/**
 * @param {BoardView} board
 * @param {Step} step
 * @param {{extra?: unknown, style?: string | false, hidden?: boolean, inert?: boolean}} [options] `extra` ends the key.
 */
export function stepText(board, step, { extra, style, hidden, inert } = {}) {
  const key = step.key.map((entry) => pointable(board, entry));
  const text = html`<div class="step ${style}" ?hidden=${hidden} ?inert=${inert}>
    <p>${pointable(board, step.text)}</p>
    ${Boolean(key.length || extra) && html`<p class="key">${key}${extra}</p>`}
  </div>`;
  return keyed(step, text);
}

/**
 * The step for a screen reader, which cannot see the marks, so each is followed by its place on the board.
 * @param {Step} step
 */
export function spokenStep({ text, places }) {
  const placed = say(text).replace(TAGGED, (_, /** @type {Mark} */ mark, words) => {
    const where = places[mark];
    return where && say(where) !== words ? t("{words} ({where})", { words: verbatim(words), where }) : words;
  });
  return verbatim(placed);
}

/**
 * @param {BoardView} board
 * @param {Message} text
 */
function pointable(board, text) {
  // A finger leaves as it lifts, and hides nothing on the board, so its light stays on.
  const leave = (/** @type {PointerEvent} */ { pointerType }) => pointerType === "mouse" && board.light(null);
  // Splitting gives plain words, then a mark, then the words that name it, and so on.
  return say(text)
    .split(TAGGED)
    .map((part, index, parts) => {
      if (index % 3 < 2) return index % 3 === 0 && part;
      const light = () => board.light(parts[index - 1]);
      // It does not light on `pointerenter`, which also fires when words appear under a mouse at rest.
      return html`<span data-names=${parts[index - 1]} @pointermove=${light} @pointerdown=${light}
      @pointerleave=${leave}>${part}</span>`;
    });
}
