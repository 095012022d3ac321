// Bringing a position in, by paste, drop, file or typing, and taking it away as a link or as text.

import { LIMITS } from "../generated/constants.js";
import { t } from "../i18n.js";
import { isPicture } from "../platform/pictures.js";
import { actions, button, primaryButton } from "../ui/controls.js";
import { Modal, openDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { Problem } from "../ui/errors.js";
import { html } from "../ui/html.js";
import { addressOf, copyText } from "../ui/sending.js";

/** @import { Page } from "../ui/page.js" */
/** @typedef {(source: string | Blob) => Promise<unknown>} Open */

/**
 * The engine recognises the format. It refuses anything over its limit, so no more than that is sent.
 * @param {App["engine"]} engine
 * @param {string | Blob} source
 */
export async function readDraft(engine, source) {
  const most = LIMITS.boardBytes + 1;
  if (typeof source === "string") return engine.ask("read_draft", { text: source.slice(0, most), is_bytes: false });
  const bytes = new Uint8Array(await source.slice(0, most).arrayBuffer());
  return engine.ask("read_draft", {
    text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
    is_bytes: true,
  });
}

/**
 * Text comes before a file, because a spreadsheet also offers a picture of the copied cells. But a copied picture may
 * come with its name or its address.
 * @param {string | undefined} text
 * @param {Blob | undefined} file
 */
function chosenFrom(text, file) {
  return file && /^\s*(\S+:\/\/[^#\s]*|.*\.\w{3,4})?\s*$/.test(text ?? "") ? file : text;
}

/** The Paste button's way to the clipboard, which the browser may refuse. */
async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  const type = item.types.find((type) => isPicture({ type }));
  const text = item.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "";
  return chosenFrom(text, type ? await item.getType(type) : undefined);
}

/**
 * @param {Page} page
 * @param {Open} open
 * @param {AbortSignal} signal
 */
export function takePastesAndDrops(page, open, signal) {
  /**
   * @param {Event} event
   * @param {string | Blob | undefined} source
   */
  function take(event, source) {
    if (openDialog || !source) return;
    event.preventDefault();
    page.attempt(() => open(source));
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain");
    const { target } = event;
    const isForField =
      (target instanceof HTMLTextAreaElement && target.value !== "") ||
      (target instanceof HTMLInputElement && /^\s*\d*\s*$/.test(text ?? ""));
    if (!text || !isForField) take(event, chosenFrom(text, event.clipboardData?.files[0]));
  }

  addEventListener("paste", paste, { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener(
    "drop",
    (event) => take(event, event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain")),
    { signal },
  );
}

/**
 * A paste into the empty field opens at once. What is typed there waits for Open, which shows once there is any text.
 * @param {Page} page
 * @param {Open} open
 */
export function positionField(page, open) {
  const field = () => /** @type {HTMLTextAreaElement} */ (page.body.querySelector("textarea"));
  const openTyped = async () => {
    await open(field().value);
    field().value = "";
  };
  const openFile = async (/** @type {Typing} */ { target }) => {
    const [chosen] = target.files ?? [];
    if (chosen) await page.attempt(() => open(chosen));
    target.value = "";
  };
  const paste = async () => {
    const pasted = await readClipboard().catch(() => "");
    if (pasted) return open(pasted);
    field().focus();
    throw new Problem(t("Nothing could be read from the clipboard. Paste into the box instead."));
  };
  const pickFile = () => page.body.querySelector(/** @type {"input"} */ ("[type=file]"))?.click();
  const note = t(
    "It reads a screenshot of any Minesweeper, on this device. In text, write # for a covered cell and F for a flag. It also reads .mine and MBF files, game IDs of Simon Tatham’s Mines, and chat spoilers. A replay opens in Review.",
  );
  return html`<div class="bring">
    <textarea rows="1" dir="ltr" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
      aria-label=${t("Paste or type it")} aria-describedby="position-note" placeholder=${t("Screenshot or text…")}></textarea>
    ${button(t("Paste"), () => page.attempt(paste), { style: "primary while-empty" })}
    ${button(t("Open"), () => page.attempt(openTyped), { style: "primary once-typed" })}
    ${button(t("File…"), pickFile)}
    <p id="position-note" class="note">${note}</p>
    <input type="file" hidden @change=${openFile}>
  </div>`;
}

/** @param {ExportedDraft} exported */
export function offerCopies({ link, text }) {
  const modal = new Modal(t("Share this position"), "position-text");
  const status = element("p", { role: "status", class: "sent" });
  const preview = html`<pre dir="ltr" tabindex="0" role="region" aria-label=${t("Preview")}>${text}</pre>`;
  const copyLink = primaryButton(t("Copy the link"), () => copyText(addressOf(link), status));
  const copyAsText = button(t("Copy as text"), () => copyText(text, status));
  modal.draw([preview, actions(copyLink, copyAsText), status]);
  modal.body.querySelector("button")?.focus();
}
