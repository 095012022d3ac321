// Bringing a position in: pasted, dropped, chosen as a file, or typed.

import { LIMITS } from "../generated/constants.js";
import { t, verbatim } from "../i18n.js";
import { Modal, topDialog } from "../ui/dialog.js";
import { actions, button, element } from "../ui/dom.js";

/** @typedef {(source: string | File) => Promise<unknown>} Open */

/**
 * The engine tells the form, and needs only the start of what is too long.
 * @param {App["engine"]} engine
 * @param {string | File} source
 */
export async function readSketch(engine, source) {
  const most = LIMITS.boardBytes + 1;
  if (typeof source === "string") return engine.ask("read_sketch", { text: source.slice(0, most), is_bytes: false });
  const bytes = new Uint8Array(await source.slice(0, most).arrayBuffer());
  return engine.ask("read_sketch", {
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
    // A spreadsheet offers a picture of its cells too.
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

/** @param {Open} open */
export function askForPosition(open) {
  const text = element("textarea", {
    rows: 8,
    dir: "ltr",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    placeholder: verbatim("# # # #\n1 2 # F\n. 1 2 2"),
  });
  const file = element("input", { type: "file", hidden: true });
  /** @type {Open} */
  const openAndClose = (source) => open(source).then(modal.close);
  const modal = new Modal(
    t("Open a position"),
    "narrow spelled",
    element("label", { class: "field" }, element("span", {}, t("Paste or type it")), text),
    element(
      "p",
      { class: "note" },
      t(
        "Write # for a covered cell and F for a flag. It also reads .mine, MBF and RAWVF files, game IDs of Simon Tatham’s Mines, and chat spoilers.",
      ),
    ),
    actions(
      button(t("Open"), () => modal.attempt(() => openAndClose(text.value)), "primary"),
      button(t("Choose a file"), () => file.click()),
    ),
    file,
  );
  modal.isFirm = true;
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (chosen) await modal.attempt(() => openAndClose(chosen));
    file.value = "";
  });
  takePastesAndDrops(modal, openAndClose);
  text.focus();
  return modal;
}
