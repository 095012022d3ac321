// Makes the parts of the page, and starts the first game. Each part names the others that it needs.

import { promptForBackups } from "./backup/prompt.js";
import { Motion } from "./board/motion.js";
import { showOverview } from "./board/overview.js";
import { LAYOUT_SLOT } from "./generated/constants.js";
import { t } from "./i18n.js";
import { report, watchStorage } from "./platform/errors.js";
import { completeCatalogue, Language } from "./platform/language.js";
import { Offline } from "./platform/offline.js";
import { prepareNextStart } from "./platform/snapshot.js";
import { OtherTabs } from "./platform/tabs.js";
import { Address } from "./play/address.js";
import { bindButtons } from "./play/buttons.js";
import { CurrentGame } from "./play/current.js";
import { followDaily } from "./play/daily.js";
import { drawGame } from "./play/drawing.js";
import { showEndings } from "./play/ending.js";
import { Hints } from "./play/hints.js";
import { Leaving } from "./play/leaving.js";
import { LongWork } from "./play/long-work.js";
import { Moves } from "./play/moves.js";
import { NextBoards } from "./play/next-boards.js";
import { fillFooter } from "./play/panel-footer.js";
import { Pause } from "./play/pause.js";
import { RaceBars } from "./play/race.js";
import { bindShortcuts } from "./play/shortcuts.js";
import { makeSounds } from "./play/sounds.js";
import { Starter } from "./play/starting.js";
import { keepTime } from "./play/timekeeping.js";
import { giveTips } from "./play/tips.js";
import { Screens } from "./screens.js";
import { useTypeface } from "./shell/appearance.js";
import { FinishedGames } from "./storage/finished.js";
import { LoadedHistory } from "./storage/history.js";
import { lookUp } from "./storage/lookups.js";
import { TrainingLog } from "./storage/training.js";
import { dialogsChanged } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { Problem } from "./ui/errors.js";
import { Queue } from "./ui/queue.js";
import { ignoreStraySecondPresses } from "./ui/second-press.js";
import { loadStyles } from "./ui/styles.js";

/** @typedef {import("./shell/first-view.js").FirstView} FirstView */

export class App {
  /** @param {FirstView} first */
  constructor({ engine, store, clock, board, hud, menus, panel, veil, loading }) {
    /** @type {import("./engine/client.js").Engine} */
    this.engine = engine;
    this.store = store;
    this.clock = clock;
    this.board = board;
    this.hud = hud;
    this.menus = menus;
    this.panel = panel;
    this.veil = veil;
    this.loading = loading;

    this.screens = new Screens(this);
    this.finished = new FinishedGames(store);
    this.training = new TrainingLog(store);
    this.history = new LoadedHistory(this);
    engine.lookUp = (lookup) => lookUp(this, lookup);
    this.queue = new Queue(byId("card"), this.report);
    this.longWork = new LongWork(this);
    this.game = new CurrentGame(this);
    this.nextBoards = new NextBoards(this);
    this.starter = new Starter(this);

    // These hear of each change to the game, in this order: the pause is settled, the board is drawn, then the rest.
    this.pause = new Pause(this);
    drawGame(this);
    this.leaving = new Leaving(this);
    giveTips(this);
    this.hints = new Hints(this);
    this.race = new RaceBars(this);
    showEndings(this);
    promptForBackups(this);
    fillFooter(this);
    followDaily(this);
    this.address = new Address(this);
    this.tabs = new OtherTabs(this);
    this.offline = new Offline(this);
    this.language = new Language(this);

    keepTime(this);
    watchStorage(this);
  }

  /** @type {(error: unknown) => void} */
  report = (error) => report(this, error);
}

/**
 * The saved game with the taps made on it so far, then the link, then a new game if there is still none.
 * @param {App} app
 * @param {FirstView} first
 */
async function startFirstGame(app, first) {
  const { game, queue, finished, address, starter, leaving } = app;
  const moves = new Moves(app);
  const slot = (await queue.run(() => game.takeStored(first.shown)))?.slot;
  first.handOver((input) => moves.make(input), game.view);
  await queue.run(async () => {
    if (game.isUntouched) await leaving.offer(await leaving.waitingIn(slot), await leaving.waitingIn(LAYOUT_SLOT));
    // An import may have stored another browser's end of this game, and then been cut short.
    else if (game.view && game.playing && (await finished.result(game.view.id))) await game.recheck();
  });
  await address.follow();
  for (const wish of [{}, { level: "beginner" }]) if (!game.view) await starter.start(wish);
  if (!game.view) throw new Problem(t("No board could be made."));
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
  showOverview(byId("overview"), app.board);
  new Motion(app.board);
  makeSounds(app.board);
  ignoreStraySecondPresses();
  bindButtons(app);
  bindShortcuts(app);
  await startFirstGame(app, first);
  performance.mark("playable");
  focusBoard();
  app.history.stats().catch(console.warn); // For the best times and the Daily's button.
  // After the queue, as a choice is kept only once its game has begun.
  const prepareBoards = () => app.queue.drained.then(() => app.nextBoards.prepare(app.starter.usual));
  app.game.changed.listen(({ isNewGame }) => isNewGame && prepareBoards());
  prepareBoards();
  prepareNextStart(app).catch(console.warn);
}
