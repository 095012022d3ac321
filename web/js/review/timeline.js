// The timeline of a playback: its buttons, its scrubber with the marks on it, and the buttons that jump to those.

import { inContext, numeral, say, t } from "../i18n.js";
import { iconButton, primaryButton } from "../ui/controls.js";
import { dropdown } from "../ui/form.js";
import { html, live } from "../ui/html.js";

const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * They run from left to right in every language, as the controls of any media player do.
 * @param {import("./player.js").Player} player
 * @param {Words} position Where the player is, in words.
 */
export function timeline(player, position) {
  const { frame, last, playing, playback } = player;
  const marks = playback.moments?.marks.map(
    ({ kind, text, percent }) =>
      html`<span class="moment ${kind}" title=${say(text)} .style=${`left: ${percent}%`}></span>`,
  );
  const toggle = () => (playing ? player.pause() : player.play());
  const toggleLabel = playing ? inContext("a replay", "Pause") : inContext("a replay", "Play");
  const scrub = (/** @type {{target: HTMLInputElement}} */ { target }) => player.seek(Number(target.value));
  const options = SPEEDS.map((value) => ({
    value,
    label: t("{speed}×", { speed: numeral(value, value < 1 ? 1 : 0) }),
  }));

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target instanceof HTMLButtonElement) player.seek(frame + step);
    else if (event.key === " " && event.target instanceof HTMLInputElement) toggle();
    else return;
    event.preventDefault();
  }

  return html`<div class="playback-controls" dir="ltr" @keydown=${takeKey}>
    ${iconButton("back", t("Step back"), () => player.seek(frame - 1))}
    ${iconButton(playing ? "pause" : "play", toggleLabel, toggle)}
    ${iconButton("next", t("Step forward"), () => player.seek(frame + 1))}
    <div class="track">
      <div class="moments" aria-hidden="true">${marks}</div>
      <input type="range" min="0" max=${last} .value=${live(String(frame))}
        aria-label=${inContext("in a replay", "Position")} aria-valuetext=${position} @input=${scrub}>
    </div>
    ${dropdown({ label: t("Speed"), options, value: player.speed, onChange: (speed) => (player.speed = speed) })}
  </div>`;
}

/**
 * A button for each kind of moment in a game. It goes to the next of its kind, and from the last to the first.
 * @param {import("./player.js").Player} player
 */
export function momentButtons(player) {
  return player.playback.moments?.jumps.map(
    ({ kind, label, frames }) => html`<button type="button"
      @click=${() => player.seek(frames.find((each) => each > player.frame) ?? frames[0])}>
      <span class="moment ${kind}"></span>${say(label)}</button>`,
  );
}

/** @param {import("./player.js").Player} player */
export function hardStepButtons(player) {
  const hard = Object.keys(player.playback.moments?.notes ?? {}).map(Number);
  const [previous, next] = [hard.findLast((each) => each < player.frame), hard.find((each) => each > player.frame)];
  const back = iconButton("back", t("Previous hard step"), () => player.seek(previous ?? 0));
  return hard.length > 0 && [back, primaryButton(t("Next hard step"), () => player.seek(next ?? hard[0]))];
}
