// The keys that work anywhere on the page, outside dialogs.

import { inContext, sentences, t } from "../i18n.js";
import { topDialog } from "../ui/dialog.js";
import { announce, byId } from "../ui/dom.js";
import { keyName } from "../ui/keys.js";

/** @type {Record<State | "paused", () => Words>} */
const STATES = {
  ready: () => inContext("a game's state", "ready"),
  playing: () => inContext("a game's state", "playing"),
  paused: () => inContext("a game's state", "paused"),
  won: () => inContext("a game's state", "won"),
  lost: () => inContext("a game's state", "lost"),
};

/** @param {App} app */
function readStatus({ game: { view }, pause, clock, race }) {
  if (!view) return;
  const state = STATES[pause.active ? "paused" : view.state]();
  const seconds = Math.floor(clock.elapsed() / 1000);
  const status = t("{title}, {level_title}, {state}. Mines left: {mines_left}. Seconds: {seconds}.", {
    ...view,
    state,
    seconds,
  });
  announce(sentences(status, ...race.spoken()));
}

/** @param {KeyboardEvent} event */
function pressesControl({ key, target }) {
  return (key === " " || key === "Enter") && target !== document.body;
}

/** @param {App} app */
export function bindShortcuts(app) {
  /** @type {Record<string, () => unknown>} */
  const keys = {
    n: () => byId("face").click(),
    f2: () => byId("face").click(),
    p: () => byId("pause").click(),
    h: () => byId("hint").click(),
    m: () => byId("sound").click(),
    u: () => app.leaving.undo(),
    s: () => readStatus(app),
    "?": () => byId("open-help").click(),
    escape: () => app.hints.dismiss(),
  };

  addEventListener("keydown", (event) => {
    if (event.altKey || event.repeat || topDialog()) return;
    const key = keyName(event);
    if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey && app.leaving.undo();
    if (Object.hasOwn(keys, key)) {
      keys[key]();
      event.preventDefault();
    } else if (app.board.indexOf(event.target) === null && !app.panel.scrollsBy(event) && !pressesControl(event)) {
      app.board.keyboard.take(event);
    }
  });
}
