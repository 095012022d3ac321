// Modal dialogs. Each is built when it opens and removed when it closes.

import { actions, button, element, fill, iconButton, messageOf } from "../dom.js";

export const dialogHooks = {
  /** Called as the first dialog opens and the last one closes. @type {(open: boolean) => void} */
  onToggle: () => {},
};

/** @type {Promise<unknown> | undefined} */
let styles;
let opened = 0;

function loadStyles() {
  styles ??= new Promise((resolve) => {
    const link = element("link", { rel: "stylesheet", href: new URL("../../dialogs.css", import.meta.url).href });
    link.addEventListener("load", resolve);
    link.addEventListener("error", resolve);
    document.head.append(link);
  });
  return styles;
}

/** @param {string} title @param {string} style @param {...import("../dom.js").Child} content */
export async function openDialog(title, style, ...content) {
  await loadStyles();
  const id = `dialog-title-${++opened}`;
  const body = element("div", { class: "dialog-body" }, ...content);
  const problem = element("p", { class: "problem", role: "alert" });
  /** @type {() => Promise<void>} */
  const close = () => {
    dialog.close();
    return closed;
  };
  const dialog = element(
    "dialog",
    { class: style, "aria-labelledby": id },
    element("div", { class: "dialog-head" }, element("h2", { id }, title), iconButton("close", "Close", close)),
    body,
    problem,
    element("div", { class: "unseen", "aria-live": "polite" }),
  );
  // Only a press that begins on the backdrop: a drag out of a field must not close its form.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    onBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => onBackdrop && event.target === dialog && close());
  const ending = new AbortController();
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      ending.abort();
      dialog.remove();
      if (!document.querySelector("dialog[open]")) dialogHooks.onToggle(false);
      resolve();
    }),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialogHooks.onToggle(true);

  /** Do some work, and show its failure in this dialog. @param {() => unknown} work */
  async function attempt(work) {
    try {
      fill(problem);
      await work();
    } catch (error) {
      if (!ending.signal.aborted) fill(problem, messageOf(error));
    }
  }

  return { dialog, body, close, closed, attempt, signal: ending.signal };
}

/** @typedef {Awaited<ReturnType<typeof openDialog>>} Modal */

/**
 * Ask a question. The harmless answer has the focus.
 * @param {string} title @param {string[]} paragraphs @param {string[]} choices @param {string} [refusal]
 * @returns {Promise<string | null>} the choice, or null for none
 */
export async function choose(title, paragraphs, choices, refusal = "Cancel") {
  /** @type {string | null} */
  let chosen = null;
  /** @param {string | null} label */
  const answer = (label) => () => {
    chosen = label;
    modal.close();
  };
  const refuse = button(refusal, answer(null));
  refuse.autofocus = true;
  const buttons = choices.map((label, index) => button(label, answer(label), index ? "" : "primary"));
  const text = paragraphs.map((paragraph) => element("p", {}, paragraph));
  const modal = await openDialog(title, "narrow", ...text, actions(...buttons, refuse));
  await modal.closed;
  return chosen;
}
