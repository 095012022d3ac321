// The part of Settings that saves a backup and imports one.

import { keepWorded, t } from "../i18n.js";
import { actions, button, element, fill } from "../ui/dom.js";
import { saveBackup } from "./export.js";
import { importBackup } from "./import.js";

/**
 * @param {App} app
 * @param {import("../ui/dialog.js").Modal} modal
 * @param {() => void} onImported Settings may have come too.
 */
export function yourGames(app, modal, onImported) {
  const choices = element("div", { class: "fields" });
  const status = element("p", { role: "status" });
  const file = element("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    /** @type {Words | null} */
    let report = null;
    await modal.attempt(async () => {
      report = await importBackup(app, {
        file: chosen,
        onProgress: (progress) => fill(status, progress),
        signal: modal.signal,
      });
    });
    fill(status, report);
    file.value = "";
    onImported();
  });

  async function save() {
    fill(status, t("Saving a backup…"));
    await saveBackup(app).finally(() => fill(status));
    fill(status, t("The backup is in your downloads."));
  }

  keepWorded(() => {
    const note = t("They are kept only in this browser. Importing a backup adds its games to yours.");
    fill(
      choices,
      element("h3", {}, t("Your games")),
      element("p", { class: "note" }, note),
      actions(
        button(t("Save a backup"), () => modal.attempt(save)),
        button(t("Import a backup"), () => file.click()),
      ),
    );
  }, modal.signal);
  return { choices, file, status };
}
