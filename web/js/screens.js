// The dialogs, and saving a backup. Each loads when it is first asked for.

import { openDialog } from "./ui/dialog.js";
import { loadStyles } from "./ui/styles.js";

/** A screen is a function of the app and its own arguments. It returns its dialog, if it opens one. */
const SCREENS = {
  newGame: async () => (await import("./play/new-game.js")).openNewGame,
  saveBackup: async () => (await import("./backup/export.js")).saveBackup,
  share: async () => (await import("./share/share.js")).share,
};

/** @import { Modal } from "./ui/dialog.js" */
/** @typedef {keyof typeof SCREENS} Name */
/**
 * @template {Name} Screen
 * @typedef {Parameters<Awaited<ReturnType<(typeof SCREENS)[Screen]>>> extends [App, ...infer Rest] ? Rest : never} Arguments
 */

export class Screens {
  #requests = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * If several screens are asked for while they load, only the last one opens.
   * @template {Name} Screen
   * @param {Screen} name
   * @param {Arguments<Screen>} details
   * @returns {Promise<void>}
   */
  async open(name, ...details) {
    const request = ++this.#requests;
    try {
      const [screen] = await Promise.all([SCREENS[name](), loadStyles("screens")]);
      if (request !== this.#requests) return;
      const open = /** @type {(app: App, ...details: unknown[]) => Promise<Modal | undefined>} */ (screen);
      const dialog = await open(this.#app, ...details);
      if (request !== this.#requests) dialog?.close();
    } catch (error) {
      const { page } = this.#app.places;
      if (page) page.complain(error);
      else this.#app.report(error);
    }
  }

  /** Close the dialog, and any that is still on its way. */
  close() {
    this.#requests++;
    openDialog?.close();
  }
}
