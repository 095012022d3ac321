// The minimap of a board that does not fit. It shows what is left and which part is in view, and a press on it scrolls
// there.

import { SYMBOLS } from "../generated/constants.js";
import { svgElement } from "../ui/dom.js";
import { isOpen } from "./cells.js";
import { sidesBeyond } from "./overflow.js";

/**
 * @param {HTMLElement} box
 * @param {import("./view.js").BoardView} board
 */
export function showOverview(box, board) {
  const { stage, camera } = board;
  const [ground, closed, flags] = ["ground", "closed", "flags"].map((name) => svgElement("path", { class: name }));
  const part = svgElement("rect", { class: "part" });
  const picture = svgElement("svg", {}, ground, closed, flags, part);
  box.append(picture);
  let drawn = "";

  function drawCells() {
    const { width, height } = stage.cells;
    const paths = { closed: "", flags: "" };
    for (const [cell, symbol] of [...board.picture].entries()) {
      const { x, y } = stage.spotOf(cell);
      if (!isOpen(symbol)) paths[symbol === SYMBOLS.flag ? "flags" : "closed"] += `M${x} ${y}h1v1h-1z`;
    }
    picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    ground.setAttribute("d", `M0 0H${width}V${height}H0z`);
    closed.setAttribute("d", paths.closed);
    flags.setAttribute("d", paths.flags);
  }

  function draw() {
    const isNeeded = sidesBeyond(stage).length > 0;
    if (box.hidden === isNeeded) box.hidden = !isNeeded;
    if (!isNeeded) return;
    for (const [name, value] of Object.entries(stage.shown)) part.setAttribute(name, String(value));
    const wanted = `${stage.cells.width} ${stage.turned} ${board.picture}`;
    if (wanted !== drawn) drawCells();
    drawn = wanted;
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerdown") box.setPointerCapture(event.pointerId);
    if (!box.hasPointerCapture(event.pointerId)) return;
    const { x, y, width } = ground.getBoundingClientRect();
    const side = width / stage.cells.width;
    camera.centre({ x: (event.x - x) / side, y: (event.y - y) / side });
  }

  box.addEventListener("pointerdown", follow);
  box.addEventListener("pointermove", follow);
  camera.moved.listen(draw);
  draw();
}
