// Stats: one page for a level, with its figures, best times, patterns, progress and history. The imported games have
// pages of the same kind.

import { plural, say, t, verbatim } from "../i18n.js";
import { deleteImported } from "../storage/imported.js";
import { settings } from "../storage/settings.js";
import { actions, button, linkButton, reviewAddress } from "../ui/controls.js";
import { choose } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { dropdown } from "../ui/form.js";
import { html, keyed } from "../ui/html.js";
import { Queue } from "../ui/queue.js";
import { dailyCalendar } from "./calendar.js";
import { bestTimes, history, note, records } from "./games.js";
import { patterns } from "./patterns.js";
import { trendTable } from "./trends.js";

const IMPORTED = /^imported(?:\/|\W*$)/i;
const IS_DARK = matchMedia("(prefers-color-scheme: dark)");

/**
 * What is known of one level. Its parts arrive one by one, the quickest first.
 * @typedef {object} Level
 * @property {LevelStats} [stats]
 * @property {Month} [month]
 * @property {HistoryPage} [history]
 * @property {Charts | null} [charts]
 * @property {PatternRow[]} [patterns]
 * @property {Trends | null} [trends]
 * @property {Best[]} [bests]
 * @property {string[]} [players] These two are only for imported games.
 * @property {string[]} [ids]
 * @property {{page: number, with_restarts: boolean, months_back: number, player: string | null}} choices
 */

export class Stats {
  /** @type {Map<string, Level>} By what follows `#statistics/`. They are kept until the records change. */
  #levels = new Map();
  #text = "";
  #visit = AbortSignal.abort();
  /** @type {typeof import("./charts.js") | undefined} */
  #charting;
  /** @type {{key: string, figures: unknown, ending: AbortController} | undefined} Charts are slow to make. */
  #charts;
  #app;
  #page;
  #queue;

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    this.#app = app;
    this.#page = page;
    this.#queue = new Queue(page.body, (error) => page.complain(error));
    IS_DARK.addEventListener("change", () => this.#visit.aborted || this.draw());
    app.records.changed.listen(() => {
      const isOnShow = !this.#visit.aborted;
      this.#levels = new Map(isOnShow ? [[this.#text, this.#level]] : []);
      if (isOnShow) this.#refresh();
    });
  }

  /** @type {Place["show"]} */
  async show(address, { signal }) {
    [this.#text, this.#visit] = [address.slice("statistics/".length), signal];
    signal.addEventListener("abort", () => this.#queue.abortLatest());
    this.draw();
    await this.#refresh();
    // A game that was never studied is missing from the patterns. Each study that this stores refreshes the page.
    const games = this.#level.trends?.unstudied ?? [];
    if (games.length) this.#app.engine.ask("study_games", { games }, { signal }).catch(() => {});
  }

  draw() {
    const { stats } = this.#level;
    this.#page.head(this.#isImported ? { title: t("Imported games"), up: "statistics" } : { title: t("Stats") });
    if (!stats) return this.#page.drawLoading();
    this.#page.draw(html`${stats.notes.map(note)}${stats.row ? this.#levelPage(stats) : this.#noGames(stats)}`);
  }

  get #isImported() {
    return IMPORTED.test(this.#text);
  }

  /** @returns {Level} */
  get #level() {
    const level = this.#levels.get(this.#text) ?? {
      choices: { page: 0, with_restarts: false, months_back: 0, player: null },
    };
    this.#levels.set(this.#text, level);
    return level;
  }

