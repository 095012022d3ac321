// The figures that a player can have on show during a game. The engine says which of them may be known.

import { languageChanged, numeral, t, verbatim } from "../i18n.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { byId } from "../ui/dom.js";
import { html, render } from "../ui/html.js";

const TICK = 500; // ms
const NO_FIGURE = verbatim("–");

/** @param {App} app */
export function showLiveFigures({ engine, game, clock, queue, board, report }) {
  /** @type {LiveFigures | null} */
  let figures = null;

  function draw() {
    render(settings.live_figures && figures && template(figures, clock.elapsed() / 1000), byId("live-figures"));
    board.camera.settle();
  }

  /** No move waits for this: it is asked only once every move so far has been drawn. */
  async function ask() {
    const { save } = game;
    await queue.drained;
    if (!settings.live_figures || !save || save !== game.save) return;
    figures = await engine.ask("live_figures", { save });
    draw();
  }

  game.changed.listen(() => void ask().catch(report));
  settingsChanged.listen(() => ask().then(draw, report));
  languageChanged.listen(draw);
  setInterval(() => settings.live_figures && game.playing && draw(), TICK);
  ask().catch(report);
}

/**
 * @param {LiveFigures} figures
 * @param {number} seconds
 */
function template({ cleared, bbbv, clicks }, seconds) {
  const projected = bbbv !== null && cleared > 1 && seconds > 0 && (seconds * bbbv) / cleared;
  const shown = [
    [t("3BV"), bbbv === null ? numeral(cleared) : t("{cleared}/{bbbv}", { cleared, bbbv })],
    [t("3BV/s"), seconds > 0 && cleared > 1 ? numeral(cleared / seconds, 2) : NO_FIGURE],
    [t("Efficiency"), clicks ? t("{percent}%", { percent: Math.round((100 * cleared) / clicks) }) : NO_FIGURE],
    ...(bbbv === null ? [] : [[t("Projected"), projected ? t("{seconds:.1f} s", { seconds: projected }) : NO_FIGURE]]),
  ];
  return html`<dl>${shown.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}
