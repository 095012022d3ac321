// Bringing a position in, by paste, drop, file or typing, and taking it away as a link or as text.

import { LIMITS } from "../generated/constants.js";
import { t } from "../i18n.js";
import { actions, button, primaryButton } from "../ui/controls.js";
import { Modal, topDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { html } from "../ui/html.js";
import { addressOf, copyText } from "../ui/sending.js";

/** @typedef {(source: string | File) => Promise<unknown>} Open */

/**
 * The engine recognises the format. It refuses anything over its limit, so no more than that is sent.
 * @param {App["engine"]} engine
 * @param {string | File} source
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
 * @param {Modal} modal
 * @param {Open} open
 */
export function takePastesAndDrops(modal, open) {
  const { signal } = modal;
  /**
   * @param {Event} event
   * @param {string | File | undefined} source
   */
  function take(event, source) {
    if (topDialog() !== modal || !source) return;
    event.preventDefault();
    modal.attempt(() => open(source));
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain");
    const isForField =
      event.target instanceof HTMLTextAreaElement ||
      (event.target instanceof HTMLInputElement && /^\s*\d*\s*$/.test(text ?? ""));
    // Text comes before a file, because a spreadsheet also offers a picture of the copied cells.
    if (!text || !isForField) take(event, text || event.clipboardData?.files[0]);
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
 * @param {Modal} parent
 * @param {Open} open
 */
export function askForPosition(parent, open) {
  const modal = new Modal(t("Open a position"), "narrow position-text");
  /** @type {Open} */
  const openAndClose = (source) => open(source).then(modal.close);
  const openFile = async () => {
    const [chosen] = file.files ?? [];
    if (chosen) await modal.attempt(() => openAndClose(chosen));
    file.value = "";
  };
  const note = t(
    "Write # for a covered cell and F for a flag. It also reads .mine, MBF and RAWVF files, game IDs of Simon Tatham’s Mines, and chat spoilers.",
  );
  const form = html`
    <label class="field">
      <span>${t("Paste or type it")}</span>
      <textarea rows="8" dir="ltr" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
        placeholder=${"# # # #\n1 2 # F\n. 1 2 2"}></textarea>
    </label>
    <p class="note">${note}</p>
    <div class="actions">
      ${primaryButton(t("Open"), () => modal.attempt(() => openAndClose(text.value)))}
      ${button(t("Choose a file"), () => file.click())}
    </div>
    <input type="file" hidden @change=${openFile}>
  `;
  modal.draw(form);
  const [text, file] = modal.body.querySelectorAll(/** @type {"input"} */ ("textarea, input"));
  modal.isFirm = true;
  parent.closed.then(modal.close);
  takePastesAndDrops(modal, openAndClose);
  text.focus();
}

/**
 * @param {Modal} parent
 * @param {ExportedDraft} exported
 */
export function offerCopies(parent, { link, text }) {
  const modal = new Modal(t("Share this position"), "narrow position-text");
  const status = element("p", { role: "status", class: "sent" });
  const preview = html`<pre dir="ltr" tabindex="0" role="region" aria-label=${t("Preview")}>${text}</pre>`;
  const copyLink = primaryButton(t("Copy the link"), () => copyText(addressOf(link), status));
  const copyAsText = button(t("Copy as text"), () => copyText(text, status));
  modal.draw([preview, actions(copyLink, copyAsText), status]);
  parent.closed.then(modal.close);
  modal.body.querySelector("button")?.focus();
}
