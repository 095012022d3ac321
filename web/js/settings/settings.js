// The Settings dialog. The settings, the themes and the switches are declared in minesweeper/records/settings.py.

import { yourGames } from "../backup/section.js";
import { CELL_SIZES, SETTINGS } from "../generated/constants.js";
import { inContext, languageChanged, sentences, t, verbatim } from "../i18n.js";
import { changedElsewhere, changeSettings, settings, settingsChanged } from "../storage/settings.js";
import { zooms } from "../storage/zooms.js";
import { Modal } from "../ui/dialog.js";
import { checkbox, dropdown, radios } from "../ui/form.js";
import { html } from "../ui/html.js";

/** @param {string} name */
const setter = (name) => (/** @type {unknown} */ value) => changeSettings({ [name]: value });

/** @param {App} app */
export async function openSettings(app) {
  const { language, offline, engine, board } = app;
  const { themes, switches } = await engine.ask("settings_form", {});
  const modal = new Modal(t("Settings"), "narrow");
  const backups = yourGames(app, modal, () => language.catchUp());

  function draw() {
    const toggle = (/** @type {FormOption} */ { value, ...field }) =>
      checkbox({
        ...field,
        checked: Boolean(settings[/** @type {keyof Settings} */ (value)]),
        onChange: setter(value),
      });
    const version = t("Version {version}.", { version: verbatim(engine.release.version) });
    modal.retitle(t("Settings"));
    modal.draw(html`
      <div class="fields">
        ${languageMenu((choice) => modal.attempt(() => language.choose(choice).finally(draw)))}
        ${radios({ label: t("Theme"), name: "theme", options: themes, value: settings.theme, onChange: setter("theme") })}
        ${cellSizeMenu(board)}
        <fieldset class="switches">
          <legend>${inContext("settings", "Play")}</legend>
          ${longPressMenu()}
          ${switches.map(toggle)}
        </fieldset>
      </div>
      ${backups}
      <p class="note">${sentences(offline.status(), version)}</p>
    `);
  }

  for (const signal of [settingsChanged, languageChanged, offline.checked, board.camera.laid])
    signal.listen(draw, modal.signal);
  changedElsewhere.listen(() => language.catchUp(), modal.signal);
  draw();
  offline.checkCopy();
  return modal;
}

/** @param {(choice: string) => unknown} onChange */
function languageMenu(onChange) {
  // Each language is named in itself, so that it can be found from any other.
  const named = catalogue.tags.map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return { value: tag, lang: tag, label: verbatim(name[0].toLocaleUpperCase(tag) + name.slice(1)) };
  });
  named.sort((one, other) => one.label.localeCompare(other.label, "en"));
  const options = [{ value: "system", label: inContext("a language", "System") }, ...named];
  const value = catalogue.tags.includes(settings.language) ? settings.language : "system";
  const description = t("Every language but English is model-translated, and may have mistakes.");
  const menu = dropdown({ label: t("Language"), options, value, onChange, description });
  return html`<div class="language">${menu}<p class="note">${description}</p></div>`;
}

/** @param {App["board"]} board */
function cellSizeMenu(board) {
  const sizes = [0, ...CELL_SIZES].map((size) => ({
    value: size,
    label: size ? t("{size} px", { size }) : t("Fit the screen"),
  }));
  // A menu reports no choice of what it already shows, so it must not show a size that a zoom has replaced.
  const { whole, side } = board.camera.zoom;
  const zoomed = whole || side !== settings.cell_size ? [{ value: -1, label: t("As zoomed"), disabled: true }] : [];
  /** @param {number} cell_size */
  function onChange(cell_size) {
    zooms.forget();
    changeSettings({ cell_size });
    board.camera.setZoom(zooms.recall(board));
  }
  return dropdown({
    label: t("Cell size"),
    options: [...sizes, ...zoomed],
    value: zoomed.length ? -1 : side,
    onChange,
  });
}

function longPressMenu() {
  const options = SETTINGS.long_press.choices.map((time) => ({ value: time, label: t("{time} ms", { time }) }));
  const note = t("A long press is by finger or pen only.");
  return dropdown({
    label: t("Long press"),
    note,
    options,
    value: settings.long_press,
    onChange: setter("long_press"),
  });
}
