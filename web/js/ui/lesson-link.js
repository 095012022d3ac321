// The link from a step of an explanation to the lesson on its pattern.

import { PATTERNS } from "../generated/constants.js";
import { t } from "../i18n.js";
import { html } from "./html.js";

/**
 * A step that reads single numbers is too common to get a link.
 * @param {Step} step
 */
export function lessonLink({ pattern }) {
  if (!pattern || pattern === "mine" || pattern === "satisfied") return null;
  return html`<a href="#learn/${pattern}">${t("Lesson: {title}", { title: PATTERNS[pattern] })}</a>`;
}
