// Short messages beside the board. Each has a key, so that a later one can replace or withdraw it.

import { actions, button, byId, element, iconButton } from "../ui/dom.js";
import { wordsFor } from "../ui/problems.js";

/** @type {Map<string, {node: HTMLElement, lasting: boolean}>} */
const shown = new Map();

/** @param {string} key */
export function withdraw(key) {
  const node = shown.get(key)?.node;
  // A button that goes must not take the keyboard's place with it.
  if (node?.contains(document.activeElement)) {
    /** @type {HTMLElement | null} */ (document.querySelector('#board [tabindex="0"]'))?.focus({ preventScroll: true });
  }
  node?.remove();
  shown.delete(key);
}

/** Clear all but the lasting notices, once the player has moved on. */
export function withdrawPassing() {
  for (const [key, { lasting }] of shown) if (!lasting) withdraw(key);
}

/**
 * @param {string} key
 * @param {string} text
 * @param {{warning?: boolean, lasting?: boolean, asked?: boolean, offers?: Record<string, () => unknown>}} [options]
 *   `asked` means that it answers something the player did, so it is scrolled into view.
 */
export function notify(key, text, { warning = false, lasting = false, asked = warning, offers = {} } = {}) {
  withdraw(key);
  const buttons = Object.entries(offers).map(([label, action]) =>
    button(label, () => {
      withdraw(key);
      return action();
    }),
  );
  const node = element(
    "div",
    { class: warning ? "notice warning" : "notice" },
    element("div", {}, element("p", {}, text), buttons.length > 0 && actions(...buttons)),
    iconButton("close", "Dismiss", () => withdraw(key)),
  );
  shown.set(key, { node, lasting });
  if (warning) byId("notices").prepend(node);
  else byId("notices").append(node);
  if (asked) node.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
export function isCancel(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error @param {Record<string, () => unknown>} [offers] */
export function complain(error, offers) {
  if (!isCancel(error)) notify("problem", wordsFor(error), { warning: true, offers });
}
