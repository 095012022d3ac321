// Makes the parts of the page, and starts the first game. Parts reach each other through the app when they run, so
// the order in which they are made does not matter, and neither does the order in which they hear a signal.

import { askToKeepGames, promptForBackups } from "./backup/prompt.js";
import { Motion } from "./board/motion.js";
import { showOverview } from "./board/overview.js";
import { t } from "./i18n.js";
import { Places } from "./places.js";
import { report, watchStorage } from "./platform/errors.js";
import { completeCatalogue, Language } from "./platform/language.js";
import { Offline } from "./platform/offline.js";
import { takePicturesAnywhere } from "./platform/pictures.js";
import { takeReplaysAnywhere } from "./platform/replays.js";
import { prepareNextStart } from "./platform/snapshot.js";
import { OtherTabs } from "./platform/tabs.js";
import { Address } from "./play/address.js";
import { Aids } from "./play/aids.js";
import { bindButtons } from "./play/buttons.js";
import { CurrentGame } from "./play/current.js";
import { Hints } from "./play/hints.js";
import { LongWork } from "./play/long-work.js";
import { Moves } from "./play/moves.js";
import { Pause } from "./play/pause.js";
import { PlayScreen } from "./play/screen.js";
import { bindShortcuts } from "./play/shortcuts.js";
import { makeSounds } from "./play/sounds.js";
import { Starter } from "./play/starting.js";
import { NextBoards, preparePuzzle, workAhead } from "./play/work-ahead.js";
import { Screens } from "./screens.js";
import { useTypeface } from "./shell/appearance.js";
import { GameHistory } from "./storage/history.js";
import { serveEngine } from "./storage/lookups.js";
import { PuzzleSaves } from "./storage/puzzles.js";
import { Records } from "./storage/records.js";
import { settings, settingsChanged } from "./storage/settings.js";
import { dialogsChanged } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { Problem } from "./ui/errors.js";
import { Notices } from "./ui/notices.js";
import { Queue } from "./ui/queue.js";
import { randomHex } from "./ui/random.js";
import { ignoreStraySecondPresses } from "./ui/second-press.js";
import { loadStyles } from "./ui/styles.js";

/** @import { FirstView } from "./shell/first-view.js" */

export class App {
  /** @param {FirstView} first */
  constructor({ engine, store, clock, board, hud, menus, loading }) {
    /** @type {import("./engine/client.js").Engine} */
    this.engine = engine;
    this.store = store;
    this.clock = clock;
    this.board = board;
    this.hud = hud;
    this.menus = menus;
    this.loading = loading;

    this.records = new Records(store);
    this.puzzleSaves = new PuzzleSaves(store);
    this.history = new GameHistory(this);
    this.game = new CurrentGame(this);

    this.address = new Address(this);
    this.aids = new Aids(this);
    this.hints = new Hints(this);
    this.language = new Language(this);
    this.longWork = new LongWork(this);
    this.nextBoards = new NextBoards(this);
    this.notices = new Notices(() => this.screen.draw());
    this.offline = new Offline(this);
    this.pause = new Pause(this);
    this.places = new Places(this);
    this.queue = new Queue(byId("card"), this.report);
    this.screen = new PlayScreen(this);
    this.screens = new Screens(this);
    this.starter = new Starter(this);
    this.tabs = new OtherTabs(this);
  }

  /** @type {(error: unknown) => void} */
  report = (error) => report(this, error);
}

/**
 * First comes the saved game, with any taps made on it so far. Then the address opens. If there is still no game, one starts.
 * @param {App} app
 * @param {FirstView} first
 */
async function startFirstGame(app, first) {
  const { game, queue, places, starter } = app;
  const moves = new Moves(app);
  await queue.run(() => game.takeStored(first.shown));
  first.handOver((input) => moves.make(input), game.view);
  await queue.run(() => game.insist("arrive", { game_id: randomHex() }));
  await places.start();
  for (const wish of [{}, { level: "beginner" }]) if (!game.view) await starter.start(wish);
  if (!game.view) throw new Problem(t("No board could be made."));
}

/**
 * Their code loads only once the player has turned them on.
 * @param {App} app
 */
function offerLiveFigures(app) {
  const loading = new AbortController();
  const load = () => {
    if (!settings.live_figures) return;
    loading.abort();
    import("./play/live-figures.js").then(({ showLiveFigures }) => showLiveFigures(app), app.report);
  };
  settingsChanged.listen(load, loading.signal);
  load();
}

/** @param {FirstView} first */
export async function run(first) {
  useTypeface();
  await Promise.all([first.engine.ready, loadStyles("play"), completeCatalogue()]);
  const app = new App(first);
  const focusBoard = () => document.activeElement === document.body && app.board.focus();
  dialogsChanged.listen((open) => {
    if (open) return;
    app.menus.dismiss();
    focusBoard();
  });
  serveEngine(app);
  app.language.warnIfMissing();
  watchStorage(app);
  askToKeepGames(app);
  showOverview(byId("overview"), app.board);
  new Motion(app.board);
  makeSounds(app.board);
  ignoreStraySecondPresses();
  bindButtons(app);
  bindShortcuts(app);
  await startFirstGame(app, first);
  performance.mark("playable");
  takePicturesAnywhere(app);
  takeReplaysAnywhere(app);
  offerLiveFigures(app);
  focusBoard();
  app.screen.countStats();
  promptForBackups(app);
  workAhead(app);
  prepareNextStart(app)
    .catch(console.warn)
    .then(() => preparePuzzle(app))
    .catch(() => {}); // If it cannot be made now, the failure shows when it is opened.
}
