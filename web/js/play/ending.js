// The end of a game: its figures, a new best time, the verdict on a loss, and what to do next.

import { changeSettings, settings } from "../storage/settings.js";
import { actions, announce, button, byId, element, fill } from "../ui/dom.js";
import { say } from "../words.js";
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
  const table = element("dl", {}, ...figures);
  const verdict = element("p", { class: "verdict" });
  const again = [
    button("New game", () => app.starter.start(), "primary"),
    button("Retry", () => app.starter.retry(save)),
  ];
  const look = actions(
    button("Replay", () => app.watch(save)),
    outcome.has_proof && button("Proof", () => app.watch(save, "proof")),
  );
  const carryOn = button("Undo and carry on", () => app.starter.carryOn());
  carryOn.title = "Go on from before the mistake, as practice";
  const race = outcome.race && element("p", {}, outcome.race);
  // On a phone the end of this list scrolls, so what matters most comes first.
  const parts = won
    ? [
        race,
        table,
        actions(
          ...again,
          ...look.children,
          button("Race", () => app.starter.retry(save, true)),
        ),
      ]
    : [verdict, actions(...again, carryOn), look, table, race];
  fill(byId("message"), element("div", { id: "result", class: view.state }, headline, ...parts));
  byId("panel-body").scrollTo(0, 0);
  const summary = [`${outcome.headline}.`, ...outcome.figures.map((figure) => `${figure.join(" ")}.`), outcome.race];
  const spoken = summary.filter(Boolean).join(" ");
  announce(spoken);
  (won ? celebrate(app, update, headline, spoken) : judge(app, update, verdict, look, spoken)).catch(app.table.onError);
}

/** @param {App} app @param {Update} update @param {HTMLElement} headline @param {string} spoken */
async function celebrate(app, { view, ended }, headline, spoken) {
  if (!ended) return;
  if (!settings.has_won) {
    changeSettings({ has_won: true });
    navigator.storage?.persist?.().catch(() => {});
    notify("backup", "Your games are kept only in this browser.", {
      offers: { "Save a backup": app.saveBackup },
    });
  }
  const best = (await app.history.stats()).rows.find((row) => row.best_id === view.id);
  if (!best || !headline.isConnected) return;
  headline.append(" ", element("span", { class: "best" }, "New best time"));
  announce(`New best time for ${say(best.title)}! ${spoken}`);
}

/** @param {App} app @param {Update} update @param {HTMLElement} box @param {HTMLElement} buttons @param {string} spoken */
async function judge({ table }, { view, save }, box, buttons, spoken) {
  /** @type {{explanation: Explanation, before: string}} */
  const { explanation, before } = await table.engine.ask("verdict", { save });
  if (!box.isConnected) return;
  const { grid } = table;
  const stood = button("As it stood", () => {
    const pressed = stood.ariaPressed !== "true";
    stood.ariaPressed = String(pressed);
    grid.draw(pressed ? { ...view, picture: before } : view);
    grid.pointOut(explanation);
  });
  stood.ariaPressed = "false";
  stood.title = "Show the board as it was before your last move";
  fill(box, explanation.text);
  buttons.prepend(stood);
  grid.pointOut(explanation);
  // Where the frame cannot show both, the mine that was hit comes first. "As it stood" goes to the clue.
  grid.goTo(view.picture.indexOf("X"));
  announce(`${spoken} ${explanation.spoken}`);
}