  #refresh() {
    const [{ engine }, level, text] = [this.#app, this.#level, this.#text];
    return this.#queue.runLatest(async (signal) => {
      const take = (/** @type {Partial<Level>} */ part) => {
        signal.throwIfAborted();
        Object.assign(level, part);
        this.draw();
      };
      const [options, { page, with_restarts, months_back, player }] = [{ signal }, level.choices];
      if (IMPORTED.test(text)) {
        const all = await engine.ask("imported_stats", { text: text.replace(IMPORTED, ""), player, page }, options);
        if (all.charts) this.#charting ??= await import("./charts.js");
        return take(all);
      }
      // The game's own count may be under way. Waiting for it spares a long history from being counted twice at once.
      await this.#app.history.idle;
      const stats = await engine.ask("level_stats", { text }, options);
      const { row } = stats;
      take({ stats, month: row === "daily" ? await engine.ask("calendar", { months_back }) : undefined });
      if (!row) return;
      take({ history: await engine.ask("history_page", { row, page, with_restarts }, options) });
      const charts = await engine.ask("charts", { row }, options);
      if (charts) this.#charting ??= await import("./charts.js");
      take({ charts, trends: await engine.ask("trends", { row }, options) });
      take({ patterns: await engine.ask("patterns_in_games", { row }, options) });
      take({ bests: await engine.ask("bests", { row }, options) });
    });
  }

  /** @param {LevelStats} stats */
  #levelPage(stats) {
    const { row, rows, figures, best, recent, last_loss } = stats;
    const { month, charts, trends, bests, patterns: skills, choices } = this.#level;
    const games = this.#level.history ?? { games: recent, page: 0, pages: 1, status: null, restarts: null };
    const hasGames = games.games.length > 0 || games.restarts !== null;
    const link = (/** @type {[string, Message]} */ [key, title]) =>
      html`<a class="button" href="#statistics/${key}" aria-current=${key === row && "true"}>${say(title)}</a>`;
    const figure = (/** @type {Message[]} */ [name, value]) =>
      html`<div><dt>${say(name)}</dt><dd>${say(value)}</dd></div>`;
    const turnTo = (/** @type {number} */ months_back) => this.#change({ months_back });
    const turnPage = (/** @type {Partial<Level["choices"]>} */ changes) => this.#turnPage(changes);
    return html`
      <div class="level-bar">
        <div class="level-links" role="group" aria-label=${t("Level")}>${rows.map(link)}</div>
        ${last_loss && linkButton(t("Review your last loss"), reviewAddress(last_loss), "primary")}
        ${this.#playerMenu()}${this.#importLink(stats)}
      </div>
      ${figures.length > 0 && html`<dl class="totals paper">${figures.map(figure)}</dl>`}
      ${!(hasGames || month) && this.#level.history && this.#noGames(null)}
      <div class="columns">
        <div>
          ${month && section("month", t("Calendar"), dailyCalendar(month, choices.months_back, turnTo))}
          ${best.length > 0 && section("best", t("Best times"), bestTimes(best))}
          ${bests && bests.length > 0 && section("records", t("Other records"), records(bests))}
          ${charts && section("progress", t("Progress"), this.#chartFigures(charts))}
        </div>
        <div>
          ${trends && section("trends", t("Trends"), trendTable(trends))}
          ${skills && skills.length > 0 && section("skills", t("Your patterns"), patterns(skills))}
          ${hasGames && section("history", t("History"), history(this.#app, games, choices.with_restarts, turnPage))}
        </div>
      </div>
      ${hasGames && (this.#isImported ? this.#deleteButton() : this.#allGamesButtons())}
    `;
  }

  /** @param {LevelStats | null} stats With none, the page already has its link to the imported games. */
  #noGames(stats) {
    if (this.#isImported)
      return html`<div class="paper no-games">
        <p>${t("No imported games yet.")}</p>${actions(linkButton(t("Import replays"), "review", "primary"))}
      </div>`;
    const dailies = linkButton(t("Past Dailies"), "statistics/daily");
    const none = stats?.has_imported
      ? t("You have played no game here yet. Imported games have their own page.")
      : t("No games yet. Each one that you finish appears here, ready to review.");
    return html`<div class="paper no-games">
      <p>${none}</p>
      ${actions(linkButton(t("Play a game"), "play", "primary"), dailies, stats && this.#importLink(stats))}
    </div>`;
  }

  /** @param {LevelStats} stats */
  #importLink({ has_imported }) {
    return has_imported && !this.#isImported
      ? linkButton(t("Imported games"), "statistics/imported")
      : linkButton(t("Import replays"), "review");
  }

  /** The choice is not in the address, as a player's name goes into no link. */
  #playerMenu() {
    const { players = [], choices } = this.#level;
    const options = [t("All players"), ...players.map((name) => (name ? verbatim(name) : t("No name")))];
    const menu = {
      label: t("Player"),
      options: options.map((label, index) => ({ label, value: index - 1 })),
      value: choices.player === null ? -1 : players.indexOf(choices.player),
      onChange: (/** @type {number} */ index) => this.#change({ player: players[index] ?? null, page: 0 }),
    };
    return players.length > 1 && dropdown(menu);
  }

  #deleteButton() {
    const { ids = [] } = this.#level;
    const remove = async () => {
      const warning = plural(
        "{count:,} imported game will be deleted from this browser. Your files stay as they are.",
        "{count:,} imported games will be deleted from this browser. Your files stay as they are.",
        { count: ids.length },
      );
      if (!(await choose(t("Delete these games"), [warning], { remove: t("Delete them") }))) return;
      await deleteImported(this.#app, ids);
      this.#app.places.go("statistics/imported", { replace: true });
    };
    return actions(button(t("Delete these games"), () => this.#page.attempt(remove)));
  }

  #allGamesButtons() {
    const { engine, records } = this.#app;
    const exportCsv = async () =>
      download("minesweeper-history.csv", [await engine.ask("history_csv", {})], "text/csv");
    const reset = async () => {
      const warning = t("Every result and replay in this browser will be deleted. Only a backup can bring them back.");
      if (
        await choose(
          t("Reset all stats?"),
          [warning, this.#level.stats?.has_imported && t("Imported games stay.")].filter(
            (each) => typeof each === "string",
          ),
          { reset: t("Delete them") },
        )
      )
        await records.reset();
    };
    return actions(
      button(t("Export all games as CSV"), () => this.#page.attempt(exportCsv)),
      button(t("Reset stats"), () => this.#page.attempt(reset)),
    );
  }

  /** @param {Charts} charts */
  #chartFigures(charts) {
    const key = JSON.stringify([charts, catalogue.locale, settings.theme, IS_DARK.matches]);
    if (this.#charts?.key !== key) {
      const ending = new AbortController();
      this.#charts?.ending.abort();
      this.#charts = { key, ending, figures: keyed(key, this.#charting?.charts(charts, ending.signal)) };
    }
    return this.#charts.figures;
  }

  /** @param {Partial<Level["choices"]>} changes */
  #change(changes) {
    Object.assign(this.#level.choices, changes);
    return this.#refresh();
  }

  /**
   * Another page of the history begins at its top.
   * @param {Partial<Level["choices"]>} changes
   */
  async #turnPage(changes) {
    const [level, visit] = [this.#level, this.#visit];
    const { page, with_restarts } = Object.assign(level.choices, changes);
    const turn = async () => {
      level.history = await this.#app.engine.ask("history_page", { row: level.stats?.row ?? "", page, with_restarts });
    };
    await (this.#isImported ? this.#refresh() : this.#queue.run(turn));
    if (visit.aborted) return;
    this.draw();
    const heading = this.#page.body.querySelector(/** @type {"h2"} */ (".history h2"));
    heading?.focus({ preventScroll: true });
    heading?.parentElement?.scrollIntoView();
  }
}

/**
 * @param {string} style
 * @param {Words} title
 * @param {unknown} content
 */
function section(style, title, content) {
  return html`<section class="paper ${style}"><h2 tabindex="-1">${title}</h2>${content}</section>`;
}
