// The end of a game: its figures, a new best time, the verdict on a loss, and what to do next.

import { changeSettings, settings } from "../storage/settings.js";
import { actions, announce, button, element } from "../ui/dom.js";
import { NO_FIGURE } from "../ui/labels.js";
import { numeral, say, seconds, sentences, t, verbatim } from "../words.js";

/** @param {App} app */
export function showEndings(app) {
  app.game.changed.listen(({ update, isNewGame }) => {
    if (update.figures) return showEnding(app, update, update.figures);
    if (app.game.over) return;
    app.panel.show("result", null);
    if (isNewGame || update.seen) prepare(app, update.save).catch(app.report);
  });
}

/** Do the slow parts of a result while the player thinks. @param {App} app @param {Save} save */
async function prepare({ engine }, save) {
  await engine.ask("prepare_result", { save });
  seconds(0); // A browser's first number format takes more than a frame to make.
}

/** @param {Figures} figures @param {boolean} won @returns {[name: Words, value: Words][]} */
function named({ time, bbbv, cleared, rate, clicks, efficiency, zini }, won) {
  return [
    [t("Time"), seconds(time)],
    [t("3BV"), won ? numeral(bbbv) : t("{cleared} of {bbbv}", { cleared, bbbv })],
    [t("3BV/s"), rate === null ? NO_FIGURE : numeral(rate, 2)],
    [t("Clicks"), numeral(clicks)],
    [t("Efficiency"), t("{percent}%", { percent: efficiency })],
    [t("ZiNi"), numeral(zini)],
  ];
}

/** @param {App} app @param {Update} update @param {Figures} figures */
function showEnding(app, update, figures) {
  const { starter, screens, panel } = app;
  const { view, save } = update;
  const won = view.state === "won";
  const headline = element("h2", {}, won ? t("You won") : t("You hit a mine"));
  const pairs = named(figures, won);
  const table = element(
    "dl",
    {},
    ...pairs.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
  );
  const verdict = element("p", { class: "verdict" });
  const again = [
    button(t("New game"), () => starter.start(), "primary"),
    button(t("Retry"), () => starter.retry(save)),
  ];
  const look = actions(
    button(t("Replay"), () => screens.open("viewer", "replay", save)),
    view.no_guess && button(t("Proof"), () => screens.open("viewer", "proof", save)),
  );
  const raceAgain = button(t("Race"), () => starter.race(save));
  const carryOn = button(t("Undo and carry on"), () => starter.carryOn());
  carryOn.title = t("Go on from before the mistake, as practice");
  const raced = figures.race && say(figures.race);
  const race = raced && element("p", {}, raced);
  // On a phone the end of this list scrolls, so what matters most comes first.
  const parts = won
    ? [race, table, actions(...again, ...look.children, raceAgain)]
    : [verdict, actions(...again, carryOn), look, table, race];
  panel.show("result", element("div", { id: "result", class: view.state }, headline, ...parts));
  const spoken = sentences(
    won ? t("You won.") : t("You hit a mine."),
    ...pairs.map(([name, value]) => t("{name} {value}.", { name, value })),
    raced,
  );
  announce(spoken);
  if (won) app.board.pointOut({ marks: {}, percents: {} });
  (won ? celebrate(app, update, headline, spoken) : judge(app, update, verdict, look, spoken)).catch(app.report);
}

/** @param {App} app @param {Update} update @param {HTMLElement} headline @param {Words} spoken */
async function celebrate({ history, panel, screens }, { view, ended }, headline, spoken) {
  if (!ended) return;
  if (!settings.has_won) {
    changeSettings({ has_won: true });
    navigator.storage?.persist?.().catch(() => {});
    const offer = { label: t("Save a backup"), action: () => screens.open("saveBackup") };
    panel.notify("backup", t("Your games are kept only in this browser."), { offer });
  }
  const best = (await history.stats()).rows.find((row) => row.best[0]?.id === view.id);
  if (!best || !headline.isConnected) return;
  headline.append(verbatim(" "), element("span", { class: "best" }, t("New best time")));
  announce(sentences(t("New best time for {level}!", { level: best.title }), spoken));
}

/** @param {App} app @param {Update} update @param {HTMLElement} box @param {HTMLElement} buttons @param {Words} spoken */
async function judge({ engine, board }, { view, save }, box, buttons, spoken) {
  const { explanation, before } = await engine.ask("judge_loss", { save });
  if (!box.isConnected) return;
  let asItStood = false;
  const stood = button(t("As it stood"), () => {
    asItStood = !asItStood;
    stood.ariaPressed = String(asItStood);
    board.draw(asItStood ? { ...view, picture: before } : view);
    board.pointOut(explanation);
  });
  stood.ariaPressed = "false";
  stood.title = t("Show the board as it was before your last move");
  board.coachText.write(explanation, box);
  buttons.prepend(stood);
  board.pointOut(explanation);
  announce(sentences(spoken, say(explanation.spoken)));
}
