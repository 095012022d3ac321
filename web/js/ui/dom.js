// Plain DOM, for the board and for what is drawn before the templates have loaded. Screens use html.js.

/** @typedef {Node | MaybeWords} Child */
/** @typedef {Partial<Record<"title" | "aria-label" | "placeholder", Words>>} SpokenAttributes */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined> & SpokenAttributes} [attributes]
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Element} children
 */
export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * This writes only if the text differs, which spares a layout and a screen reader's repeating it.
 * @param {Element} target
 * @param {Words} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Tell a screen reader. An open dialog hides the page's live region, so a dialog has its own.
 * @param {Words} text
 */
export function announce(text) {
  const region = document.querySelector("dialog[open] > [aria-live]") ?? byId("announcer");
  region.replaceChildren(element("p", {}, text));
}

/** Settles once the next frame has been painted. A hidden page has no frames, so it waits only a moment. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 50);
  });
}
