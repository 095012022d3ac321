// Modal dialogs, each for a short question. One is built when it opens, and removed when it closes.

import { t } from "../i18n.js";
import { Signal } from "../signal.js";
import { actions, button, iconButton } from "./controls.js";
import { element } from "./dom.js";
import { html, render } from "./html.js";
import { Screen } from "./screen.js";
import { loadStyles } from "./styles.js";

/** @type {Signal<boolean>} Whether a dialog is open, as one opens or closes. */
export const dialogsChanged = new Signal();
/** @type {Modal | null} No dialog opens on another, so there is at most one. */
export let openDialog = null;

export class Modal extends Screen {
  #ending = new AbortController();
  /** Aborted as the dialog closes. */
  signal = this.#ending.signal;
  /** @type {Promise<unknown>} */
  closed = new Promise((resolve) => this.signal.addEventListener("abort", resolve));
  /** If this is set, a click outside does not close the dialog. */
  isFirm = false;
  #title;
  #dialog;

  /**
   * It opens at once, in the place of any other.
   * @param {Words} title
   * @param {string} style
   * @param {...unknown} content
   */
  constructor(title, style, ...content) {
    super();
    openDialog?.close();
    this.#dialog = element("dialog", { class: style, "aria-labelledby": "dialog-title" });
    this.#title = title;
    this.drawFrame();
    if (content.length) this.draw(content);
    ignoreRepeatedClick(this.#dialog);
    onBackdropClick(this.#dialog, () => this.isFirm || this.close());
    this.#dialog.addEventListener("close", this.close);
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    openDialog = this;
    dialogsChanged.send(true);
  }

  close = () => {
    if (this.signal.aborted) return;
    this.#dialog.close();
    this.#dialog.remove();
    openDialog = null;
    dialogsChanged.send(false);
    this.#ending.abort();
  };

  drawFrame() {
    const frame = html`
      <div class="dialog-head"><h2 id="dialog-title">${this.#title}</h2>${iconButton("close", t("Close"), this.close)}</div>
      ${this.body}
      <p class="problem" role="alert">${this.problem}</p>
      <div class="unseen" aria-live="polite"></div>
    `;
    render(frame, this.#dialog);
  }
}

/**
 * After a double click on the button that opens a dialog, the second click lands in the dialog. It is ignored.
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
 * The press must also begin on the backdrop, because a drag out of a text field must not close its form.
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
  await loadStyles("screens");
  /** @type {Choice | null} */
  let chosen = null;
  /** @param {Choice | null} choice */
  const answer = (choice) => () => {
    chosen = choice;
    modal.close();
  };
  const choices = /** @type {Choice[]} */ (Object.keys(labels));
  const buttons = choices.map((choice, index) =>
    button(labels[choice], answer(choice), { style: !index && "primary" }),
  );
  const text = paragraphs.map((paragraph) => html`<p>${paragraph}</p>`);
  const modal = new Modal(title, "question", text, actions(buttons, button(t("Cancel"), answer(null))));
  modal.body.querySelectorAll("button")[usual ? choices.indexOf(usual) : choices.length].focus();
  modal.isFirm = true;
  await modal.closed;
  return chosen;
}
