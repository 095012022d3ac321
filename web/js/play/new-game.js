// Choosing a size, a grade and a kind of board, and opening a game by its name or link.

import { GRADES, LEVELS, LIMITS } from "../generated/constants.js";
import { say, t, verbatim } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { actions, element, fill } from "../ui/dom.js";
import { wordsFor } from "../ui/errors.js";
import { radios, typedIn } from "../ui/fields.js";

/** @returns {[Settings["kind"], Words, Words][]} */
function kindsOfBoard() {
  return [
    ["marked", t("No-guess"), t("Begin at a marked cell. Logic clears the rest.")],
    ["anywhere", t("No-guess, start anywhere"), t("The board is made around your first click.")],
    ["classic", t("Classic"), t("A safe first click, then you may have to guess.")],
  ];
}

/** @returns {[Grade, Words, Words][]} */
function grades() {
  return [
    ["easy", say(GRADES.easy), t("One number at a time is enough.")],
    ["normal", say(GRADES.normal), t("Now and then, compare two numbers.")],
    ["tricky", say(GRADES.tricky), t("Compare two numbers, again and again.")],
    ["deep", say(GRADES.deep), t("Reason with three or four numbers at once.")],
  ];
}

/** @param {string} size Like `20x12x40`. */
function sizeForm(size) {
  const labels = [t("Width, {minSide}–{maxWidth}", LIMITS), t("Height, {minSide}–{maxHeight}", LIMITS), t("Mines")];
  const inputs = ["width", "height", "mines"].map((name, index) =>
    element("input", {
      name,
      inputmode: "numeric",
      autocomplete: "off",
      value: size.split("x")[index],
      "aria-describedby": "size-note",
    }),
  );
  const note = element("p", { id: "size-note", class: "note", role: "status" });
  const fields = inputs.map((input, index) =>
    element("label", { class: "field" }, element("span", {}, labels[index]), input),
  );
  return { inputs, note, box: element("div", { class: "size" }, ...fields, note) };
}

function nameForm() {
  const input = element("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    dir: "ltr",
    placeholder: verbatim("K3F9Q"),
  });
  const label = element("span", {}, t("Or open a game by its name (on this level) or link"));
  const field = element("label", { class: "field" }, label, input);
  return { input, form: element("form", { class: "open-game" }, field, element("button", {}, t("Open"))) };
}

/**
 * @param {App} app
 * @param {boolean} custom
 * @returns {Promise<Modal>}
 */
export async function openNewGame({ engine, starter, game, nextBoards, screens }, custom) {
  const current = game.view?.level ?? "beginner";
  const isLevel = current in LEVELS;
  let level = custom || !isLevel ? "custom" : current;
  let { kind, grade } = starter.usual;
  const size = sizeForm(isLevel ? settings.custom : current);

  /** @returns {Promise<Omit<CustomSize, "note"> & Partial<CustomSize>>} */
  async function chosenSize() {
    if (level !== "custom") return { level, no_guess: true };
    const [width, height, mines] = size.inputs.map(typedIn);
    return engine.ask("describe_custom", { width, height, mines });
  }

  async function describe() {
    size.box.hidden = level !== "custom";
    graded.hidden = level === "custom";
    for (const radio of graded.querySelectorAll("input")) {
      radio.disabled = kind !== "marked" && radio.value !== "normal";
      radio.checked = radio.value === (kind === "marked" ? grade : "normal");
    }
    if (level !== "custom") nextBoards.prepare({ level, kind, grade });
    try {
      const { no_guess, note } = await chosenSize();
      fill(size.note, note && say(note));
      size.note.className = no_guess ? "note" : "note caution";
      for (const radio of kinds.querySelectorAll("input")) {
        radio.disabled = !no_guess && radio.value !== "classic";
        radio.checked = radio.value === (no_guess ? kind : "classic");
      }
    } catch (error) {
      fill(size.note, wordsFor(error));
      size.note.className = "note invalid";
    }
  }

  /** @type {[string, Words][]} */
  const named = Object.entries(LEVELS).map(([name, { title }]) => [name, say(title)]);
  const levels = radios(t("Level"), "level", [...named, ["custom", t("Custom")]], level, (value) => {
    level = value;
    describe();
  });
  const kinds = radios(t("Kind of board"), "kind", kindsOfBoard(), kind, (value) => {
    kind = value;
    describe();
  });
  const graded = radios(t("Grade"), "grade", grades(), grade, (value) => {
    grade = value;
    describe();
  });
  const setup = element(
    "form",
    {},
    levels,
    size.box,
    graded,
    kinds,
    actions(element("button", { class: "primary" }, t("Start"))),
  );
  const typed = nameForm();
  size.box.addEventListener("input", describe);
  await describe();
  const modal = new Modal(t("New game"), "narrow", setup, typed.form);
  modal.closed.then(() => nextBoards.prepare(starter.usual));
  (level === "custom" ? size.inputs[0] : levels.querySelector(":checked"))?.closest("input")?.focus();

  /**
   * @param {HTMLFormElement} form
   * @param {() => Promise<import("./starting.js").Wish>} prepare
   */
  const onSubmit = (form, prepare) =>
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      modal.attempt(async () => {
        const wish = await prepare();
        await modal.close();
        const openScreen = screens.linkedBy(wish.text ?? "");
        if (openScreen) openScreen();
        else starter.start(wish);
      });
    });

  onSubmit(setup, async () => {
    const sized = await chosenSize();
    const custom = size.inputs.map((input) => Number(typedIn(input))).join("x");
    return { level: sized.level, chosen: level === "custom" ? { kind, custom } : { kind, grade } };
  });
  onSubmit(typed.form, async () => {
    // Unchecked, as only the engine knows whether the text is a name, which needs a level, or a link.
    const wish = {
      text: typedIn(typed.input),
      level: level === "custom" ? size.inputs.map(typedIn).join("x") : level,
    };
    if (!screens.linkedBy(wish.text)) await starter.plan(wish);
    return wish;
  });
  return modal;
}
