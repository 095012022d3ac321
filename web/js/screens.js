// Everything that is one step away from the game. Each loads when it is first opened.

import { loadDialogStyles } from "./ui/dialog.js";

/** A screen is a function of the app and its own arguments. It returns its dialog, if it opens one. */
const SCREENS = {
  help: async () => (await import("./learn/help.js")).openHelp,
  lesson: async () => (await import("./learn/lesson.js")).openLesson,
  newGame: async () => (await import("./play/new-game.js")).openNewGame,
  records: async () => (await import("./records/records.js")).openRecords,
  viewer: async () => (await import("./review/viewer.js")).openViewer,
  saveBackup: async () => (await import("./settings/backup.js")).saveBackup,
  settings: async () => (await import("./settings/settings.js")).openSettings,
  share: async () => (await import("./share/share.js")).share,
};

/** @typedef {keyof typeof SCREENS} Name */
/**
 * @template {Name} Screen
 * @typedef {Parameters<Awaited<ReturnType<(typeof SCREENS)[Screen]>>> extends [App, ...infer Rest] ? Rest : never} Arguments
 */

export class Screens {
  /** @type {Set<Name>} */
  #inUse = new Set();
  #loading = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * Does nothing while this screen is open or any is loading, so that a hurried hand never stacks two.
   * @template {Name} Screen @param {Screen} name @param {Arguments<Screen>} details
   * @returns {Promise<void>}
   */
  async open(name, ...details) {
    if (this.#loading || this.#inUse.has(name)) return;
    this.#inUse.add(name);
    this.#loading = true;
    try {
      const [screen] = await Promise.all([SCREENS[name](), loadDialogStyles()]).finally(() => {
        this.#loading = false;
      });
      const open = /** @type {(app: App, ...details: unknown[]) => Promise<{closed: unknown} | undefined>} */ (screen);
      await (await open(this.#app, ...details))?.closed;
    } catch (error) {
      this.#app.report(error);
    } finally {
      this.#inUse.delete(name);
    }
  }
}
