// Soft sounds, made in code. Each is a few sine notes that die away.

import { SYMBOLS } from "../generated/constants.js";
import { settings, settingsChanged } from "../storage/settings.js";

const VOLUME = 0.12;
/** @type {Record<string, [hertz: number, start: number, length: number][]>} Times are in seconds. */
const TUNES = {
  open: [[587, 0, 0.07]],
  opening: [
    [523, 0, 0.1],
    [659, 0.05, 0.1],
    [784, 0.1, 0.18],
  ],
  flag: [
    [392, 0, 0.05],
    [294, 0.04, 0.1],
  ],
  unflag: [[349, 0, 0.06]],
  lost: [
    [220, 0, 0.3],
    [165, 0.12, 0.35],
    [110, 0.24, 0.7],
  ],
  won: [
    [523, 0, 0.3],
    [659, 0.1, 0.3],
    [784, 0.2, 0.35],
    [1047, 0.32, 0.8],
  ],
};
const AN_OPENING = 9; // cells: more than a chord opens

/** @type {AudioContext | undefined} */
let context;

/** A browser allows no audio before a gesture, so it is started late. */
function wake() {
  if (window.AudioContext) context ??= new AudioContext();
  if (context?.state !== "running") context?.resume().catch(() => {});
  return context;
}

/** @param {string} name */
function play(name) {
  const audio = wake();
  if (!audio) return;
  for (const [frequency, start, length] of TUNES[name]) {
    const at = audio.currentTime + start;
    const [note, loudness] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    // A note that began or ended at full volume would click.
    loudness.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.006);
    loudness.gain.exponentialRampToValueAtTime(0.0001, at + length);
    note.connect(loudness).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}

/** @param {App["board"]} board */
export function makeSounds(board) {
  board.drawn.listen(({ from, cells, state }) => {
    if (!settings.sound || from === undefined || !cells.length) return;
    if (state === "won" || state === "lost") play(state);
    else if (cells.some((cell) => board.isOpen(cell))) play(cells.length >= AN_OPENING ? "opening" : "open");
    else play(board.picture[cells[0]] === SYMBOLS.flag ? "flag" : "unflag");
  });
  // Switching sound on plays a tune, so that the player can set the volume.
  let wasOn = settings.sound;
  settingsChanged.listen(() => {
    if (settings.sound && !wasOn && document.hasFocus()) play("opening");
    wasOn = settings.sound;
  });
  // A move's sound comes after the engine's answer, which Safari no longer counts as part of the gesture.
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => settings.sound && wake(), true);
}
