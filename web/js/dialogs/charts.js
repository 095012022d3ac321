// Progress as charts. This module and uPlot load only when the tab is opened.

import { element, fill } from "../ui/dom.js";
import { dropdown } from "../ui/fields.js";
import uPlot from "../vendor/uplot.js";

/** @typedef {{values: number[], average: number[], best: number[], summary: string}} Series */
/** @typedef {{starts: number[], step: number, counts: number[], summary: string}} Spread */

const HEIGHT = 180;
const WHOLE_STEPS = [1, 2, 5]
  .flatMap((step) => [0, 1, 2, 3, 4].map((power) => step * 10 ** power))
  .sort((a, b) => a - b);

/** A canvas cannot read a theme's variables itself. @param {string} name */
function colour(name) {
  const probe = document.body.appendChild(element("span"));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** @param {uPlot.Axis} [extra] @returns {uPlot.Axis} */
function axis(extra) {
  const lines = { stroke: colour("line"), width: 1 };
  return { stroke: colour("soft-ink"), grid: lines, ticks: lines, ...extra };
}

/**
 * @param {string} title @param {string} summary
 * @param {Omit<uPlot.Options, "width" | "height">} options @param {uPlot.AlignedData} data
 */
function chart(title, summary, options, data) {
  const canvas = element("div", { role: "img", "aria-label": `Chart: ${title}` });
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
  return element("figure", {}, element("h3", {}, title), canvas, element("figcaption", { class: "note" }, summary));
}

/** @param {string} title @param {Series} series @param {number[]} ended */
function trend(title, { values, average, best, summary }, ended) {
  /** @param {number | null} win */
  const date = (win) =>
    win && ended[win - 1]
      ? new Date(ended[win - 1]).toLocaleDateString(undefined, { day: "numeric", month: "short" })
      : "";
  const dots = { show: true, size: values.length > 300 ? 2 : 5, fill: colour("soft-ink") };
  const options = {
    scales: { x: { time: false, range: /** @type {[number, number]} */ ([0.5, values.length + 0.5]) } },
    axes: [
      axis({ incrs: WHOLE_STEPS, space: 70, size: 44, values: (_, wins) => wins.map((win) => `${win}\n${date(win)}`) }),
      axis(),
    ],
    series: [
      { label: "Win" },
      { label: "Each win", stroke: colour("soft-ink"), paths: () => null, points: dots },
      { label: "Average of 10", stroke: colour("accent"), width: 2.5, points: { show: false } },
      {
        label: "Personal best",
        stroke: colour("good"),
        dash: [5, 4],
        width: 2,
        paths: uPlot.paths.stepped?.({ align: 1 }),
        points: { show: false },
      },
    ],
  };
  return chart(title, summary, options, [values.map((_, index) => index + 1), values, average, best]);
}

/** @param {Spread} spread */
function histogram({ starts, step, counts, summary }) {
  /** @type {Omit<uPlot.Options, "width" | "height">} */
  const options = {
    legend: { show: false },
    scales: {
      x: { time: false, range: [starts[0], starts[starts.length - 1] + step] },
      y: { range: [0, Math.max(...counts)] },
    },
    axes: [axis({ size: 30, values: (_, times) => times.map((time) => `${time} s`) }), axis({ incrs: WHOLE_STEPS })],
    series: [{}, { fill: colour("accent"), paths: uPlot.paths.bars?.({ size: [0.9] }), points: { show: false } }],
  };
  return chart("Spread of times", summary, options, [starts.map((start) => start + step / 2), counts]);
}

/** @param {import("../app.js").App} app @param {import("../ui/dialog.js").Modal} modal @param {Stats} stats */
export async function progressTab({ engine }, modal, { rows }) {
  const charts = element("div");

  /** @param {string} row */
  async function show(row) {
    /** @type {{ended: number[], time: Series, rate: Series, spread: Spread} | null} */
    const found = await engine.ask("progress", { row });
    if (!found) {
      return fill(
        charts,
        element(
          "p",
          { class: "empty" },
          "Win a game on this level, first try and without hints, and your charts begin here.",
        ),
      );
    }
    fill(
      charts,
      trend("Time in seconds", found.time, found.ended),
      trend("3BV/s", found.rate, found.ended),
      histogram(found.spread),
    );
  }

  const { key } = rows.reduce((most, row) => (row.timed_wins > most.timed_wins ? row : most));
  const level = dropdown(
    "Level",
    rows.map(({ key, title }) => [key, title]),
    key,
    (row) => modal.attempt(() => show(row)),
  );
  await show(key);
  return element("div", {}, element("div", { class: "filters" }, level), charts);
}
