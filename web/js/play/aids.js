// The two aids to thinking in a game: the pencil, and clearing the obvious.

import { PencilTool } from "../board/pencil.js";
import { say, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { Confirmation, ignoreHeldEnter } from "../ui/confirmation.js";
import { icon } from "../ui/controls.js";
import { announce, byId } from "../ui/dom.js";
import { html } from "../ui/html.js";

export class Aids {
  /** @type {Message | null} What clearing the obvious would cost, while that is on show. */
  #warning = null;
  #confirmation = new Confirmation();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.pencil = new PencilTool(app.board, {
      apply: (stroke) => this.#change(() => app.game.insist("pencil_in_game", { stroke: stroke() })),
      onToggle: () => this.#change(async () => app.screen.draw()),
      isFlagMode: () => settings.mode === "flag",
    });
    for (const mode of ["shovel", "flag"])
      byId(`mode-${mode}`).addEventListener("click", () => this.pencil.isOn && this.pencil.toggle());
  }

  get #areUsable() {
    return this.#app.game.playing && !this.#app.pause.active;
  }

  /** @param {GameChange} change */
  follow({ isNewGame }) {
    this.#warning = null;
    this.#confirmation.reset();
    if (isNewGame || !this.#app.game.playing) this.pencil.hold(false);
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (this.#areUsable) this.pencil.takeKey(event);
  }

  /** @param {MouseEvent | KeyboardEvent} press */
  clearObvious(press) {
    const { game, engine, clock, screen } = this.#app;
    return this.#change(async () => {
      const warning = await engine.ask("assistance_warning", { save: game.save, is_hint: false });
      if (!warning || this.#confirmation.confirms(press))
        return game.insist("clear_obvious", { at: clock.at(press.timeStamp) });
      this.#warning = warning;
      screen.draw();
      announce(say(warning));
    });
  }

  buttons() {
    const clear = (/** @type {MouseEvent} */ press) => this.clearObvious(press);
    const label = t("Clear the obvious");
    const title = t("Clear the obvious (O): play every move that one number proves. The game is then assisted.");
    return (
      this.#app.game.playing &&
      html`<div class="aids" ?inert=${this.#app.pause.isByPlayer}>
        ${this.pencil.button()}
        <button type="button" class="tool" title=${title} aria-label=${label} @click=${clear} @keydown=${ignoreHeldEnter}>
          ${icon("obvious")}<span class="long">${label}</span><span class="short">${t("Obvious")}</span>
        </button>
      </div>`
    );
  }

  template() {
    return this.#warning && html`<div class="advice"><p class="tip urgent">${say(this.#warning)}</p></div>`;
  }

  /**
   * Either aid takes the place of a hint that is on show.
   * @param {() => Promise<unknown>} work
   */
  #change(work) {
    const { game, queue, hints } = this.#app;
    const id = game.view?.id;
    return queue.run(async () => {
      if (!this.#areUsable || id !== game.view?.id) return;
      hints.dismiss();
      await work();
    });
  }
}
