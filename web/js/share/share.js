// Sharing a board or a result: a preview of the message, and one button that sends it.

import { Modal } from "../ui/dialog.js";
import { actions, button, element, fill, icon } from "../ui/dom.js";
import { checkbox } from "../ui/fields.js";
import { isCancel } from "../ui/problems.js";
import { say, t, verbatim } from "../words.js";

/** @typedef {{title: string, text: string, url: string}} Offer */

/** @param {Offer} offer */
function asText({ text, url }) {
  return verbatim(`${text}\n${url}`);
}

/** Where the clipboard is refused, the text is put where it can be copied by hand. @param {Offer} offer @param {HTMLElement} status */
async function copy(offer, status) {
  try {
    await navigator.clipboard.writeText(asText(offer));
    fill(status, t("Copied. Paste it anywhere."));
  } catch {
    const field = element("textarea", { readonly: true, rows: 5, "aria-label": t("Text to copy") }, asText(offer));
    fill(status, t("This browser did not allow copying. The text is selected for you."), field);
    field.select();
  }
}

/** @param {Offer} offer @param {HTMLElement} status */
async function send(offer, status) {
  try {
    await navigator.share(offer);
  } catch (error) {
    // The same error means "cancelled" and "nowhere to share to". After a cancel, the clipboard is not ours to fill.
    if (isCancel(error)) fill(status, t("Nothing was sent. You can copy it instead."));
    else await copy(offer, status);
  }
}

/** @param {App} app @param {Save} save @returns {Promise<Modal>} */
export async function share({ engine, history }, save) {
  // Storage that fails says so elsewhere, and costs the text only its run of days.
  const days = (await history.stats().catch(() => null))?.days ?? {};
  const { link, race, problem, is_daily, ...shareable } = await engine.ask("share", { save, days });
  const lines = shareable.lines.map(say);
  // Watching a Daily would spoil it for the friend who gets it.
  let withMoves = race !== null && !is_daily;
  const url = () => new URL(`#${withMoves ? race : link}`, location.origin + location.pathname).href;
  const offer = () => ({ title: lines[0], text: lines.join("\n"), url: url() });

  const [invitation, address] = [element("b"), element("span")];
  const status = element("p", { role: "status", class: "sent" });
  function drawLink() {
    fill(invitation, withMoves ? t("Race this game, or watch it") : t("Play the same board"));
    fill(address, verbatim(url()));
    fill(status);
  }

  drawLink();
  const preview = element(
    "figure",
    { class: "preview", "aria-label": t("Preview") },
    ...lines.map((line) => element("p", {}, line)),
    element("div", { class: "link" }, icon("mine"), invitation, address),
  );
  const moves = checkbox(
    t("Let them race me"),
    t("The link then holds your moves, which they can also watch."),
    withMoves,
    (checked) => {
      withMoves = checked;
      drawLink();
    },
  );
  const hasSheet = "share" in navigator;
  const main = button(hasSheet ? t("Share") : t("Copy"), () => send(offer(), status), "primary");
  const modal = new Modal(
    t("Share"),
    "narrow share",
    preview,
    race !== null && element("div", { class: "switches" }, moves),
    problem && element("p", { class: "note" }, say(problem)),
    actions(main, hasSheet && button(t("Copy"), () => copy(offer(), status))),
    status,
  );
  main.focus();
  return modal;
}
