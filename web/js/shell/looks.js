// The settings that show on the first view: the theme, the cell size and the mode buttons.

import { changeSettings, settings, settingsChanged } from "../storage/settings.js";
import { byId } from "../ui/dom.js";

/** @type {Settings["mode"][]} */
const MODES = ["shovel", "flag"];

function show() {
  const root = document.documentElement;
  root.dataset.theme = settings.theme;
  root.style.setProperty("--chosen-cell", settings.cell_size ? `${settings.cell_size}px` : null);
  for (const mode of MODES) byId(`mode-${mode}`).ariaPressed = String(mode === settings.mode);
}

export function followSettings() {
  for (const mode of MODES) byId(`mode-${mode}`).addEventListener("click", () => changeSettings({ mode }));
  settingsChanged.listen(show);
  show();
}
