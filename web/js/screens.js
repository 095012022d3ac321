// Everything that is one step away from the game. Each loads when it is first opened.

import { topDialog } from "./ui/dialog.js";
import { loadStyles } from "./ui/styles.js";

/** A screen is a function of the app and its own arguments. It returns its dialog, if it opens one. */
const SCREENS = {
  analysis: async () => (await import("./analyze/analysis.js")).openAnalysis,
  help: async () => (await import("./help/help.js")).openHelp,
  newGame: async () => (await import("./play/new-game.js")).openNewGame,
  stats: async () => (await import("./stats/stats.js")).openStats,
  trainer: async () => (await import("./learn/trainer.js")).openTrainer,
  viewer: async () => (await import("./review/viewer.js")).openViewer,
  saveBackup: async () => (await import("./backup/export.js")).saveBackup,
  settings: async () => (await import("./settings/settings.js")).openSettings,
  share: async () => (await import("./share/share.js")).share,
};

/** @import { Modal } from "./ui/dialog.js" */
/** @typedef {keyof typeof SCREENS} Name */
/**
 * @template {Name} Screen
 * @typedef {Parameters<Awaited<ReturnType<(typeof SCREENS)[Screen]>>> extends [App, ...infer Rest] ? Rest : never} Arguments
 */

export class Screens {
  /** @type {Map<Name, Modal | undefined>} */
  #dialogs = new Map();
  #requests = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * If several screens are asked for while they load, only the last one opens. No screen is ever open twice.
   * @template {Name} Screen
   * @param {Screen} name
   * @param {Arguments<Screen>} details
   * @returns {Promise<void>}
   */
  async open(name, ...details) {
    const request = ++this.#requests;
    const opener = topDialog();
    try {
      const [screen] = await Promise.all([SCREENS[name](), loadStyles("dialogs"), this.#dialogs.get(name)?.close()]);
      if (request !== this.#requests) return;
      const open = /** @type {(app: App, ...details: unknown[]) => Promise<Modal | undefined>} */ (screen);
      const dialog = await open(this.#app, ...details);
      if (request !== this.#requests) return void dialog?.close();
      this.#dialogs.set(name, dialog);
      dialog?.closed.then(() => this.#dialogs.delete(name));
    } catch (error) {
      if (opener && !opener.signal.aborted) opener.complain(error);
      else this.#app.report(error);
    }
  }
}
