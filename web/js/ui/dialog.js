// Modal dialogs. Each is built when it opens and removed when it closes.

import { languageChanged, t } from "../i18n.js";
import { Signal } from "../signal.js";
import { actions, button, element, fill, iconButton, relabel } from "./dom.js";
import { wordsFor } from "./errors.js";
import { loadStyles } from "./styles.js";

/** @type {Signal<boolean>} Whether any dialog is open, as each opens or closes. */
export const dialogsChanged = new Signal();
/** @type {Modal[]} */
const stack = [];
let opened = 0;

export function topDialog() {
  return stack.at(-1);
}

export class Modal {
  #problem = element("p", { class: "problem", role: "alert" });
  #ending = new AbortController();
  /** Aborted as the dialog closes. */
  signal = this.#ending.signal;
  /** @type {Promise<unknown>} */
  closed = new Promise((resolve) => this.signal.addEventListener("abort", resolve));
  /** A click outside leaves it open, as closing would lose something. */
  isFirm = false;
  #dialog;
  #head;

  /**
   * It opens at once.
   * @param {Words} title
   * @param {string} style
   * @param {...import("./dom.js").Child} content
   */
  constructor(title, style, ...content) {
    const id = `dialog-title-${++opened}`;
    const closer = iconButton("close", t("Close"), this.close);
    languageChanged.listen(() => relabel(closer, "close", t("Close")), this.signal);
    this.body = element("div", { class: "dialog-body" }, ...content);
    this.heading = element("h2", { id }, title);
    this.#head = element("div", { class: "dialog-head" }, this.heading, closer);
    this.#dialog = element(
      "dialog",
      { class: style, "aria-labelledby": id },
      this.#head,
      this.body,
      this.#problem,
      element("div", { class: "unseen", "aria-live": "polite" }),
    );
    ignoreRepeatedClick(this.#dialog);
    onBackdropClick(this.#dialog, () => this.isFirm || this.close());
    this.body.addEventListener("input", () => fill(this.#problem));
    this.#dialog.addEventListener("close", () => {
      this.#dialog.remove();
      stack.splice(stack.indexOf(this), 1);
      dialogsChanged.send(stack.length > 0);
      this.#ending.abort();
    });
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    stack.push(this);
    dialogsChanged.send(true);
  }

  close = () => {
    this.#dialog.close();
    return this.closed;
  };

  /**
   * @param {Words} title
   * @param {Element} [lead] A button before it.
   */
  retitle(title, lead) {
    fill(this.heading, title);
    fill(this.#head, lead, this.heading, this.#head.lastElementChild);
  }

  /**
   * Do some work, and show its failure in this dialog.
   * @param {() => unknown} work
   */
  async attempt(work) {
    try {
      fill(this.#problem);
      await work();
    } catch (error) {
      this.complain(error);
    }
  }

  /** @param {unknown} error */
  complain(error) {
    fill(this.#problem, wordsFor(error));
  }
}

/**
 * The second click of a double click on a dialog's opener lands in the dialog.
 * @param {HTMLDialogElement} dialog
 */
function ignoreRepeatedClick(dialog) {
  let isFresh = true;
  /** @param {MouseEvent} event */
  const swallow = (event) => {
    isFresh &&= event.detail > 1;
    if (!isFresh) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  dialog.addEventListener("click", swallow, true);
}

/**
 * Only a press that begins on the backdrop: a drag out of a field must not close its form.
 * @param {HTMLDialogElement} dialog
 * @param {() => unknown} action
 */
function onBackdropClick(dialog, action) {
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    onBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => onBackdrop && event.target === dialog && action());
}

/**
 * Ask a question.
 * @template {string} Choice
 * @param {Words} title
 * @param {Words[]} paragraphs
 * @param {Record<Choice, Words>} labels
 * @param {NoInfer<Choice>} [usual] The answer that Enter gives. Without one, Enter cancels.
 * @returns {Promise<Choice | null>} the key of the label that was chosen
 */
export async function choose(title, paragraphs, labels, usual) {
  await loadStyles("dialogs");
  /** @type {Choice | null} */
  let chosen = null;
  /** @param {Choice | null} choice */
  const answer = (choice) => () => {
    chosen = choice;
    modal.close();
  };
  const refuse = button(t("Cancel"), answer(null));
  const choices = /** @type {Choice[]} */ (Object.keys(labels));
  const buttons = choices.map((choice, index) => button(labels[choice], answer(choice), index ? "" : "primary"));
  (usual ? buttons[choices.indexOf(usual)] : refuse).autofocus = true;
  const text = paragraphs.map((paragraph) => element("p", {}, paragraph));
  const modal = new Modal(title, "narrow", ...text, actions(...buttons, refuse));
  modal.isFirm = true;
  await modal.closed;
  return chosen;
}
