// Sharing a board, a win to race, or a Daily result.

import { isCancel, notify } from "../play/notices.js";
import { Modal } from "../ui/dialog.js";
import { actions, button, element, fill } from "../ui/dom.js";

/** @typedef {{title: string, url: string, text?: string}} Offer */

/** @param {Offer} offer */
function asText({ text, url }) {
  return text ? `${text}\n${url}` : url;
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

/** @param {string} heading @param {string} note @param {Offer} offer */
function section(heading, note, offer) {
  const field = element("textarea", { readonly: true, rows: offer.text ? 4 : 1, "aria-label": heading }, asText(offer));
  const status = element("span", { role: "status" });
  const verb = "share" in navigator ? "Share" : "Copy";
  const go = button(verb, async () => {
    const outcome = await send(offer);
    if (outcome === "failed") field.select();
    fill(status, { shared: "", copied: "Copied.", failed: "Selected: copy it yourself." }[outcome]);
  });
  go.ariaLabel = `${verb}: ${heading}`;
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

/** @param {import("../app.js").App} app @param {Save} [save] */
export async function share({ engine, table }, save = table.current?.save) {
  /** @type {{title: string, link: string, race: string | null, problem: string | null, daily: string | null}} */
  const { title, link, race, problem, daily } = await engine.ask("share", { save });
  /** @param {string} fragment */
  const address = (fragment) => new URL(`#${fragment}`, location.origin + location.pathname).href;
  const board = { title, url: address(link) };
  if (!(race || daily || problem)) {
    const outcome = await send(board);
    if (outcome === "copied") notify("share", "The link to this board is copied.", { asked: true });
    if (outcome !== "failed") return;
  }
  new Modal(
    "Share",
    "narrow",
    daily && section("Your Daily result", "It gives away no cell.", { ...board, text: daily }),
    race && section("Your win", "Whoever opens it can watch it or race it.", { title, url: address(race) }),
    problem && element("p", {}, problem),
    section("The board", "The same board, unplayed.", board),
  );
}
