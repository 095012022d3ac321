// The result card: the time and how it compares, the verdict on a loss, and what to do next.

import { inContext, languageChanged, say, seconds, sentences, t } from "../i18n.js";
import { announce, button, element, emphasised, fill } from "../ui/dom.js";
import { noFlagsBadge } from "../ui/labels.js";
import { guardForAMoment } from "../ui/second-press.js";
import { figureRow, namedFigures } from "./figures.js";
import { mistakesOffer } from "./mistakes-offer.js";
import { showVerdict } from "./verdict.js";
import { weekBox } from "./week.js";

/** @param {App} app */
export function showEndings(app) {
  /** @type {{update: Update, figures: Figures, going: AbortController} | null} The card on show. */
  let card = null;
  /**
   * @param {Update} update
   * @param {Figures} figures
   * @param {(words: Words) => void} speak
   */
  function show(update, figures, speak) {
    card?.going.abort();
    card = { update, figures, going: new AbortController() };
    showEnding(app, update, figures, speak, card.going.signal).catch(app.report);
  }

  languageChanged.listen(() => card && show(card.update, card.figures, () => {}));
  app.game.changed.listen(({ update, before, isNewGame }) => {
    // A result also brings back the menus, and moves the face and the panel.
    if (update.figures && !card && !isNewGame) guardForAMoment(document.body);
    if (update.figures) return show(update, update.figures, announce);
    if (app.game.over) return;
    card?.going.abort();
    card = null;
    app.panel.show("result", null);
    if (isNewGame || update.view.board !== before?.view.board) prepare(app, update.save).catch(app.report);
  });
}

/**
 * Do the slow parts of a result while the player thinks.
 * @param {App} app
 * @param {Save} save
 */
async function prepare({ engine }, save) {
  await engine.ask("prepare_result", { save });
  seconds(0); // A browser's first number format takes more than a frame to make.
}

/**
 * @param {App} app
 * @param {Update} update
 * @param {Figures} figures
 * @param {(words: Words) => void} speak
 * @param {AbortSignal} until
 */
async function showEnding(app, update, figures, speak, until) {
  const won = update.view.state === "won";
  const headline = element("h2", { class: figures.is_victory && "victory" }, say(figures.headline));
  const time = emphasised(t("<b>{seconds:.3f}</b> s", { seconds: figures.time / 1000 }));
  const comparison = element("p", { class: "comparison" });
  const verdict = element("div", { class: "verdict" });
  const race = figures.race && say(figures.race);
  const [main, ...others] = choices(app, update);
  const { offer, study } = mistakesOffer(app, update.save);
  main.className = "primary main";
  const card = element(
    "div",
    { id: "result", class: update.view.state },
    headline,
    element("p", { class: "time" }, ...time),
    comparison,
    race && element("p", { class: "race" }, race),
    !won && verdict,
    update.day ? weekBox(app, until) : null,
    figureRow(figures),
    main,
    element("div", { class: "others" }, ...others, won && offer),
  );
  app.panel.show("result", card);
  if (won) app.board.pointOut({ marks: {} });
  const [compared, judged] = await Promise.all([
    compare(app, update, figures, headline, comparison).catch(app.report),
    won ? null : showVerdict(app, update, verdict, offer, until).catch(app.report),
  ]);
  if (until.aborted) return;
  const opening = t("{headline}. Time {time}.", { headline: figures.headline, time: seconds(figures.time) });
  const figured = namedFigures(figures).map(([name, value]) => t("{name} {value}.", { name, value }));
  speak(sentences(opening, race, compared || null, ...figured, judged || null));
  await study(until);
}

/**
 * The main one comes first.
 * @param {App} app
 * @param {Update} update
 */
function choices({ starter, screens }, { view, save, day }) {
  const carryOn = button(t("Undo and carry on"), () => starter.carryOn());
  carryOn.title = t("Carry on from before the mistake, as practice");
  return [
    day ? button(t("Share result"), () => screens.open("share", save)) : button(t("New game"), () => starter.start()),
    view.state === "lost" && carryOn,
    button(day ? inContext("play the Daily again", "Practice") : t("Retry"), () => starter.retry(save)),
    button(t("Replay"), () => screens.open("viewer", "replay", save)),
    view.no_guess && button(t("Proof"), () => screens.open("viewer", "proof", save)),
    view.state === "won" && button(t("Race"), () => starter.race(save)),
  ].filter((each) => each !== false);
}

/**
 * @param {App} app
 * @param {Update} update
 * @param {Figures} figures
 * @param {HTMLElement} headline
 * @param {HTMLElement} line
 */
async function compare({ engine, history }, { view, save, row: key, ended }, { clicks }, headline, line) {
  const row = (await history.stats()).rows.find((each) => each.key === key) ?? null;
  const { is_best, text } = await engine.ask("compare", { save, row });
  const isFresh = ended?.save.id === view.id;
  const best = is_best && (isFresh ? t("New best time") : t("Best time"));
  if (best) headline.append(element("span", { class: "badge best" }, best));
  if (view.state === "won" && clicks.no_flags) headline.append(noFlagsBadge());
  fill(line, say(text));
  return sentences(best && row && isFresh && t("New best time for {level}!", { level: row.title }), say(text));
}
