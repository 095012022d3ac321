// Sharing a board or a result: a preview of the message, and one button that sends it.

import { say, t, verbatim } from "../i18n.js";
import { Modal } from "../ui/dialog.js";
import { actions, button, element, fill, icon } from "../ui/dom.js";
import { checkbox } from "../ui/fields.js";
import { addressOf, copy, send } from "../ui/sending.js";

/**
 * @param {App} app
 * @param {Save} save
 * @returns {Promise<Modal>}
 */
export async function share({ engine, history }, save) {
  // Storage that fails says so elsewhere, and costs the text only its run of days.
  const days = (await history.stats().catch(() => null))?.days ?? {};
  const { link, race, problem, is_daily, ...shareable } = await engine.ask("share", { save, days });
  const lines = shareable.lines.map(say);
  // Watching a Daily would spoil it for the friend who gets it.
  let withMoves = race !== null && !is_daily;
  const url = () => addressOf(withMoves && race ? race : link);
  const offer = () => ({ title: lines[0], text: lines.join("\n"), url: url() });

  const [invitation, address] = [element("b"), element("span", { dir: "ltr" })];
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
