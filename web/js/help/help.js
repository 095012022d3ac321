// The Help page. Its text is in minesweeper/page/help.py.

import { diagram } from "../board/diagram.js";
import { say, t } from "../i18n.js";
import { emphasised, linkButton } from "../ui/controls.js";
import { html } from "../ui/html.js";

export class Help {
  /** @type {HelpBlock[] | null} */
  #blocks = null;
  #app;
  #page;

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    this.#app = app;
    this.#page = page;
  }

  async show() {
    this.draw();
    if (this.#blocks) return;
    this.#blocks = await this.#app.engine.ask("help_text", {});
    this.draw();
  }

  draw() {
    this.#page.head({ title: t("Help"), up: "play", returns: true });
    if (this.#blocks) this.#page.draw(html`<div class="paper">${this.#blocks.map(block)}</div>`);
  }
}

/** @param {HelpBlock} block */
function block({ heading, rows, diagram: picture, label, link, text }) {
  if (heading) return html`<h2>${say(heading)}</h2>`;
  if (!text) return html`<table><tbody>${rows?.map(row)}</tbody></table>`;
  if (link?.startsWith("#")) return html`<p>${linkButton(say(text), link.slice(1))}</p>`;
  if (link) return html`<p><a href=${link} target="_blank" rel="noopener">${say(text)}</a></p>`;
  if (picture && label)
    return html`<figure>${diagram(picture, say(label))}<figcaption>${emphasised(say(text))}</figcaption></figure>`;
  return html`<p>${emphasised(say(text))}</p>`;
}

/** @param {HelpRow} row */
function row({ name, keys, text }) {
  const head = name ? say(name) : keys?.map((key) => html`<kbd>${typeof key === "string" ? key : say(key)}</kbd> `);
  return html`<tr><th scope="row">${head}</th><td>${text && say(text)}</td></tr>`;
}
