// Looks, and the player's data.

import { CELL_SIZES } from "../generated/constants.js";
import { changeSettings, settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { actions, button, element, fill } from "../ui/dom.js";
import { dropdown, radios } from "../ui/fields.js";
import { inContext, sentences, t, verbatim } from "../words.js";
import { importBackup, saveBackup } from "./backup.js";

function looks() {
  /** @type {[Settings["theme"], Words][]} */
  const themes = [
    ["system", inContext("a theme", "System")],
    ["light", inContext("a theme", "Light")],
    ["dark", inContext("a theme", "Dark")],
    ["classic", inContext("a theme", "Classic")],
  ];
  /** @type {[number, Words][]} */
  const sizes = CELL_SIZES.map((size) => [size, t("{size} px", { size })]);
  return [
    radios(t("Theme"), "theme", themes, settings.theme, (theme) => changeSettings({ theme })),
    dropdown(t("Cell size"), [[0, t("Fit the screen")], ...sizes], settings.cell_size, (cell_size) =>
      changeSettings({ cell_size }),
    ),
  ];
}

/** @param {App} app @returns {Promise<Modal>} */
export async function openSettings(app) {
  const fields = element("div", { class: "fields" }, ...looks());
  const status = element("p", { role: "status" });
  const file = element("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    /** @type {Words | null} */
    let report = null;
    await modal.attempt(async () => {
      report = await importBackup(app, chosen, (progress) => fill(status, progress), modal.signal);
    });
    fill(status, report);
    file.value = "";
    fill(fields, ...looks());
  });

  async function save() {
    await saveBackup(app);
    fill(status, t("The backup is in your downloads."));
  }

  const version = t("Version {version}.", { version: verbatim(app.engine.release.version) });
  const modal = new Modal(
    t("Settings"),
    "narrow",
    fields,
    element("h3", {}, t("Your games")),
    element(
      "p",
      { class: "note" },
      t("They are kept only in this browser. Importing a backup adds its games to yours."),
    ),
    actions(
      button(t("Save a backup"), () => modal.attempt(save)),
      button(t("Import a backup"), () => file.click()),
    ),
    file,
    status,
    element("p", { class: "note" }, sentences(app.offline.status(), version)),
  );
  return modal;
}
