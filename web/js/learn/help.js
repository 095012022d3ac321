// The help text, with its small boards drawn as the game draws them.

import { paint } from "../board/cells.js";
import { Modal } from "../ui/dialog.js";
import { element } from "../ui/dom.js";

/** In a picture, these covered cells carry the coach's marks. @type {Record<string, string>} */
const MARKS = { s: "safe", m: "mine", o: "shared" };

/** @param {HTMLElement} figure */
function drawPicture(figure) {
  for (const row of (figure.dataset.picture ?? "").split(" ")) {
    const cells = [...row].map((symbol) => {
      const cell = element("div", { class: "cell", "data-mark": MARKS[symbol] });
      paint(cell, symbol in MARKS ? "#" : symbol);
      return cell;
    });
    figure.style.setProperty("--columns", String(row.length));
    figure.append(element("div", {}, ...cells));
  }
}

/** @param {import("../app.js").App} app */
export async function openHelp(app) {
  const response = await fetch(new URL("../../help.html", import.meta.url));
  if (!response.ok) throw new Error("The help could not be loaded.");
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  const modal = new Modal("Help", "help", ...body.childNodes);
  for (const figure of modal.body.querySelectorAll("[data-picture]")) drawPicture(/** @type {HTMLElement} */ (figure));
  modal.body.querySelector("button")?.addEventListener("click", () => {
    modal.close();
    app.learn();
  });
}
