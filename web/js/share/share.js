// Sharing a board, a position or a result: a preview of the message, and one button that sends it.

import { say, t } from "../i18n.js";
import { actions, button, icon, primaryButton } from "../ui/controls.js";
import { Modal } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { checkbox } from "../ui/form.js";
import { html, render } from "../ui/html.js";
import { segments } from "../ui/segments.js";
import { addressOf, copy, send } from "../ui/sending.js";

/**
 * @param {App} app
 * @param {Save} save
 */
export async function share({ engine, history }, save) {
  // Storage that fails says so elsewhere, and costs the text only its run of days.
  const days = (await history.stats().catch(() => null))?.days ?? {};
  const { link, race, problem, starts_with_moves, position, ...shareable } = await engine.ask("share", { save, days });
  const modal = new Modal(t("Share"), "share");
  const status = element("p", { role: "status", class: "sent" });

  /** @param {{withMoves?: boolean, withPosition?: boolean}} choice */
  function draw({ withMoves = false, withPosition = false }) {
    const message = (withPosition && position) || { lines: shareable.lines, link: (withMoves && race) || link };
    const lines = message.lines.map(say);
    const offer = { title: lines[0], text: lines.join("\n"), url: addressOf(message.link) };
    const forGame = withMoves ? t("Race this game, or watch it") : t("Play the same board");
    const invitation = withPosition ? t("Look at this position") : forGame;
    const hasSheet = "share" in navigator;
    const moves = checkbox({
      label: t("Let them race me"),
      note: t("The link then holds your moves, which they can also watch."),
      checked: withMoves,
      onChange: (withMoves) => draw({ withMoves }),
    });
    /** @type {[boolean, Words][]} */
    const subjects = [
      [false, t("The board")],
      [true, t("This position")],
    ];
    const main = primaryButton(hasSheet ? t("Share") : t("Copy"), () => send(offer, status));
    render(null, status);
    modal.draw(html`
      ${position && segments(t("What to share"), subjects, withPosition, (withPosition) => draw({ withPosition }))}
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

  draw({ withMoves: starts_with_moves });
  modal.body.querySelector(/** @type {"button"} */ (".primary"))?.focus();
  return modal;
}
