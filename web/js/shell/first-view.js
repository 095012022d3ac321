// The first view: the frame and the board, drawn with no Python. It keeps any input until the game can take it.

import { BoardView } from "../board/view.js";
import { localDate } from "../engine/client.js";
import { DAILY_LEVEL, LEVELS, SYMBOLS } from "../generated/constants.js";
import { t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { Store } from "../storage/store.js";
import { readTimer } from "../storage/timer.js";
import { zooms } from "../storage/zooms.js";
import { byId } from "../ui/dom.js";
import { followSettings } from "./appearance.js";
import { Clock } from "./clock.js";
import { Hud } from "./hud.js";
import { Loading } from "./loading.js";
import { Menus } from "./menus.js";
import { placeInAddress, revealPlace } from "./places.js";

export class FirstView {
  store = new Store(() => this.engine.dropSnapshot());
  clock = new Clock();
  hud = new Hud(this.clock);
  /** @type {View | null} The saved game, if it was drawn. */
  shown = null;
  /** @type {Input[]} Input that was made on that board before the engine was up. */
  #early = [];
  /** @type {((input: Input) => unknown) | null} */
  #play = null;

  /** @param {App["engine"]} engine */
  constructor(engine) {
    this.engine = engine;
    this.loading = new Loading(engine);
    this.board = new BoardView(byId("frame"), {
      label: () => t("Minefield"),
      onGesture: (gesture, cell, timeStamp, phase) =>
        this.#take({ gesture, phase, cell, at: this.clock.at(timeStamp), input_settings: inputSettings() }),
      onPress: (pressed) => this.hud.tense(pressed),
      onSize: (height) => byId("levels").style.setProperty("--board-height", `${height}px`),
      settings,
      zooms,
    });
    this.board.root.id = "board";
    this.board.root.setAttribute("aria-describedby", "board-keys");
    this.menus = new Menus(this.board);
    followSettings(this.board);
    addEventListener("hashchange", () => this.#play || this.#followAddress());
    this.#followAddress();
  }

  async draw() {
    const stored = await this.store.open();
    try {
      if (stored?.view && stored.save && isWanted(stored.view)) return this.#drawSaved(stored.view, stored.save);
    } catch {
      // A damaged view only costs the early drawing. The engine checks the save itself later.
    }
    /** @type {Record<string, {width: number, height: number}>} */
    const levels = { ...LEVELS, daily: LEVELS[DAILY_LEVEL] };
    const level = gameLink().slice(1).split("/")[0].toLowerCase() || settings.level;
    const { width, height } = Object.hasOwn(levels, level) ? levels[level] : LEVELS.beginner;
    this.board.draw({ width, height, picture: SYMBOLS.covered.repeat(width * height), state: "loading" });
  }

  /**
   * Input goes to `play` from now on. So does the early input, if the board is still the one it was made on.
   * @param {(input: Input) => unknown} play
   * @param {View} [view]
   */
  handOver(play, view) {
    this.#play = play;
    this.clock.hold("start", false);
    if (view?.id === this.shown?.id && view?.picture === this.shown?.picture)
      for (const input of this.#early) play(input);
  }

  /** Until the app takes over, another place shows the progress of the start. */
  #followAddress() {
    const place = placeInAddress();
    revealPlace(place);
    this.clock.hold("away", place !== "play");
    this.loading.showElsewhere(place !== "play");
  }

  /**
   * @param {View} view
   * @param {Save} save
   */
  #drawSaved(view, save) {
    const { clock, board } = this;
    const { elapsed, paused } = readTimer(save);
    // The wait for the engine is not the player's time, so the clock stands until then or until a move.
    clock.hold("start", true);
    clock.hold("player", paused && view.state === "playing");
    clock.time({ view, origin: clock.now() - elapsed });
    board.draw({ ...view, state: "loading" }, { concealed: clock.heldBy("player") });
    this.hud.show(view);
    this.menus.follow(clock.heldBy("player") ? "paused" : view.state);
    this.loading.stepAside();
    board.revealCursor(view.last);
    this.shown = view;
  }

  /** @param {Input} input */
  #take(input) {
    if (this.#play) return this.#play(input);
    if (!this.shown || this.clock.heldBy("player")) return;
    this.clock.hold("start", false);
    this.#early.push(input);
    if (input.phase === "back") this.board.rings.removeLast("waiting");
    else if (input.phase === "whole" || input.phase === "down") this.board.flash(input.cell, "waiting");
  }
}

/** @returns {InputSettings} */
function inputSettings() {
  return { flag_mode: settings.mode === "flag", point_out_luck: settings.point_out_luck };
}

/** The address, if it may ask for a game. */
function gameLink() {
  return placeInAddress() === "play" && location.hash !== "#play" ? location.hash : "";
}

/**
 * Is this view whole, and of the game that the address asks for? Python is not up yet, so this only compares the texts.
 * @param {View} view
 */
function isWanted({ picture, width, height, link }) {
  const hash = gameLink() === "#daily" ? `#daily/${localDate()}` : gameLink();
  return picture.length === width * height && (!hash || hash === `#${link}`);
}
