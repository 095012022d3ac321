// Loads the style sheets that the first view does not need.

import { element } from "./dom.js";

/** @type {Partial<Record<"play" | "screens" | "trainer" | "analyze" | "review" | "stats", Promise<unknown>>>} */
const loading = {};

/**
 * Wait for `screens` before making a page or a dialog.
 * @param {keyof typeof loading} name
 */
export function loadStyles(name) {
  loading[name] ??= new Promise((resolve) => {
    const link = element("link", { rel: "stylesheet", href: new URL(`../../${name}.css`, import.meta.url).href });
    link.addEventListener("load", resolve);
    link.addEventListener("error", resolve);
    document.head.append(link);
  });
  return loading[name];
}
