// Sharing a board or a result: a preview of the message, and one button that sends it.

import { say, t } from "../i18n.js";
import { actions, button, icon, primaryButton } from "../ui/controls.js";
import { Modal } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { checkbox } from "../ui/form.js";
import { html, render } from "../ui/html.js";
import { addressOf, copy, send } from "../ui/sending.js";

/**
 * @param {App} app
 * @param {Save} save
 */
export async function share({ engine, history }, save) {
  // Storage that fails says so elsewhere, and costs the text only its run of days.
  const days = (await history.stats().catch(() => null))?.days ?? {};
  const { link, race, problem, starts_with_moves, ...shareable } = await engine.ask("share", { save, days });
  const lines = shareable.lines.map(say);
  const modal = new Modal(t("Share"), "narrow share");
  const status = element("p", { role: "status", class: "sent" });

  /** @param {boolean} withMoves */
  function draw(withMoves) {
    const offer = { title: lines[0], text: lines.join("\n"), url: addressOf(withMoves && race ? race : link) };
    const invitation = withMoves ? t("Race this game, or watch it") : t("Play the same board");
    const note = t("The link then holds your moves, which they can also watch.");
    const hasSheet = "share" in navigator;
    const moves = checkbox({ label: t("Let them race me"), note, checked: withMoves, onChange: draw });
    const main = primaryButton(hasSheet ? t("Share") : t("Copy"), () => send(offer, status));
    render(null, status);
    modal.draw(html`
      <figure class="preview" aria-label=${t("Preview")}>
        ${lines.map((line) => html`<p>${line}</p>`)}
        <div class="link">${icon("mine")}<b>${invitation}</b><span dir="ltr">${offer.url}</span></div>
      </figure>
      ${race && html`<div class="switches">${moves}</div>`}
      ${problem && html`<p class="note">${say(problem)}</p>`}
      ${actions(main, hasSheet && button(t("Copy"), () => copy(offer, status)))}
      ${status}
    `);
  }

  draw(starts_with_moves);
  modal.body.querySelector(/** @type {"button"} */ (".primary"))?.focus();
  return modal;
}
