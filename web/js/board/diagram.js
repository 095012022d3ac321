// A small board as an illustration. It takes no input, and a screen reader meets it as one image.

import { SYMBOLS } from "../generated/constants.js";
import { element } from "../ui/dom.js";
import { guard, html } from "../ui/html.js";
import { paint } from "./cells.js";

/**
 * In a diagram, these letters are covered cells with the coach's marks.
 * @type {Record<string, Mark>}
 */
const MARKS = { s: "safe", m: "mine", o: "shared" };

/**
 * A diagram for a template. It is made once, however often the template is drawn.
 * @param {string} rows
 */
export const picture = (rows) => html`<span class="picture">${guard([rows], () => diagram(rows))}</span>`;

/**
 * @param {string} rows A picture, with a space between rows.
 * @param {Words} [label] Without one, the words beside it say enough, and a screen reader skips it.
 */
export function diagram(rows, label) {
  const spoken = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const image = element("div", { class: "grid", ...spoken, "data-picture": rows });
  for (const row of rows.split(" ")) {
    const cells = [...row].map((symbol) => {
      const cell = element("div", { class: "cell", "data-mark": MARKS[symbol] });
      paint(cell, symbol in MARKS ? SYMBOLS.covered : symbol);
      return cell;
    });
    image.style.setProperty("--columns", String(row.length));
    image.append(element("div", {}, ...cells));
  }
  return image;
}
