// The language, looks, play, and the player's data.

import { yourGames } from "../backup/section.js";
import { CELL_SIZES, SETTINGS } from "../generated/constants.js";
import { inContext, keepWorded, sentences, t, verbatim } from "../i18n.js";
import { changedElsewhere, changeSettings, settings } from "../storage/settings.js";
import { zooms } from "../storage/zooms.js";
import { Modal } from "../ui/dialog.js";
import { element, fill } from "../ui/dom.js";
import { checkbox, dropdown, radios } from "../ui/fields.js";
import { languageMenu } from "./language.js";

function themeChoices() {
  /** @type {[Settings["theme"], Words][]} */
  const themes = [
    ["system", inContext("a theme", "System")],
    ["light", inContext("a theme", "Light")],
    ["dark", inContext("a theme", "Dark")],
    ["classic", inContext("a theme", "Classic")],
  ];
  return radios(t("Theme"), "theme", themes, settings.theme, (theme) => changeSettings({ theme }));
}

/** @param {App["board"]} board */
function cellSizeMenu(board) {
  /** @type {[number, Words][]} */
  const sizes = CELL_SIZES.map((size) => [size, t("{size} px", { size })]);
  const zoomed = element("option", { selected: true, disabled: true }, t("As zoomed"));
  const menu = dropdown(t("Cell size"), [[0, t("Fit the screen")], ...sizes], settings.cell_size, (cell_size) => {
    zooms.forget();
    changeSettings({ cell_size });
    board.camera.setZoom(zooms.recall(board));
    zoomed.remove();
  });
  // A menu reports no choice of what it already shows, so it must not show a size that a zoom has replaced.
  const { whole, side } = board.camera.zoom;
  if (whole || side !== settings.cell_size) menu.querySelector("select")?.append(zoomed);
  return menu;
}

function play() {
  /** @type {[number, Words][]} */
  const lengths = SETTINGS.long_press.choices.map((time) => [time, t("{time} ms", { time })]);
  /** @type {["sound" | "vibration" | "flag_on_press" | "number_flags" | "question_marks" | "point_out_luck" | "hide_timer", Words, Words?][]} */
  const switches = [
    ["sound", t("Sound")],
    ["vibration", t("Vibrate on a long press")],
    ["flag_on_press", t("Flag on press"), t("Without waiting for the button or finger to lift.")],
    ["number_flags", t("Flag by numbers"), t("A click on a number flags its neighbours when all must be mines.")],
    ["question_marks", t("Question marks"), t("Taking a flag off leaves a question mark.")],
    ["point_out_luck", t("Point out lucky guesses"), t("As they happen. That makes the game assisted.")],
    ["hide_timer", t("Hide the timer"), t("Until the game ends.")],
  ];
  return element(
    "fieldset",
    { class: "switches" },
    element("legend", {}, inContext("settings", "Play")),
    dropdown(
      t("Long press"),
      lengths,
      settings.long_press,
      (long_press) => changeSettings({ long_press }),
      t("A long press is by finger or pen only."),
    ),
    ...switches.map(([name, label, note = null]) =>
      checkbox(label, note, settings[name], (checked) => changeSettings({ [name]: checked })),
    ),
  );
}

/**
 * @param {App} app
 * @returns {Promise<Modal>}
 */
export async function openSettings(app) {
  const [fields, about] = [element("div", { class: "fields" }), element("p", { class: "note" })];
  const modal = new Modal(t("Settings"), "narrow");
  const { choices, file, status } = yourGames(app, modal, followOthers);

  function draw() {
    const hadFocus = document.activeElement?.matches(".language select");
    const menu = languageMenu((choice) => modal.attempt(() => chooseLanguage(choice)));
    fill(fields, menu, themeChoices(), cellSizeMenu(app.board), play());
    if (hadFocus) menu.querySelector("select")?.focus();
  }

  function drawAbout() {
    const version = t("Version {version}.", { version: verbatim(app.engine.release.version) });
    fill(about, sentences(app.offline.status(), version));
  }

  /** @param {string} choice */
  async function chooseLanguage(choice) {
    fill(status);
    await app.language.choose(choice).catch((error) => {
      draw();
      throw error;
    });
  }

  function followOthers() {
    draw();
    app.language.catchUp();
  }

  keepWorded(() => {
    fill(modal.heading, t("Settings"));
    draw();
    drawAbout();
  }, modal.signal);
  fill(modal.body, fields, choices, file, status, about);
  changedElsewhere.listen(followOthers, modal.signal);
  app.offline.checked.listen(drawAbout, modal.signal);
  app.offline.checkCopy();
  return modal;
}
