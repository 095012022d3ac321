// The Settings page. The settings, the themes and the switches are declared in minesweeper/records/settings.py.

import { yourGames } from "../backup/section.js";
import { CELL_SIZES, SETTINGS } from "../generated/constants.js";
import { inContext, sentences, t, verbatim } from "../i18n.js";
import { changeSettings, settings, settingsChanged } from "../storage/settings.js";
import { cellSizes, chosenCellSize, zooms } from "../storage/zooms.js";
import { checkbox, dropdown, radios } from "../ui/form.js";
import { html } from "../ui/html.js";

/** @param {string} name */
const setter = (name) => (/** @type {unknown} */ value) => changeSettings({ [name]: value });

export class SettingsPlace {
  /** @type {SettingsForm | null} */
  #form = null;
  /** @type {HTMLElement | null} */
  #backups = null;
  #app;
  #page;

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    this.#app = app;
    this.#page = page;
  }

  /** @type {Place["show"]} */
  async show(_address, { signal }) {
    const { engine, offline, board } = this.#app;
    this.#backups = yourGames(this.#app, this.#page, signal);
    for (const each of [settingsChanged, offline.checked, board.camera.laid]) each.listen(this.draw, signal);
    offline.checkCopy();
    this.draw();
    this.#form ??= await engine.ask("settings_form", {});
    this.draw();
  }

  draw = () => {
    const { language, offline, engine, board } = this.#app;
    const page = this.#page;
    page.head({ title: t("Settings"), up: "play", returns: true });
    if (!this.#form) return;
    const { themes, switches } = this.#form;
    const toggle = (/** @type {FormOption} */ { value, ...field }) =>
      checkbox({
        ...field,
        checked: Boolean(settings[/** @type {keyof Settings} */ (value)]),
        onChange: setter(value),
      });
    const version = t("Version {version}.", { version: verbatim(engine.release.version) });
    page.draw(html`
      <div class="paper">
        ${languageMenu((choice) => page.attempt(() => language.choose(choice).finally(this.draw)))}
        ${radios({ label: t("Theme"), name: "theme", options: themes, value: settings.theme, onChange: chooseTheme })}
        ${cellSizeMenu(board)}
      </div>
      <div class="paper play-settings">
        <fieldset class="switches">
          <legend>${inContext("settings", "Play")}</legend>
          ${longPressMenu()}
          ${switches.map(toggle)}
        </fieldset>
      </div>
      <div class="paper">${this.#backups}<p class="note">${sentences(offline.status(), version)}</p></div>
    `);
  };
}

/**
 * Classic brings its own size of cell, where a mouse can hit it and the player has chosen no other.
 * @param {string} name
 */
function chooseTheme(name) {
  const theme = /** @type {Settings["theme"]} */ (name);
  const [usual, classic] = [0, CELL_SIZES[0]];
  const hasMouse = matchMedia("(pointer: fine) and (min-width: 560px)").matches;
  if (theme === "classic" && hasMouse && settings.cell_size === usual) changeSettings({ theme, cell_size: classic });
  else if (settings.theme === "classic" && settings.cell_size === classic) changeSettings({ theme, cell_size: usual });
  else changeSettings({ theme });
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
  const sizes = [0, ...cellSizes()].map((size) => ({
    value: size,
    label: size ? t("{size} px", { size }) : t("Fit the screen"),
  }));
  // A menu reports no choice of what it already shows, so it must not show a size that a zoom has replaced.
  const { whole, side } = board.camera.zoom;
  const zoomed = whole || side !== chosenCellSize() ? [{ value: -1, label: t("As zoomed"), disabled: true }] : [];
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
