// Modal dialogs. Each is built when it opens and removed when it closes.

import { languageChanged, t } from "../i18n.js";
import { Signal } from "../signal.js";
import { actions, button, iconButton } from "./controls.js";
import { element } from "./dom.js";
import { wordsFor } from "./errors.js";
import { html, render } from "./html.js";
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
  body = element("div", { class: "dialog-body" });
  #ending = new AbortController();
  /** Aborted as the dialog closes. */
  signal = this.#ending.signal;
  /** @type {Promise<unknown>} */
  closed = new Promise((resolve) => this.signal.addEventListener("abort", resolve));
  /** If this is set, a click outside does not close the dialog. */
  isFirm = false;
  /** @type {{title: Words, lead?: unknown, problem?: Words}} */
  #state;
  #id = `dialog-title-${++opened}`;
  #dialog;

  /**
   * It opens at once.
   * @param {Words} title
   * @param {string} style
   * @param {...unknown} content
   */
  constructor(title, style, ...content) {
    this.#dialog = element("dialog", { class: style, "aria-labelledby": this.#id });
    this.#state = { title };
    this.#drawFrame();
    if (content.length) this.draw(content);
    languageChanged.listen(() => this.#drawFrame(), this.signal);
    ignoreRepeatedClick(this.#dialog);
    onBackdropClick(this.#dialog, () => this.isFirm || this.close());
    this.body.addEventListener("input", () => this.#drawFrame({ problem: undefined }));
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

  /** @param {unknown} content */
  draw(content) {
    render(content, this.body);
  }

  /**
   * @param {Words} title
   * @param {unknown} [lead] A button before it.
   */
  retitle(title, lead) {
    this.#drawFrame({ title, lead });
  }

  /**
   * Do some work, and show its failure in this dialog.
   * @param {() => unknown} work
   */
  async attempt(work) {
    try {
      this.#drawFrame({ problem: undefined });
      await work();
    } catch (error) {
      this.complain(error);
    }
  }

  /** @param {unknown} error */
  complain(error) {
    this.#drawFrame({ problem: wordsFor(error) });
  }

  #drawFrame(changes = {}) {
    const { title, lead, problem } = Object.assign(this.#state, changes);
    const frame = html`
      <div class="dialog-head">${lead}<h2 id=${this.#id}>${title}</h2>${iconButton("close", t("Close"), this.close)}</div>
      ${this.body}
      <p class="problem" role="alert">${problem}</p>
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
  await loadStyles("dialogs");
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
  const modal = new Modal(title, "narrow", text, actions(buttons, button(t("Cancel"), answer(null))));
  modal.body.querySelectorAll("button")[usual ? choices.indexOf(usual) : choices.length].focus();
  modal.isFirm = true;
  await modal.closed;
  return chosen;
}
