// The buttons and the scrubber of a playback.

import { dotted, inContext, numeral, t } from "../i18n.js";
import { iconButton } from "../ui/controls.js";
import { dropdown } from "../ui/form.js";
import { html, live } from "../ui/html.js";

const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * They run from left to right in every language, as the controls of any media player do.
 * @param {import("./player.js").Player} player
 * @param {boolean} isTimed Whether the frames' times are those of a real game.
 * @param {unknown} marks They lie on the scrubber.
 */
export function playbackControls(player, isTimed, marks) {
  const { frame, last, playing, playback } = player;
  const time = isTimed && t("{seconds:.1f} s", { seconds: playback.frames[frame].time / 1000 });
  const position = dotted(t("{frame} / {last}", { frame, last }), time);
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
    <span class="position">${position}</span>
    ${dropdown({ label: t("Speed"), options, value: player.speed, onChange: (speed) => (player.speed = speed) })}
  </div>`;
}
