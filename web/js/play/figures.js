// A result's figures. Each is a button that says what it means.

import { numeral, sentenceOf, sentences, t } from "../i18n.js";
import { announce, button, element, fill } from "../ui/dom.js";
import { clicksApart, NO_FIGURE } from "../ui/labels.js";

/**
 * @param {Figures} figures
 * @returns {[name: Words, value: Words, meaning: Words][]}
 */
export function namedFigures({ bbbv, cleared, rate, clicks, efficiency, zini }) {
  return [
    [
      t("3BV"),
      cleared === bbbv ? numeral(bbbv) : t("{cleared}/{bbbv}", { cleared, bbbv }),
      t("The fewest clicks that clear this board without chords."),
    ],
    [
      t("3BV/s"),
      rate === null ? NO_FIGURE : numeral(rate, 2),
      t("Your speed: 3BV cleared each second. It compares fairly across boards."),
    ],
    [
      t("Clicks"),
      numeral(clicks.total),
      sentences(
        sentenceOf(clicksApart(clicks)),
        t("Left opens a cell, right flags it, and a chord opens around a number."),
      ),
    ],
    [
      t("Efficiency"),
      t("{percent}%", { percent: efficiency }),
      t("3BV cleared, divided by your clicks. Good chords take it past 100%."),
    ],
    [t("ZiNi"), numeral(zini), t("About the fewest clicks that clear this board with flags and chords.")],
  ];
}

/** @param {Figures} figures */
export function figureRow(figures) {
  const meaning = element("p", { class: "meaning" });
  /**
   * @param {Element | null} chosen
   * @param {Words | null} [text]
   */
  function explain(chosen, text = null) {
    for (const each of buttons) each.ariaExpanded = String(each === chosen);
    fill(meaning, text);
    if (text) announce(text);
  }

  const buttons = namedFigures(figures).map(([name, value, text]) => {
    const made = button(name, () => (made.ariaExpanded === "true" ? explain(null) : explain(made, text)), "quiet");
    fill(made, element("span", {}, name), element("b", {}, value));
    return made;
  });
  meaning.addEventListener("click", () => explain(null));
  explain(null);
  const split = element("p", { class: "split" }, t("Clicks: {clicks}", { clicks: clicksApart(figures.clicks) }));
  return element("div", { class: "figures" }, element("div", {}, ...buttons), meaning, split);
}
