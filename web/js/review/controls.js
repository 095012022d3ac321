// The buttons and the scrubber of a playback.

import { dotted, inContext, numeral, t } from "../i18n.js";
import { element, iconButton, relabel, setText } from "../ui/dom.js";
import { dropdown } from "../ui/fields.js";

/** @typedef {import("./player.js").Player} Player */

const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * @param {Player} player
 * @param {boolean} timed Whether the frames' times are a player's.
 * @param {HTMLElement} marks To lie on the scrubber.
 */
export function playbackControls(player, timed, marks) {
  const position = element("span", { class: "position" });
  const scrubber = element("input", {
    type: "range",
    min: 0,
    max: player.last,
    value: 0,
    "aria-label": inContext("in a replay", "Position"),
  });
  const toggle = iconButton("play", inContext("a replay", "Play"), () =>
    player.playing ? player.seek(player.frame) : player.play(),
  );
  /** @type {[number, Words][]} */
  const speeds = SPEEDS.map((speed) => [speed, t("{speed}×", { speed: numeral(speed, speed < 1 ? 1 : 0) })]);
  const bar = element(
    "div",
    { class: "playback-controls", dir: "ltr" }, // As any player's controls are, in any language.
    iconButton("back", t("Step back"), () => player.seek(player.frame - 1)),
    toggle,
    iconButton("next", t("Step forward"), () => player.seek(player.frame + 1)),
    element("div", { class: "track" }, marks, scrubber),
    position,
    dropdown(t("Speed"), speeds, player.speed, (speed) => {
      player.speed = speed;
    }),
  );
  scrubber.addEventListener("input", () => player.seek(Number(scrubber.value)));
  bar.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target instanceof HTMLButtonElement) player.seek(player.frame + step);
    else if (event.key === " " && event.target === scrubber) toggle.click();
    else return;
    event.preventDefault();
  });

  function draw() {
    const { frame, last, playback } = player;
    const time = timed && t("{seconds:.1f} s", { seconds: playback.frames[frame].time / 1000 });
    scrubber.value = String(frame);
    setText(position, dotted(t("{frame} / {last}", { frame, last }), time));
    scrubber.ariaValueText = position.textContent;
    if (player.playing) relabel(toggle, "pause", inContext("a replay", "Pause"));
    else relabel(toggle, "play", inContext("a replay", "Play"));
  }

  return { bar, draw, focus: () => toggle.focus() };
}
