// The settings that show on the first view: the theme, the typeface, the timer, the cell size and some buttons.

import { changeSettings, settings, settingsChanged } from "../storage/settings.js";
import { zooms } from "../storage/zooms.js";
import { byId } from "../ui/dom.js";

/** @type {Settings["mode"][]} */
const MODES = ["shovel", "flag"];

function show() {
  const root = document.documentElement;
  root.dataset.theme = settings.theme;
  root.classList.toggle("timeless", settings.hide_timer);
  byId("sound").ariaPressed = String(settings.sound);
  byId("sound")
    .querySelector("use")
    ?.setAttribute("href", settings.sound ? "#i-sound" : "#i-mute");
  byId("invitation").hidden = settings.lesson_taken || settings.has_won;
  for (const mode of MODES) byId(`mode-${mode}`).ariaPressed = String(mode === settings.mode);
}

/** The typeface is too large for the first view. On a first visit it loads later, with the game's script. */
export function useTypeface() {
  document.documentElement.classList.add("typeset");
}

/** @param {App["board"]} board */
export function followSettings(board) {
  for (const mode of MODES) byId(`mode-${mode}`).addEventListener("click", () => changeSettings({ mode }));
  byId("sound").addEventListener("click", () => changeSettings({ sound: !settings.sound }));
  if (navigator.serviceWorker?.controller) useTypeface();
  let { cell_size } = settings;
  settingsChanged.listen(() => {
    show();
    if (cell_size !== settings.cell_size) board.camera.setZoom(zooms.recall(board));
    ({ cell_size } = settings);
  });
  show();
}
