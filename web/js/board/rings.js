// Rings that draw the eye to a cell. They are one layer over the cells, as animating those would delay the next move.

import { element } from "../ui/dom.js";

const LIFE = 700; // ms

/** @typedef {"blast" | "held" | "pointing" | "waiting"} RingStyle */

export class Rings {
  layer = element("div", { class: "rings" });

  /**
   * A `waiting` ring stays until the rings are cleared.
   * @param {import("./recogniser.js").Point} spot
   * @param {RingStyle} style
   */
  add({ x, y }, style) {
    const ring = element("div", { class: `ring ${style}` });
    ring.style.left = `calc(${x} * var(--cell))`;
    ring.style.top = `calc(${y} * var(--cell))`;
    this.layer.append(ring);
    if (style !== "waiting") setTimeout(() => ring.remove(), LIFE);
  }

  /** @param {RingStyle} style */
  removeLast(style) {
    [...this.layer.getElementsByClassName(style)].pop()?.remove();
  }

  clear() {
    this.layer.replaceChildren();
  }
}
