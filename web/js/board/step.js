// One step of the coach's, beside a board. Words that name a mark carry a sample of it, and light its cells.

import { say, t, verbatim } from "../i18n.js";
import { element } from "../ui/dom.js";

const TAGGED = /<(\w+)>(.*?)<\/\1>/g;

/**
 * @param {import("./view.js").BoardView} board
 * @param {Step} step
 * @param {Element | null} [extra] To end its key.
 */
export function stepText(board, { text, key }, extra) {
  return element(
    "div",
    { class: "step" },
    element("p", {}, ...pointable(board, text)),
    Boolean(key.length || extra) &&
      element("p", { class: "key" }, ...key.flatMap((entry) => pointable(board, entry)), extra),
  );
}

/**
 * With each mark's place, so that it stands alone.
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
 * @param {import("./view.js").BoardView} board
 * @param {Message} text
 */
function pointable(board, text) {
  const parts = say(text).split(TAGGED).map(verbatim);
  // Splitting gives plain words, a mark, the words that name it, and so on.
  return parts.map((part, index) => [part, null, index % 3 === 2 && naming(board, parts[index - 1], part)][index % 3]);
}

/**
 * @param {import("./view.js").BoardView} board
 * @param {string} mark
 * @param {Words} words
 */
function naming(board, mark, words) {
  const named = element("span", { "data-names": mark }, words);
  // Not on entering, which also happens as words appear under a mouse at rest.
  for (const type of ["pointermove", "pointerdown"]) named.addEventListener(type, () => board.light(mark));
  // A finger leaves as it lifts, and hides nothing on the board, so its light stays on.
  named.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && board.light(null));
  return named;
}
