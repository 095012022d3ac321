// Looks, and the player's data.

import { changeSettings, settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { actions, button, element, fill } from "../ui/dom.js";
import { dropdown, radios } from "../ui/fields.js";
import { say } from "../words.js";
import { restoreBackup, saveBackup } from "./backup.js";

/** @type {[string, string][]} */
const THEMES = [
  ["system", "System"],
  ["light", "Light"],
  ["dark", "Dark"],
  ["classic", "Classic"],
];
const CELL_SIZES = [24, 28, 32, 36, 40, 48, 56];

/** @param {import("../app.js").App} app */
export async function openSettings(app) {
  const themes = radios("Theme", "theme", THEMES, settings.theme, (theme) => changeSettings({ theme }));
  /** @type {[string, string][]} */
  const sizes = CELL_SIZES.map((size) => [String(size), `${size} px`]);
  const size = dropdown("Cell size", [["0", "Fit the screen"], ...sizes], settings.cell_size, (value) =>
    changeSettings({ cell_size: Number(value) }),
  );

  const status = element("p", { role: "status" });
  const file = element("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const onProgress = (/** @type {string} */ text) => fill(status, text.text ? say(text) : text);
    let report = "";
    await modal.attempt(async () => {
      report = await restoreBackup(app, chosen, { onProgress, signal: modal.signal });
    });
    fill(status, report);
    file.value = "";
    size.lastChild.value = String(settings.cell_size);
    for (const radio of themes.querySelectorAll("input")) radio.checked = radio.value === settings.theme;
  });

  const modal = new Modal(
    "Settings",
    "narrow",
    themes,
    size,
    element("h3", {}, "Your games"),
    element("p", { class: "note" }, "They are kept only in this browser. Importing a backup adds its games to yours."),
    actions(
      button("Save a backup", () =>
        modal.attempt(() => saveBackup(app).then(() => fill(status, "The backup is in your downloads."))),
      ),
      button("Import a backup", () => file.click()),
    ),
    file,
    status,
    element("p", { class: "note" }, `${app.offline.status} Version ${app.release.version}.`),
  );
  return modal;
}
