// The fields for a position's width, height and mines.

import { t, verbatim } from "../i18n.js";
import { element } from "../ui/dom.js";
import { typedIn } from "../ui/fields.js";

/** @param {(typed: Omit<Args<"resize_sketch">, "sketch">, run?: unknown) => void} resize */
export function sizeFields(resize) {
  const labels = [t("Width"), t("Height"), t("Mines")];
  const [width, height, mines] = labels.map(() => element("input", { inputmode: "numeric", autocomplete: "off" }));
  const inputs = [width, height, mines];
  mines.placeholder = verbatim("?");
  mines.title = t("All the mines, flagged or not. Leave it empty if you do not know.");
  const typed = () => ({ width: typedIn(width), height: typedIn(height), mines: typedIn(mines) });
  // On the way to 16, a width of 1 would cut the position away.
  for (const side of [width, height]) side.addEventListener("change", () => resize(typed()));
  mines.addEventListener("input", () => resize(typed(), mines));

  /** @param {Sketch} sketch */
  function draw(sketch) {
    for (const [index, value] of [sketch.width, sketch.height, sketch.mines ?? ""].entries()) {
      inputs[index].value = String(value);
    }
  }

  const fields = inputs.map((input, index) =>
    element("label", { class: "field" }, element("span", {}, labels[index]), input),
  );
  return { fields, draw };
}
