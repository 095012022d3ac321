// The language in use: its whole catalogue, and changing it while the page stays as it is.

import { languageChanged, t } from "../i18n.js";
import { changeSettings, settings, settingsChanged } from "../storage/settings.js";
import { dialogsChanged, openDialog } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { Problem } from "../ui/errors.js";

function lostWords() {
  return t("That language could not be downloaded. Check the connection.");
}

/**
 * The first view loads only its own sentences, and this loads the rest. If that fails, the whole page goes back to
 * English, so that it is never in two languages.
 */
export async function completeCatalogue() {
  if (document.documentElement.lang === "en") return;
  try {
    Object.assign(catalogue.entries, (await catalogue.download(document.documentElement.lang, "rest")).entries);
  } catch {
    catalogue.adopt("en", "en", []);
    languageChanged.send();
  }
}

export class Language {
  /** The setting that the page follows, or is about to. */
  #choice = settings.language;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    languageChanged.listen(() => byId("announcer").replaceChildren());
    // A dialog cannot change its language while it is open, so a change from another tab waits for it to close.
    for (const signal of [settingsChanged, dialogsChanged]) signal.listen(() => openDialog || this.#catchUp());
    for (const type of ["languagechange", "online"]) {
      addEventListener(type, () => !openDialog && this.#isBehind && this.#follow());
    }
  }

  /** At the start, the chosen language may have failed to arrive. */
  warnIfMissing() {
    if (this.#isBehind) this.#warn();
  }

  /** Follow a setting that came from another tab, or from a backup. */
  #catchUp() {
    if (this.#choice !== settings.language) this.#follow();
  }

  /**
   * The choice is kept only once its catalogue is here.
   * @param {string} choice A tag, or "system".
   */
  async choose(choice) {
    if (!(await this.#take(choice))) return;
    changeSettings({ language: choice });
    languageChanged.send();
  }

  get #isBehind() {
    return catalogue.tagFor(settings.language) !== document.documentElement.lang;
  }

  async #follow() {
    if (await this.#take(settings.language).catch(() => this.#warn())) languageChanged.send();
  }

  /**
   * @param {string} choice
   * @returns {Promise<boolean>} false if a later choice has overtaken it
   */
  async #take(choice) {
    this.#choice = choice;
    const tag = catalogue.tagFor(choice);
    const names = /** @type {const} */ (["first", "rest"]);
    const parts = await Promise.all(tag === "en" ? [] : names.map((name) => catalogue.download(tag, name))).catch(
      () => null,
    );
    if (choice !== this.#choice) return false;
    if (!parts) {
      this.#choice = settings.language;
      throw new Problem(lostWords());
    }
    catalogue.adopt(choice, tag, parts);
    this.#app.notices.withdraw("language");
    return true;
  }

  #warn() {
    this.#app.notices.show("language", lostWords, { warning: true });
  }
}
