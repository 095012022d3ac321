// Wires the engine, storage, board and dialogs together, and starts the first game.

import { isNewerFormat, isRefusal } from "./engine/client.js";
import { Offline } from "./offline.js";
import { showEnding } from "./play/ending.js";
import { Hints } from "./play/hints.js";
import { complain, notify, withdraw } from "./play/notices.js";
import { bindRace } from "./play/race.js";
import { bindShortcuts } from "./play/shortcuts.js";
import { Starter } from "./play/starting.js";
import { Table } from "./play/table.js";
import { Screens } from "./screens.js";
import { FinishedGames } from "./storage/finished.js";
import { LoadedHistory } from "./storage/history.js";
import { changeSettings, settings } from "./storage/settings.js";
import { readTimer } from "./storage/timer.js";
import { dialogsChanged } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";

const TROUBLES = {
  blocked: "This browser is blocking storage, so the game cannot save. You can play on.",
  full: "Storage is full, so the game cannot save. You can play on, and it will save once there is room.",
  newer: "Your games were saved by a newer release. They are left untouched, so this one cannot save until it updates.",
};

export class App {
  /** @param {import("./main.js").FirstView} page */
  constructor(page) {
    this.release = page.release;
    this.engine = page.engine;
    this.table = new Table(page);
    const { table } = this;
    this.panel = { notify };
    this.queue = { run: (task) => table.enqueue(task) };
    this.game = { insist: async (op, args) => (await table.change(op, args)) ?? table.change(op, args) };
    this.store = page.store;
    this.finished = new FinishedGames(page.store);
    this.history = new LoadedHistory(this);
    this.starter = new Starter(this.table);
    this.hints = new Hints(this.table);
    this.offline = new Offline(this.table);
  }

  screens = new Screens(this);
  /** @param {Save} save @param {"replay" | "proof"} [kind] @param {() => unknown} [race] Offered as a button. */
  watch = (save, kind = "replay", race) => this.screens.open("viewer", kind, save, race);
  /** @param {boolean} custom */
  chooseGame = (custom) => this.screens.open("newGame", custom);
  saveBackup = () => this.screens.open("saveBackup");
  learn = () => this.screens.open("lesson");
  share = () => this.screens.open("share", this.table.current?.save);
  showRecords = () => this.screens.open("records");
  showSettings = () => this.screens.open("settings");
  showHelp = () => this.screens.open("help");

  /** @param {unknown} error */
  report = (error) => {
    if (isNewerFormat(error)) this.offline.seekUpdate();
    const outOfAttempts = isRefusal(error, "OutOfAttemptsError");
    complain(error, outOfAttempts ? { "Change the board": () => this.chooseGame(true) } : {});
  };
}

/** @param {App} app */
function bindButtons(app) {
  const { table, starter } = app;
  /** @type {Record<string, () => unknown>} */
  const buttons = {
    face: () => starter.start({}, { ask: false }),
    pause: () => table.pause("player", !table.paused),
    hint: () => app.hints.next(),
    share: app.share,
    "game-title": () => app.chooseGame(false),
    "open-records": app.showRecords,
    "open-settings": app.showSettings,
    "open-help": app.showHelp,
  };
  for (const [id, action] of Object.entries(buttons)) {
    byId(id).addEventListener("click", () => action());
    if (id !== "pause" && id !== "hint") byId(id).removeAttribute("disabled");
  }
  for (const button of byId("levels").querySelectorAll("button")) {
    const { level } = button.dataset;
    button.disabled = false;
    button.addEventListener("click", () =>
      level === "custom" ? app.chooseGame(true) : starter.start(level === "daily" ? { text: level } : { level }),
    );
  }
}

/** @param {App} app */
function watchStorage({ table: { store }, history, offline, saveBackup }) {
  const tell = () => {
    if (!store.trouble) return withdraw("storage");
    if (store.trouble === "newer") offline.seekUpdate();
    const offers = store.trouble === "full" ? { "Save a backup": saveBackup } : undefined;
    notify("storage", TROUBLES[store.trouble], { warning: true, lasting: true, offers });
  };
  store.troubleChanged.listen(tell);
  tell();
  history.damaged.listen((count) =>
    notify("damage", `Damaged records set aside: ${count}. The rest are safe.`, { warning: true, lasting: true }),
  );
}

/** The saved game with the taps made on it so far, then the link, then a new game if there is still none. @param {App} app @param {import("./main.js").FirstView} page */
async function startFirstGame({ table, starter }, page) {
  const { shown, clock } = page;
  await table.enqueue(() =>
    table.resumeStored((save) =>
      shown && shown.view.id === save?.id ? clock.now() - shown.origin : readTimer(save).elapsed,
    ),
  );
  page.onInput = (input) => table.play(input);
  const view = table.current?.view;
  if (view?.id === shown?.view.id && view?.picture === shown?.view.picture) page.early.forEach(page.onInput);
  addEventListener("hashchange", () => starter.followAddress());
  await starter.followAddress();
  for (const request of [{}, { level: "beginner" }]) if (!table.current) await starter.start(request);
  if (!table.current) throw new Error("No board could be made.");
}

/** @param {import("./main.js").FirstView} page */
export async function run(page) {
  const app = new App(page);
  const { table, starter } = app;
  await page.engine.ready;
  table.onError = app.report;
  starter.watch = app.watch;
  dialogsChanged.listen((open) => {
    table.pause("dialog", open);
    if (!open && document.activeElement === document.body) page.grid.focus();
  });
  table.listeners.push((update, isNewGame) => {
    if (isNewGame) starter.leaveAddress();
    if (isNewGame || update.seen) app.engine.ask("prepare_result").catch(app.report);
    showEnding(app, update);
  });
  bindRace(table);
  watchStorage(app);
  bindButtons(app);
  bindShortcuts(app);
  await startFirstGame(app, page);
  performance.mark("playable");
  if (document.activeElement === document.body) page.grid.focus();
  if (!settings.lesson_offered) {
    changeSettings({ lesson_offered: true });
    notify("lesson", "New to Minesweeper?", { offers: { Learn: app.learn } });
  }
  app.offline.start().catch(console.warn);
}
