// The curve of a game's pace, with its long pauses marked. A press on it goes to that time.

import { numeral, say, t } from "../i18n.js";
import { html } from "../ui/html.js";

/**
 * @param {Pace} pace
 * @param {Pause[]} pauses
 * @param {(time: number) => void} goTo
 */
export function paceCurve({ values, time, summary }, pauses, goTo) {
  const top = Math.max(...values) > 1 ? Math.ceil(Math.max(...values)) : Math.max(...values) || 1;
  const heights = values.map((value) => 100 - (100 * value) / top);
  const points = heights.map((y, step) => `${(100 * (step + 0.5)) / values.length},${y}`);
  const line = [`0,${heights[0]}`, ...points, `100,${heights.at(-1)}`].join(" ");
  const bands = pauses.map(
    ({ start, length }, index) =>
      html`<span class="band" .style=${`left: ${(100 * start) / time}%; width: ${(100 * length) / time}%`}><b>${numeral(index + 1)}</b></span>`,
  );
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  const press = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    goTo((time * (clientX - left)) / width);
  };
  const seconds = (/** @type {number} */ share) => t("{seconds:.1f} s", { seconds: (time * share) / 1000 });
  return html`<figure class="pace" dir="ltr">
    <div class="rates" aria-hidden="true">
      ${[1, 0.5, 0].map((share) => html`<span>${numeral(top * share, top > 1 ? 1 : 2)}</span>`)}
    </div>
    <div class="curve" role="img" aria-label=${t("Chart: {title}", { title: summary })} @click=${press}>
      ${bands}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points="0,100 ${line} 100,100"></polygon><polyline points=${line}></polyline>
      </svg>
      <span class="playhead"></span>
    </div>
    <div class="times" aria-hidden="true">${[0, 0.5, 1].map((share) => html`<span>${seconds(share)}</span>`)}</div>
    <figcaption class="note" dir="auto">${say(summary)}</figcaption>
  </figure>`;
}
