// The first view: the frame and the grid, drawn with no Python. The rest of the page loads behind it.

import { BoardView } from "./board/view.js";
import { engine } from "./engine/client.js";
import { Clock } from "./play/clock.js";
import { Hud } from "./play/hud.js";
import { showFailure, showLoading } from "./play/loading.js";
import { followSettings } from "./shell/looks.js";
import { settings } from "./storage/settings.js";
import { Store } from "./storage/store.js";
import { readTimer } from "./storage/timer.js";
import { byId } from "./ui/dom.js";
import { t } from "./words.js";

/** @typedef {import("./engine/client.js").Engine} Engine */

/**
 * What the first view hands to the rest of the page.
 * @typedef {object} FirstView
 * @property {Release} release
 * @property {Engine} engine
 * @property {Store} store
 * @property {BoardView} grid
 * @property {Hud} hud
 * @property {Clock} clock
 * @property {{view: View, origin: number} | null} shown The saved board, if it was drawn.
 * @property {Input[]} early Input made on that board before the engine was up.
 * @property {(input: Input) => unknown} onInput
 */

/** The snapshot is only drawn here. The engine judges the save later. @param {StoredGame | undefined} stored */
function drawable(stored) {
  const view = stored?.view;
  const whole = typeof view?.picture === "string" && view.picture.length === view.width * view.height;
  const wanted = !location.hash || location.hash === `#${view?.link}`;
  return whole && wanted && Array.isArray(view.labels) && Number.isFinite(stored?.save?.elapsed) ? stored : null;
}

/** @param {FirstView} page @param {StoredGame | undefined} stored */
function drawFirst(page, stored) {
  const { grid, hud, clock, release } = page;
  const saved = drawable(stored);
  if (!saved) {
    const level = location.hash.slice(1).split("/")[0].toLowerCase() || settings.level;
    const [width, height] = Object.hasOwn(release.levels, level) ? release.levels[level] : release.levels.beginner;
    grid.draw({ width, height, picture: "#".repeat(width * height), state: "loading" });
    return;
  }
  const { elapsed, paused } = readTimer(saved.save);
  page.shown = { view: saved.view, origin: clock.now() - elapsed };
  clock.hold("player", paused && saved.view.state === "playing");
  grid.draw({ ...saved.view, state: "loading" }, { concealed: clock.heldBy("player") });
  hud.show(saved.view, page.shown.origin);
  byId("message").append(byId("loading"));
  grid.revealCursor(saved.view.last);
}

/** @param {Engine} engine */
async function start(engine) {
  const { release } = engine;
  const clock = new Clock();
  const grid = new BoardView(byId("frame"), {
    label: t("Minefield"),
    onGesture: act,
    onPress: (pressed) => hud.tense(pressed),
    sized: document.documentElement,
  });
  grid.root.id = "board";
  grid.root.setAttribute("aria-describedby", "board-keys");
  const hud = new Hud(clock);
  const store = new Store();
  engine.now = () => clock.now();
  engine.onProgress = showLoading;
  showLoading(engine.progress);
  /** @type {FirstView} */
  const page = { release, engine, store, grid, hud, clock, shown: null, early: [], onInput: keep };

  /** @param {Input} input */
  function keep(input) {
    if (page.shown && !clock.heldBy("player")) {
      page.early.push(input);
      grid.flash(input.cell, "waiting");
    }
  }

  /** @param {Gesture} gesture @param {number} cell @param {number} timeStamp */
  function act(gesture, cell, timeStamp) {
    return page.onInput({ gesture, cell, at: clock.at(timeStamp), flag_mode: settings.mode === "flag" });
  }

  followSettings();
  drawFirst(page, await store.open());
  performance.mark("board drawn");
  try {
    await (await import("./app.js")).run(page);
  } catch (error) {
    clock.hold("dialog", true);
    throw error;
  }
}

if (engine) catalogue.loaded.then(() => start(engine)).catch(showFailure);
