// Progress as charts. This module and uPlot load only when the tab is opened.

import uPlot from "uplot";
import { AVERAGE_WINDOW } from "../generated/constants.js";
import { dateWords, inContext, listed, numeral, plural, t } from "../i18n.js";
import { element } from "../ui/dom.js";
import { html } from "../ui/html.js";
import { levelMenu } from "./level-menu.js";

const HEIGHT = 180;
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
 * @param {Words} title
 * @param {Words} summary
 * @param {Omit<uPlot.Options, "width" | "height">} options
 * @param {uPlot.AlignedData} data
 */
function chart(title, summary, options, data) {
  const canvas = element("div", { role: "img", "aria-label": t("Chart: {title}", { title }) });
  const plot = new uPlot(
    { width: 300, height: HEIGHT, cursor: { drag: { x: false }, y: false }, ...options },
    data,
    canvas,
  );
  const observer = new ResizeObserver(() => {
    if (canvas.isConnected)
      return void requestAnimationFrame(() => plot.setSize({ width: canvas.clientWidth, height: HEIGHT }));
    observer.disconnect();
    plot.destroy();
  });
  observer.observe(canvas);
  return html`<figure><h3>${title}</h3>${canvas}<figcaption class="note">${summary}</figcaption></figure>`;
}

/**
 * @param {Words} title
 * @param {Words} summary
 * @param {Series} series
 * @param {number[]} ended
 */
function trend(title, summary, { values, average, best }, ended) {
  /** @param {number | null} win */
  const date = (win) => (win && ended[win - 1] ? dateWords(ended[win - 1], { day: "numeric", month: "short" }) : "");
  const dots = { show: true, size: values.length > 300 ? 2 : 5, fill: colour("soft-ink") };
  const options = {
    legend: { markers: { width: 0 } }, // The styles draw the keys.
    scales: { x: { time: false, range: /** @type {[number, number]} */ ([0.5, values.length + 0.5]) } },
    axes: [
      axis({ incrs: WHOLE_STEPS, space: 70, size: 44, values: (_, wins) => wins.map((win) => `${win}\n${date(win)}`) }),
      axis(),
    ],
    series: [
      { label: inContext("its number in a series", "Win") },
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
    ].map((series) => ({ ...series, value: (/** @type {uPlot} */ _, /** @type {number} */ value) => figure(value) })),
  };
  return chart(title, summary, options, [values.map((_, index) => index + 1), values, average, best]);
}

/** @param {Spread} spread */
function histogram({ starts, step, counts, median }) {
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
  const bins = starts.map(
    (from, index) =>
      counts[index] > 0 && t("{wins} from {from} to {to} s", { wins: counts[index], from, to: from + step }),
  );
  const summary = t("The median is {median:.1f} s. Wins: {bins}.", { median, bins: listed(bins) });
  return chart(t("Wins by time"), summary, options, [starts.map((start) => start + step / 2), counts]);
}

/** @param {Series} series */
function keyFigures({ values, average, best }) {
  const last = values.length - 1;
  return {
    first: values[0],
    best: best[last],
    recent: Math.min(AVERAGE_WINDOW, values.length),
    average: average[last],
  };
}

/** @param {Series} series */
function timeSummary(series) {
  const count = series.values.length;
  if (count === 1) return t("One win so far, in {first:.3f} s. More will show a trend.", keyFigures(series));
  return plural(
    "{count:,} win. The first took {first:.3f} s and the best {best:.3f} s; the last {recent} averaged {average:.1f} s.",
    "{count:,} wins. The first took {first:.3f} s and the best {best:.3f} s; the last {recent} averaged {average:.1f} s.",
    { count, ...keyFigures(series) },
  );
}

/** @param {Series} series */
function rateSummary(series) {
  if (series.values.length === 1) return t("One win so far, at {first:.2f} 3BV/s.", keyFigures(series));
  return t(
    "The first win scored {first:.2f} 3BV/s and the best {best:.2f}; the last {recent} averaged {average:.2f}.",
    keyFigures(series),
  );
}

/** @param {import("./stats.js").StatsDialog} dialog */
export async function chartsTab(dialog) {
  const { app, stats, choices } = dialog;
  const row = choices.row ?? stats.rows.reduce((most, each) => (each.timed_wins > most.timed_wins ? each : most)).key;
  const found = await app.history.ask("charts", { row });
  const advice = t("Win a game on this level, first try and without hints, and your charts begin here.");
  const charts = found && [
    trend(t("Time in seconds"), timeSummary(found.time), found.time, found.ended),
    trend(t("3BV/s"), rateSummary(found.rate), found.rate, found.ended),
    histogram(found.spread),
  ];
  return html`<div>${levelMenu(dialog, row)}<div>${charts ?? html`<p class="empty">${advice}</p>`}</div></div>`;
}
