// The New game dialog: choosing a kind of board and perhaps a custom size, or opening a game by its name or link.

import { LIMITS } from "../generated/constants.js";
import { say, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { Problem } from "../ui/errors.js";
import { radios, typedIn } from "../ui/form.js";
import { html } from "../ui/html.js";

/**
 * @param {App} app
 * @param {boolean} is_custom Whether it asks for a size too. If not, pressing a kind of board starts the game.
 */
export async function openNewGame({ engine, starter, game, nextBoards }, is_custom) {
  let form = await engine.ask("new_game_form", { last: game.view ?? null, settings, is_custom });
  let checking = engine.ask("check_form", { form });
  let name = "";
  const first = await checking;
  const modal = new Modal(say(first.title), "new-game");
  modal.draw(template(first));
  modal.body.querySelector(/** @type {"input"} */ (".size input, [aria-current]"))?.focus();
  modal.closed.then(() => nextBoards.prepare());
  nextBoards.prepare(form);

  /** @param {Partial<Form>} changes */
  function change(changes) {
    form = { ...form, ...changes };
    checking = engine.ask("check_form", { form });
    const asked = checking;
    modal.attempt(() => asked.then((view) => asked === checking && modal.draw(template(view))));
    nextBoards.prepare(form);
  }

  /**
   * @param {Event} event
   * @param {(view: FormView) => Wish} wishOf
   */
  function submit(event, wishOf) {
    event.preventDefault();
    modal.attempt(async () => {
      const wish = wishOf(await checking);
      await starter.destination(wish); // A bad link is explained here, where it can be mended.
      if (modal.signal.aborted) return;
      modal.close();
      starter.start(wish);
    });
  }

  /** @param {FormView} view */
  function chosenBoard({ level, chosen, tone, note }) {
    if (tone === "invalid" && note) throw new Problem(say(note));
    return { level, chosen };
  }

  /** @param {FormView} view */
  function kindButtons({ varieties, variety }) {
    const kind = (/** @type {FormOption} */ { value, label, note, disabled }) => {
      const start = (/** @type {Event} */ event) => {
        change({ variety: /** @type {Form["variety"]} */ (value) });
        submit(event, chosenBoard);
      };
      const text = html`<b>${say(label)}</b><small>${note && say(note)}</small>`;
      if (disabled) return html`<p>${text}</p>`;
      return html`<button type="button" aria-current=${value === variety && "true"} @click=${start}>${text}</button>`;
    };
    return html`<div class="kinds" role="group" aria-label=${t("Kind of board")}>${varieties.map(kind)}</div>`;
  }

  /** @param {FormView} view */
  function customForm({ varieties, variety, tone, note }) {
    const labels = [t("Width, {minSide}–{maxWidth}", LIMITS), t("Height, {minSide}–{maxHeight}", LIMITS), t("Mines")];
    const fields = ["width", "height", "mines"].map(
      (name, index) => html`<label class="field">
        <span>${labels[index]}</span>
        <input name=${name} inputmode="numeric" autocomplete="off" value=${form.size[index]} aria-describedby="size-note"
          @input=${(/** @type {Typing} */ { target }) => change({ size: form.size.with(index, typedIn(target)) })}>
      </label>`,
    );
    const onChange = (/** @type {string} */ value) => change({ variety: /** @type {Form["variety"]} */ (value) });
    return html`<form @submit=${(/** @type {Event} */ event) => submit(event, chosenBoard)}>
      <div class="size">${fields}<p id="size-note" class="note ${tone}" role="status">${note && say(note)}</p></div>
      ${radios({ label: t("Kind of board"), name: "variety", options: varieties, value: variety, onChange })}
      <div class="actions"><button class="primary">${t("Start")}</button></div>
    </form>`;
  }

  /** @param {FormView} view */
  function template(view) {
    return html`
      ${is_custom ? customForm(view) : kindButtons(view)}
      <form class="open-game" @submit=${(/** @type {Event} */ event) => submit(event, ({ level }) => ({ level, text: name }))}>
        <label class="field">
          <span>${t("Or open a game by its name (on this level) or link")}</span>
          <input autocomplete="off" autocapitalize="off" spellcheck="false" dir="ltr" placeholder="K3F9Q"
            @input=${(/** @type {Typing} */ { target }) => (name = typedIn(target))}>
        </label>
        <button>${t("Open")}</button>
      </form>
    `;
  }

  return modal;
}
