// The keys that work anywhere in Play, outside dialogs.

import { inContext, sentences, t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { announce, byId } from "../ui/dom.js";
import { keyName } from "../ui/keys.js";
import { raceLanes } from "./race.js";

/** @type {Record<State | "paused", () => Words>} */
const STATES = {
  ready: () => inContext("a game's state", "ready"),
  playing: () => inContext("a game's state", "playing"),
  paused: () => inContext("a game's state", "paused"),
  won: () => inContext("a game's state", "won"),
  lost: () => inContext("a game's state", "lost"),
};

/** @param {App} app */
function readStatus(app) {
  const { game, pause, clock } = app;
  const { view } = game;
  if (!view) return;
  const state = STATES[pause.active ? "paused" : view.state]();
  const seconds = Math.floor(clock.elapsed() / 1000);
  const status = t("{title}, {level_title}, {state}. Mines left: {mines_left}. Seconds: {seconds}.", {
    ...view,
    state,
    seconds,
  });
  announce(sentences(status, ...raceLanes(app).map((lane) => t("{name} {percent}%.", lane))));
}

/** @param {KeyboardEvent} event */
function pressesControl({ key, target }) {
  return (key === " " || key === "Enter") && target !== document.body;
}

/**
 * In a panel that is too long to show whole, the arrows scroll.
 * @param {KeyboardEvent} event
 */
function scrollsPanel(event) {
  const body = byId("panel-body");
  return event.composedPath().includes(body) && /Up|Down/.test(event.key) && body.scrollHeight > body.clientHeight;
}

/** @param {App} app */
export function bindShortcuts(app) {
  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const keys = {
    n: () => byId("face").click(),
    f2: () => byId("face").click(),
    p: () => byId("pause").click(),
    h: () => byId("hint").click(),
    m: () => byId("sound").click(),
    o: (event) => app.aids.clearObvious(event),
    d: (event) => app.aids.takeKey(event),
    r: (event) => app.aids.takeKey(event),
    u: () => app.starter.undo(),
    s: () => readStatus(app),
    "?": () => app.places.go("help"),
    escape: () => app.hints.dismiss(),
  };

  addEventListener("keydown", (event) => {
    if (event.altKey || event.repeat || openDialog || app.places.page) return;
    const key = keyName(event);
    if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey && app.starter.undo();
    if (Object.hasOwn(keys, key)) {
      keys[key](event);
      event.preventDefault();
    } else if (app.board.indexOf(event.target) === null && !scrollsPanel(event) && !pressesControl(event)) {
      app.board.keyboard.take(event);
    }
  });
}
