// The end of a game: its figures, a new best time, the verdict on a loss, and what to do next.

import { actions, announce, button, byId, element, fill } from "../dom.js";
import { changeSettings, settings } from "../storage/settings.js";
import { showMarks } from "./hints.js";
import { notify } from "./notices.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app @param {Update} update */
export function showEnding(app, update) {
  const { outcome, view, save } = update;
  if (!outcome) return;
  const won = view.state === "won";
  const headline = element("h2", {}, outcome.headline);
  const figures = outcome.figures.map(([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value)),
  );
  const verdict = element("div", { class: "verdict" });
  const box = element(
    "div",
    { id: "result", class: view.state },
    headline,
    !won && verdict,
    element("dl", {}, ...figures),
    outcome.race && element("p", {}, outcome.race),
    actions(
      button("New game", () => app.starter.start(), "primary"),
      button("Retry", () => app.starter.retry(save)),
      button("Replay", () => app.watch(save)),
      outcome.has_proof && button("Proof", () => app.watch(save, "proof")),
      won && button("Race", () => app.starter.retry(save, true)),
    ),
  );
  fill(byId("message"), box);
  byId("panel-body").scrollTo(0, 0);
  const summary = [`${outcome.headline}.`, ...outcome.figures.map((figure) => `${figure.join(" ")}.`), outcome.race];
  const spoken = summary.filter(Boolean).join(" ");
  announce(spoken);
  (won ? celebrate(app, update, headline, spoken) : judge(app, update, verdict, spoken)).catch(app.table.onError);
}

/** @param {App} app @param {Update} update @param {HTMLElement} headline @param {string} spoken */
async function celebrate(app, { view, ended }, headline, spoken) {
  if (!ended) return;
  if (!settings.backup_offered) {
    changeSettings({ backup_offered: true });
    navigator.storage?.persist?.().catch(() => {});
    notify("backup", "Your games are kept only in this browser. A backup file keeps them safe.", {
      offers: { "Save a backup": app.saveBackup },
    });
  }
  const best = (await app.archive.stats()).rows.find((row) => row.best_id === view.id);
  if (!best || !headline.isConnected) return;
  headline.append(" ", element("span", { class: "best" }, "New best time"));
  announce(`New best time for ${best.title}! ${spoken}`);
}

/** @param {App} app @param {Update} update @param {HTMLElement} box @param {string} spoken */
async function judge({ table, starter }, { view, save }, box, spoken) {
  /** @type {{explanation: Explanation, before: string}} */
  const { explanation, before } = await table.engine.ask("verdict", { save });
  if (!box.isConnected) return;
  const { grid } = table;
  const stood = button("As it stood", () => {
    const pressed = stood.ariaPressed !== "true";
    stood.ariaPressed = String(pressed);
    grid.draw(pressed ? { ...view, picture: before } : view);
    showMarks(grid, explanation);
  });
  stood.ariaPressed = "false";
  stood.title = "Show the board as it was before your last move";
  const carryOn = button("Undo and carry on", () => starter.carryOn());
  carryOn.title = "Go on from before the mistake, as practice";
  fill(box, element("p", {}, explanation.text), actions(stood, carryOn));
  showMarks(grid, explanation);
  announce(`${spoken} ${explanation.spoken}`);
}
