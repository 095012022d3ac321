// Moving between places. The address says which place is open, so Back, Forward, a reload and a bookmark all just work.
// A place other than Play loads when it is first opened, and then lasts for the visit.

import { dotted, languageChanged, t } from "./i18n.js";
import { placeInAddress, revealPlace } from "./shell/places.js";
import { openDialog } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { Page } from "./ui/page.js";
import { randomHex } from "./ui/random.js";
import { loadStyles } from "./ui/styles.js";

/** @import { OtherPlace } from "./shell/places.js" */

/** @type {Record<OtherPlace, [() => Promise<new (app: App, page: Page) => Place>, Parameters<typeof loadStyles>[0]]>} */
const PLACES = {
  puzzles: [async () => (await import("./puzzles/puzzles.js")).Puzzles, "trainer"],
  puzzle: [async () => (await import("./puzzles/puzzle.js")).PuzzlePlace, "trainer"],
  learn: [async () => (await import("./learn/course.js")).Course, "trainer"],
  analyze: [async () => (await import("./analyze/analysis.js")).Analysis, "analyze"],
  statistics: [async () => (await import("./stats/stats.js")).Stats, "stats"],
  review: [async () => (await import("./review/review.js")).Review, "review"],
  settings: [async () => (await import("./settings/settings.js")).SettingsPlace, "screens"],
  help: [async () => (await import("./help/help.js")).Help, "screens"],
};
const ADDRESS_PAUSE = 350; // ms between changes of the address. Safari refuses more than 100 in 30 seconds.

/** @typedef {{page: Page, place?: Place, hash?: string}} Opened `hash` is its latest address. */

export class Places {
  /** @type {Map<OtherPlace, Opened>} */
  #opened = new Map();
  /** @type {Opened | null} Null in Play. */
  #current = null;
  /** @type {Map<string, {scroll: number, link?: string | null}>} How each entry of the browser's history was left. */
  #left = new Map();
  #entry = "";
  #visit = new AbortController();
  /** @type {{timer?: number, address?: string}} The address waits while the timer runs. */
  #waiting = {};
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** The page on show, unless the player is in Play. */
  get page() {
    return this.#current?.page;
  }

  /** Open what the address names now, and whatever it names later. Only a link to a game is waited for. */
  start() {
    history.scrollRestoration = "manual";
    addEventListener("hashchange", ({ oldURL }) => this.#arrive("address", new URL(oldURL).hash));
    addEventListener("keydown", (event) => this.#goUpOnEscape(event));
    languageChanged.listen(() => {
      this.#current?.place?.draw();
      this.page?.drawFrame();
      this.#showTitle();
    });
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return this.#arrive(arrival?.type === "navigate" ? "address" : "reload");
  }

  /**
   * @param {string} address After the `#`.
   * @param {{replace?: boolean}} [how] With `replace`, Back skips the address that is there now.
   */
  go(address, { replace = false } = {}) {
    if (address === "play" && !this.#current && !replace) return;
    if (replace) history.replaceState(history.state, "", `#${address}`);
    else history.pushState(null, "", `#${address}`);
    this.#arrive("address");
  }

  /**
   * @param {Wish["source"]} source
   * @param {string} [from] The address before this one, if the player did not come by a reload or a button.
   */
  #arrive(source, from) {
    const { pause, address, board, menus } = this.#app;
    const [name, wasElsewhere] = [placeInAddress(), Boolean(this.#current)];
    const isReturn = this.#leave();
    revealPlace(name);
    pause.hold("away", name !== "play");
    if (name !== "play") return void this.#open(name, isReturn);
    this.#current = null;
    byId("other-place").replaceChildren();
    this.#showTitle();
    if (wasElsewhere) {
      menus.dismiss();
      board.focus();
    }
    // The entry may hold the link of an earlier game. Only Back from one game's link to another's opens that again.
    const keepsGame = isReturn && (wasElsewhere || from === "" || from === "#play");
    return keepsGame ? address.restore() : address.open(source);
  }

  /** @returns {boolean} whether the new entry of the browser's history has been on show before */
  #leave() {
    const isReturn = Boolean(history.state?.entry);
    this.#left.set(this.#entry, { scroll: scrollY, link: document.activeElement?.getAttribute("href") });
    if (!isReturn) history.replaceState({ entry: randomHex(), isFromSite: this.#entry !== "" }, "");
    this.#entry = history.state.entry;
    clearTimeout(this.#waiting.timer);
    this.#waiting = {};
    this.#visit.abort();
    this.#visit = new AbortController();
    this.#app.screens.close();
    return isReturn;
  }

  /**
   * @param {OtherPlace} name
   * @param {boolean} isReturn
   */
  async #open(name, isReturn) {
    const { signal } = this.#visit;
    /** @type {Opened} */
    const opened = this.#opened.get(name) ?? { page: new Page(name, (address) => this.#follow(opened, address)) };
    const { page } = opened;
    const isSame = isReturn && opened.hash === location.hash;
    const { scroll = 0, link } = this.#left.get(this.#entry) ?? {};
    this.#opened.set(name, opened);
    [this.#current, opened.hash] = [opened, location.hash];
    if (!page.root.isConnected) byId("other-place").replaceChildren(page.root);
    await page.attempt(async () => {
      // Nothing is awaited for a place that has been opened before, so it appears in this frame.
      if (!opened.place) await this.#load(name, opened);
      signal.throwIfAborted();
      page.focus();
      const shown = opened.place?.show(location.hash.slice(1), { signal, isSame });
      this.#showTitle();
      scrollTo(0, scroll);
      const followed = [...page.body.querySelectorAll("a")].find((each) => each.getAttribute("href") === link);
      followed?.focus({ preventScroll: true });
      const scrolled = scrollY;
      await shown;
      if (!signal.aborted && scrollY === scrolled) scrollTo(0, scroll);
    });
  }

  /**
   * @param {OtherPlace} name
   * @param {Opened} opened
   */
  async #load(name, opened) {
    const [script, sheet] = PLACES[name];
    const styles = loadStyles("screens").then(() => opened.place || opened.page.drawLoading());
    const [Kind] = await Promise.all([script().finally(() => styles), loadStyles(sheet)]);
    opened.place ??= new Kind(this.#app, opened.page);
  }

  /**
   * @param {Opened} opened
   * @param {string} [address]
   */
  #follow(opened, address) {
    if (opened !== this.#current) return;
    if (address === undefined) return this.#showTitle();
    this.#waiting.address = address;
    if (!this.#waiting.timer) this.#showAddress();
  }

  #showAddress() {
    const [current, { address }] = [this.#current, this.#waiting];
    this.#waiting = {};
    // If the address is not the page's own, a link has just been followed, and its turn is coming.
    if (address === undefined || current?.hash !== location.hash || location.hash === `#${address}`) return;
    history.replaceState(history.state, "", `#${address}`);
    current.hash = location.hash;
    this.#waiting.timer = window.setTimeout(() => this.#showAddress(), ADDRESS_PAUSE);
  }

  #showTitle() {
    document.title = dotted(this.page?.heading.title, t("Minesweeper"));
  }

  /** @param {KeyboardEvent} event */
  #goUpOnEscape({ key, repeat }) {
    if (key === "Escape" && !repeat && !openDialog) this.page?.root.querySelector(/** @type {"a"} */ (".up"))?.click();
  }
}
