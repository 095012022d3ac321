// What a page and a dialog share: a title, a body, and a line that tells of a failure.

import { element } from "./dom.js";
import { isCancel, wordsFor } from "./errors.js";
import { render } from "./html.js";

export class Screen {
  body = element("div", { class: "screen-body" });
  /** @type {Words | undefined} */
  problem;

  constructor() {
    this.body.addEventListener("input", () => this.complain(null));
  }

  /** @param {unknown} content */
  draw(content) {
    render(content, this.body);
  }

  /**
   * Do some work, and show its failure here. It is no failure if the work is cancelled.
   * @param {() => unknown} work
   */
  async attempt(work) {
    try {
      this.complain(null);
      await work();
    } catch (error) {
      if (!isCancel(error)) this.complain(error);
    }
  }

  /** @param {unknown} error With null, the last one goes. */
  complain(error) {
    if (!(error || this.problem)) return;
    this.problem = error ? wordsFor(error) : undefined;
    this.drawFrame();
  }

  /** Draws all that is around the body. */
  drawFrame() {}
}
