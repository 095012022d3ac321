// Progress as charts. This module and uPlot load only when there is something to chart.

import uPlot from "uplot";
import { AVERAGE_WINDOW } from "../generated/constants.js";
import { dateWords, inContext, numeral, say, t } from "../i18n.js";
import { element } from "../ui/dom.js";
import { html } from "../ui/html.js";

const HEIGHT = 180;
const MOST_WITHOUT_YEAR = 300 * 86_400_000; // ms. A chart that goes back further names months and years.
const WHOLE_STEPS = [1, 2, 5]
  .flatMap((step) => [0, 1, 2, 3, 4].map((power) => step * 10 ** power))
  .sort((a, b) => a - b);

/**
 * Returns one of the theme's colours, as a canvas cannot read a CSS variable.
 * @param {string} name
 */
function colour(name) {
  const probe = document.body.appendChild(element("span"));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/**
 * Writes a number in the page's language. uPlot would use the browser's.
 * @param {number | null} value
 */
function figure(value) {
  if (value === null) return "";
  const [, decimals = ""] = String(Number(value.toFixed(3))).split(".");
  return numeral(value, decimals.length, true);
}

/**
 * @param {uPlot.Axis} [extra]
 * @returns {uPlot.Axis}
 */
function axis(extra) {
  const lines = { stroke: colour("line"), width: 1 };
  return { stroke: colour("soft-ink"), grid: lines, ticks: lines, values: (_, ticks) => ticks.map(figure), ...extra };
}

/**
 * @param {Trend | Histogram} words
 * @param {Omit<uPlot.Options, "width" | "height">} options
 * @param {uPlot.AlignedData} data
 * @param {AbortSignal} signal
 */
function chart({ title, summary }, options, data, signal) {
  const canvas = element("div", { role: "img", "aria-label": t("Chart: {title}", { title }) });
  const plot = new uPlot(
    { width: 240, height: HEIGHT, cursor: { drag: { x: false }, y: false }, ...options },
    data,
    canvas,
  );
  const fit = () => canvas.isConnected && plot.setSize({ width: canvas.clientWidth, height: HEIGHT });
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  signal.addEventListener("abort", () => {
    observer.disconnect();
    plot.destroy();
  });
  observer.observe(canvas);
  return html`<figure><h3>${say(title)}</h3>${canvas}<figcaption class="note">${say(summary)}</figcaption></figure>`;
}

/**
 * @param {Trend} found
 * @param {AbortSignal} signal
 */
function trend(found, signal) {
  const { values, average, best, ended, is_won } = found.series;
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = Date.now() - ended[0] > MOST_WITHOUT_YEAR ? { year: "numeric" } : { day: "numeric" };
  /** @param {number | null} game */
  const date = (game) => (game && ended[game - 1] ? dateWords(ended[game - 1], { ...parts, month: "short" }) : "");
  const dots = { show: true, size: values.length > 300 ? 2 : 5, fill: colour("soft-ink") };
  const rings = { ...dots, size: dots.size + 1, width: 1.5, fill: "transparent" };
  const those = (/** @type {boolean} */ won) => values.map((value, index) => (is_won[index] === won ? value : null));
  const losses = is_won.includes(false) ? [those(false)] : [];
  const options = {
    legend: { markers: { width: 0 } }, // The styles draw the keys.
    scales: { x: { time: false, range: /** @type {[number, number]} */ ([0.5, values.length + 0.5]) } },
    axes: [
      axis({
        incrs: WHOLE_STEPS,
        space: 70,
        size: 44,
        values: (_, games) => games.map((game) => `${game}\n${date(game)}`),
      }),
      axis(),
    ],
    series: [
      { label: losses.length ? inContext("in Review", "Game") : inContext("its number in a series", "Win") },
      { label: t("Each win"), stroke: colour("soft-ink"), paths: () => null, points: dots },
      {
        label: t("Average of {wins}", { wins: AVERAGE_WINDOW }),
        stroke: colour("accent"),
        width: 2.5,
        points: { show: false },
      },
      {
        label: t("Best so far"),
        stroke: colour("good"),
        dash: [5, 4],
        width: 2,
        paths: uPlot.paths.stepped?.({ align: 1 }),
        points: { show: false },
      },
      ...losses.map(() => ({ label: t("Each loss"), stroke: colour("bad"), paths: () => null, points: rings })),
    ].map((series) => ({ ...series, value: (/** @type {uPlot} */ _, /** @type {number} */ value) => figure(value) })),
  };
  return chart(found, options, [values.map((_, index) => index + 1), those(true), average, best, ...losses], signal);
}

/**
 * @param {Histogram} found
 * @param {AbortSignal} signal
 */
function histogram(found, signal) {
  const { starts, step, counts } = found.spread;
  /** @type {Omit<uPlot.Options, "width" | "height">} */
  const options = {
    legend: { show: false },
    scales: {
      x: { time: false, range: [starts[0], starts[starts.length - 1] + step] },
      y: { range: [0, Math.max(...counts)] },
    },
    axes: [
      axis({
        size: 30,
        values: (_, times) => times.map((time) => t("{seconds} s", { seconds: numeral(time, time % 1 ? 1 : 0) })),
      }),
      axis({ incrs: WHOLE_STEPS }),
    ],
    series: [{}, { fill: colour("accent"), paths: uPlot.paths.bars?.({ size: [0.9] }), points: { show: false } }],
  };
  return chart(found, options, [starts.map((start) => start + step / 2), counts], signal);
}

/**
 * The charts keep the language and the colours that they are made with.
 * @param {Charts} found
 * @param {AbortSignal} signal Abort it when they are no longer shown.
 */
export function charts(found, signal) {
  return [...found.trends.map((each) => trend(each, signal)), found.histogram && histogram(found.histogram, signal)];
}
