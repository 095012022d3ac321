// A rival's progress beside the player's own.

import { inContext, languageChanged, t } from "../i18n.js";
import { element } from "../ui/dom.js";

export class RaceBars {
  /** @type {Race | null} */
  #race = null;
  #own = element("progress", { max: 1, value: 0 });
  #rival = element("progress", { max: 1, value: 0, class: "rival" });
  #app;

  /** @param {Pick<App, "game" | "clock" | "panel">} app */
  constructor(app) {
    this.#app = app;
    app.game.changed.listen(({ update: { race } }) => {
      if (race !== undefined) this.#begin(race);
      this.#advance();
    });
    languageChanged.listen(() => this.#begin(this.#race));
    setInterval(() => this.#advance(), 100);
  }

  /** Where both stand, for a screen reader. */
  spoken() {
    return this.#lanes().map(({ name, percent }) => t("{name} {percent}%.", { name, percent }));
  }

  /** @param {Race | null} race */
  #begin(race) {
    this.#race = race;
    this.#app.panel.showRace(this.#lanes().map(({ name, bar }) => element("label", {}, name, bar)));
  }

  #advance() {
    for (const { bar, percent } of this.#lanes()) bar.value = percent / 100;
  }

  #lanes() {
    const { game, clock } = this.#app;
    if (!this.#race) return [];
    const elapsed = game.view?.state === "ready" ? -1 : clock.elapsed();
    const reached = this.#race.steps.findLast(([time]) => time <= elapsed)?.[1] ?? 0;
    return [
      { name: inContext("in a race", "You"), bar: this.#own, percent: game.view?.race_percent ?? 0 },
      { name: this.#race.own ? t("Your earlier game") : t("Rival"), bar: this.#rival, percent: reached },
    ];
  }
}
