// The Help dialog. Its text is in minesweeper/page/help.py.

import { diagram } from "../board/diagram.js";
import { say, t } from "../i18n.js";
import { button, emphasised } from "../ui/controls.js";
import { Modal } from "../ui/dialog.js";
import { html } from "../ui/html.js";

/** @param {App} app */
export async function openHelp({ engine, screens }) {
  /** @param {HelpBlock} block */
  function template({ heading, rows, diagram: picture, label, opens, link, text }) {
    if (heading) return html`<h3>${say(heading)}</h3>`;
    if (!text) return html`<table><tbody>${rows?.map(row)}</tbody></table>`;
    if (link) return html`<p><a href=${link} target="_blank" rel="noopener">${say(text)}</a></p>`;
    if (picture && label)
      return html`<figure>${diagram(picture, say(label))}<figcaption>${emphasised(say(text))}</figcaption></figure>`;
    if (!opens) return html`<p>${emphasised(say(text))}</p>`;
    const open = () => modal.close().then(() => screens.open(opens, {}));
    return html`<p>${button(say(text), open, { style: opens === "trainer" && "primary" })}</p>`;
  }

  const blocks = await engine.ask("help_text", {});
  const modal = new Modal(t("Help"), "help", blocks.map(template));
  modal.body.tabIndex = 0;
  modal.body.focus();
  return modal;
}

/** @param {HelpRow} row */
function row({ name, keys, text }) {
  const head = name ? say(name) : keys?.map((key) => html`<kbd>${typeof key === "string" ? key : say(key)}</kbd> `);
  return html`<tr><th scope="row">${head}</th><td>${text && say(text)}</td></tr>`;
}
