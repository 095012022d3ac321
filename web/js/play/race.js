// A rival's progress beside the player's own.

import { inContext, seconds, t } from "../i18n.js";
import { html } from "../ui/html.js";

/** @param {App} app */
export function raceLanes({ game: { race, view }, clock }) {
  if (!race || !view) return [];
  const elapsed = view.state === "ready" ? -1 : clock.elapsed();
  const reached = race.steps.findLast(([time]) => time <= elapsed)?.[1] ?? 0;
  return [
    { name: inContext("in a race", "You"), percent: view.race_percent ?? 0 },
    { name: race.own ? t("Your earlier game") : t("Rival"), percent: reached },
  ];
}

/** @param {App} app */
export function raceBars(app) {
  const { race } = app.game;
  const bars = raceLanes(app).map(
    ({ name, percent }, index) =>
      html`<label>${name}<progress max="1" value=${percent / 100} class=${index > 0 && "rival"}></progress></label>`,
  );
  return race && [html`<p>${t("Time to beat: {time}", { time: seconds(race.time) })}</p>`, bars];
}
