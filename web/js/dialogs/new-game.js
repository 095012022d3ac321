// Choosing a size and a kind of board, and opening a game by its name or link.

import { isNewerFormat } from "../engine/client.js";
import { changeSettings, settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { actions, element } from "../ui/dom.js";
import { radios } from "../ui/fields.js";
import { wordsFor } from "../ui/problems.js";

/** @type {[string, string, string][]} */
const KINDS = [
  ["marked", "No-guess", "Begin at a marked cell. Logic clears the rest."],
  ["anywhere", "No-guess, start anywhere", "The board is made around your first click."],
  ["classic", "Classic", "A safe first click, then you may have to guess."],
];

/** @param {import("../app.js").App} app @param {boolean} custom */
export async function openNewGame({ engine, starter, table, release, offline }, custom) {
  const current = table.current?.view.level ?? "beginner";
  const isLevel = current in release.levels;
  let level = custom || !isLevel ? "custom" : current;
  let kind = settings.kind;

  const values = (isLevel ? settings.custom : current).split("x");
  const inputs = ["width", "height", "mines"].map((name, index) =>
    element("input", {
      name,
      inputmode: "numeric",
      autocomplete: "off",
      value: values[index],
      "aria-describedby": "size-note",
    }),
  );
  const note = element("p", { id: "size-note", class: "note", role: "status" });
  const labels = ["Width, 5–50", "Height, 5–30", "Mines"];
  const sizeFields = element(
    "div",
    { class: "size" },
    ...inputs.map((input, index) => element("label", { class: "field" }, element("span", {}, labels[index]), input)),
    note,
  );

  async function chosenSize() {
    if (level !== "custom") return { level, no_guess: true, note: "" };
    return engine.ask("describe_custom", Object.fromEntries(inputs.map((input) => [input.name, input.value])));
  }

  async function describe() {
    sizeFields.hidden = level !== "custom";
    try {
      const size = await chosenSize();
      note.textContent = size.note;
      note.className = size.no_guess ? "note" : "note caution";
      for (const radio of kinds.querySelectorAll("input")) {
        radio.disabled = !size.no_guess && radio.value !== "classic";
        radio.checked = radio.value === (size.no_guess ? kind : "classic");
      }
    } catch (error) {
      note.textContent = wordsFor(error);
      note.className = "note invalid";
    }
  }

  /** @type {[string, string][]} */
  const sizes = [...Object.keys(release.levels), "custom"].map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
  const levels = radios("Level", "level", sizes, level, (value) => {
    level = value;
    describe();
  });
  const kinds = radios("Kind of board", "kind", KINDS, kind, (value) => {
    kind = value;
  });
  const submit = element("button", { class: "primary" }, "Start");
  const setup = element("form", {}, levels, sizeFields, kinds, actions(submit));
  const typed = element("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: "K3F9Q",
  });
  const opening = element(
    "form",
    { class: "open-game" },
    element(
      "label",
      { class: "field" },
      element("span", {}, "Or open a game by its name (on this level) or link"),
      typed,
    ),
    element("button", {}, "Open"),
  );
  sizeFields.addEventListener("input", describe);
  await describe();
  const modal = new Modal("New game", "narrow", setup, opening);
  (level === "custom" ? inputs[0] : levels.querySelector(":checked"))?.closest("input")?.focus();

  /** @param {HTMLFormElement} form @param {() => Promise<import("../play/starting.js").Request>} prepare */
  const onSubmit = (form, prepare) =>
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      modal.attempt(async () => {
        const request = await prepare();
        await modal.close();
        starter.start(request);
      });
    });

  onSubmit(setup, async () => {
    const size = await chosenSize();
    changeSettings(
      level === "custom" ? { kind, custom: inputs.map((input) => Number(input.value)).join("x") } : { kind },
    );
    return { level: size.level };
  });
  onSubmit(opening, async () => {
    // Unchecked, as only the engine knows whether the text is a name, which needs a level, or a link.
    const size = level === "custom" ? inputs.map((input) => input.value).join("x") : level;
    const request = { text: typed.value, level: size };
    await starter.plan(request).catch((error) => {
      if (isNewerFormat(error)) offline.seekUpdate();
      throw error;
    });
    return request;
  });
}
