// What to tell a player about an error.

import { say, t, verbatim } from "../i18n.js";

/** An error whose message is already in the player's language. */
export class Problem extends Error {
  /** @param {Words} words */
  constructor(words) {
    super(words);
    this.words = words;
  }
}

/** @param {unknown} error */
export function wordsFor(error) {
  if (error instanceof Problem) return error.words;
  if (error instanceof Error && "said" in error) return say(/** @type {Message} */ (error.said));
  const detail = error instanceof Error ? error.message || error.name : String(error);
  return t("The browser reported: {detail}", { detail: verbatim(detail.replace(/\.?$/, ".")) });
}

/** @param {unknown} error */
export function isCancel(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
