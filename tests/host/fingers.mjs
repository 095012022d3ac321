// Plays scenes of pointer events to the board's touch input, on a clock of its own, and prints what came of each.

import { readFileSync } from "node:fs";
import { followTouch } from "../../web/js/board/touch.js";

const SIDE = 30;
const COLUMNS = 100;
const FRAME = 16;

/** `room` is how far each glide gets before the board's edge, if it meets one. `fits` is for a board that shows whole. */
function play({ settings, lag, room, fits, events }) {
  const seen = { gestures: [], pan: [0, 0], glided: 0, zoom: 1, stretching: false, pressed: null };
  const timers = new Map();
  const listeners = {};
  let [now, ids, isFrame, glidedBefore] = [0, 0, false, 0];
  const later = (run, wait) => timers.set(++ids, { at: now + wait, run }) && ids;
  Object.assign(globalThis, {
    window: { setTimeout: later },
    clearTimeout: (id) => timers.delete(id),
    cancelAnimationFrame: (id) => timers.delete(id),
    requestAnimationFrame: (draw) =>
      later(() => {
        isFrame = true;
        draw(now);
        isFrame = false;
      }, FRAME),
  });

  function runUntil(time) {
    for (;;) {
      const [id, next] = [...timers].sort((one, other) => one[1].at - other[1].at)[0] ?? [];
      if (!next || next.at > time) break;
      timers.delete(id);
      now = next.at;
      next.run();
    }
    now = Math.max(now, time);
  }

  const target = { addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }) };
  const camera = {
    aimed: { listen() {} },
    pan(x, y) {
      if (isFrame) seen.glided += Math.hypot(x, y);
      else [seen.pan, glidedBefore] = [[seen.pan[0] + x, seen.pan[1] + y], seen.glided];
      return !fits && seen.glided - glidedBefore < (room ?? Infinity);
    },
    stretch: (_centre, ratio) => Object.assign(seen, { zoom: seen.zoom * ratio, stretching: true }),
    endStretch: () => Object.assign(seen, { stretching: false }),
  };
  const board = { camera, stage: { overflows: !fits }, scroller: target, root: target, flash() {} };
  const { follow } = followTouch(
    { board, settings, act: (gesture, cell, _time, phase) => seen.gestures.push([gesture, cell, phase]) },
    {
      cellPressed: ({ x, y }) => Math.floor(y / SIDE) * COLUMNS + Math.floor(x / SIDE),
      show: (cell) => Object.assign(seen, { pressed: cell }),
    },
  );
  for (const event of events) {
    // A busy page hears of an event late, when its timers may have run.
    runUntil(event.timeStamp + (event.type === "pointerdown" ? 0 : lag));
    (listeners[event.type] ?? follow)({ ...event, composedPath: () => (event.offBoard ? [] : [target]) });
  }
  runUntil(now + 60_000);
  return { ...seen, timers: timers.size };
}

globalThis.navigator ??= {};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf-8")).map(play)));
