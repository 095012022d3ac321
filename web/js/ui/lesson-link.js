// From a step of the coach's to the lesson on its pattern.

import { PATTERNS } from "../generated/constants.js";
import { t } from "../i18n.js";
import { element } from "./dom.js";

/**
 * A step that reads single numbers is too common to carry one.
 * @param {Step} step
 */
export function lessonLink({ pattern }) {
  if (!pattern || pattern === "mine" || pattern === "satisfied") return null;
  return element("a", { href: `#learn/${pattern}` }, t("Lesson: {title}", { title: PATTERNS[pattern] }));
}
