// The New game dialog: choosing a level, a grade and a kind of board, or opening a game by its name or link.

import { LIMITS } from "../generated/constants.js";
import { say, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { Problem } from "../ui/errors.js";
import { radios, typedIn } from "../ui/form.js";
import { html } from "../ui/html.js";

/**
 * @param {App} app
 * @param {boolean} is_custom Whether it opens on a custom size.
 */
export async function openNewGame({ engine, starter, game, nextBoards }, is_custom) {
  let form = await engine.ask("new_game_form", { last: game.view ?? null, settings, is_custom });
  let checking = engine.ask("check_form", { form });
  let name = "";
  const modal = new Modal(t("New game"), "narrow", template(await checking));
  modal.body.querySelector(/** @type {"input"} */ (form.level === "custom" ? ".size input" : ":checked"))?.focus();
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
      await modal.close();
      starter.start(wish);
    });
  }

  /** @param {FormView} view */
  function chosenBoard({ level, chosen, tone, note }) {
    if (tone === "invalid" && note) throw new Problem(say(note));
    return { level, chosen };
  }

  /** @param {RadioGroup} group */
  function choice(group) {
    return radios({ ...group, onChange: (value) => change({ [group.name]: value }) });
  }

  /** @param {FormView} view */
  function template(view) {
    const labels = [t("Width, {minSide}–{maxWidth}", LIMITS), t("Height, {minSide}–{maxHeight}", LIMITS), t("Mines")];
    const fields = ["width", "height", "mines"].map(
      (name, index) => html`<label class="field">
        <span>${labels[index]}</span>
        <input name=${name} inputmode="numeric" autocomplete="off" value=${form.size[index]} aria-describedby="size-note"
          @input=${(/** @type {Typing} */ { target }) => change({ size: form.size.with(index, typedIn(target)) })}>
      </label>`,
    );
    return html`
      <form @submit=${(/** @type {Event} */ event) => submit(event, chosenBoard)}>
        ${choice(view.levels)}
        <div class="size" ?hidden=${form.level !== "custom"}>
          ${fields}
          <p id="size-note" class="note ${view.tone}" role="status">${view.note && say(view.note)}</p>
        </div>
        ${view.grades && choice(view.grades)}
        ${choice(view.kinds)}
        <div class="actions"><button class="primary">${t("Start")}</button></div>
      </form>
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
