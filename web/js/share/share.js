// Sharing a board, a win to race, or a Daily result.

import { Modal } from "../ui/dialog.js";
import { actions, button, element, fill } from "../ui/dom.js";
import { isCancel } from "../ui/problems.js";
import { say, t, verbatim } from "../words.js";

/** @typedef {{title: string, url: string, text?: string}} Offer */

/** @param {Offer} offer */
function asText({ text, url }) {
  return verbatim(text ? `${text}\n${url}` : url);
}

/** The share sheet, else the clipboard. @param {Offer} offer @returns {Promise<"shared" | "copied" | "failed">} */
async function send(offer) {
  try {
    await navigator.share(offer);
    return "shared";
  } catch (error) {
    if (isCancel(error)) return "shared";
  }
  try {
    await navigator.clipboard.writeText(asText(offer));
    return "copied";
  } catch {
    return "failed";
  }
}

/** @param {Words} heading @param {Words} note @param {Offer} offer */
function section(heading, note, offer) {
  const field = element("textarea", { readonly: true, rows: offer.text ? 4 : 1, "aria-label": heading }, asText(offer));
  const status = element("span", { role: "status" });
  const hasSheet = "share" in navigator;
  const go = button(hasSheet ? t("Share") : t("Copy"), async () => {
    const outcome = await send(offer);
    if (outcome === "failed") field.select();
    fill(status, { shared: null, copied: t("Copied."), failed: t("Selected: copy it yourself.") }[outcome]);
  });
  go.ariaLabel = hasSheet ? t("Share: {heading}", { heading }) : t("Copy: {heading}", { heading });
  const row = actions(go, status);
  return element(
    "div",
    { class: "offer" },
    element("h3", {}, heading),
    element("p", { class: "note" }, note),
    field,
    row,
  );
}

/** @param {App} app @param {Save} save @returns {Promise<Modal | undefined>} */
export async function share({ engine, panel }, save) {
  const { link, race, problem, daily, ...shareable } = await engine.ask("share", { save });
  const title = say(shareable.title);
  /** @param {string} fragment */
  const address = (fragment) => new URL(`#${fragment}`, location.origin + location.pathname).href;
  const board = { title, url: address(link) };
  if (!(race || daily || problem)) {
    const outcome = await send(board);
    if (outcome === "copied") panel.notify("share", t("The link to this board is copied."), { asked: true });
    if (outcome !== "failed") return;
  }
  return new Modal(
    t("Share"),
    "narrow",
    daily &&
      section(t("Your Daily result"), t("It gives away no cell."), { ...board, text: daily.map(say).join("\n") }),
    race !== null &&
      section(t("Your win"), t("Whoever opens it can watch it or race it."), { title, url: address(race) }),
    problem && element("p", {}, say(problem)),
    section(t("The board"), t("The same board, unplayed."), board),
  );
}
