// A small board as an illustration. It takes no input, and a screen reader meets it as one image.

import { SYMBOLS } from "../generated/constants.js";
import { element } from "../ui/dom.js";
import { paint } from "./cells.js";

/**
 * In a diagram, these letters are covered cells with the coach's marks.
 * @type {Record<string, Mark>}
 */
const MARKS = { s: "safe", m: "mine", o: "shared" };

/**
 * @param {string} rows A picture, with a space between rows.
 * @param {Words} label
 */
export function diagram(rows, label) {
  const image = element("div", { class: "grid", role: "img", "aria-label": label, "data-picture": rows });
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
