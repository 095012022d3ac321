// Building the page from elements and text nodes, so that nobody's text becomes markup.

import { verbatim } from "../i18n.js";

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
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @param {Words} label
 * @param {() => unknown} action
 * @param {string} [style]
 */
export function button(label, action, style) {
  const made = element("button", { type: "button", class: style }, label);
  made.addEventListener("click", () => action());
  return made;
}

/** @param {...Child} buttons */
export function actions(...buttons) {
  return element("div", { class: "actions" }, ...buttons);
}

/**
 * A line of text, and the one thing to do about it.
 * @param {Words} text
 * @param {Words} label
 * @param {() => unknown} action
 */
export function offerRow(text, label, action) {
  return element("div", {}, element("p", {}, text), button(label, action, "primary"));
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

/** @param {string} name */
export function icon(name) {
  return svgElement("svg", { class: "icon", "aria-hidden": "true" }, svgElement("use", { href: `#i-${name}` }));
}

/**
 * @param {string} name
 * @param {Words} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  const made = button(verbatim(""), action, "icon-button");
  relabel(made, name, label);
  return made;
}

/**
 * @param {HTMLElement} target An icon button.
 * @param {string} name
 * @param {Words} label
 */
export function relabel(target, name, label) {
  if (target.title === label) return;
  target.ariaLabel = target.title = label;
  fill(target, icon(name));
}

/**
 * A sentence of the catalogue, with the parts that it marks <b>so</b> in bold.
 * @param {Words} text
 */
export function emphasised(text) {
  return text
    .split(/<\/?b>/)
    .map(verbatim)
    .map((part, index) => (index % 2 ? element("b", {}, part) : part));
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
 * Tell a screen reader. An open dialog hides the page's live region, so each dialog has its own.
 * @param {Words} text
 */
export function announce(text) {
  const region = [...document.querySelectorAll("dialog[open] > [aria-live]")].pop() ?? byId("announcer");
  region.replaceChildren(element("p", {}, text));
}
