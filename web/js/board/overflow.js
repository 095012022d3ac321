// Tells a board's frame on which sides more of the board lies.

/** @param {import("./stage.js").Stage} stage */
export function sidesBeyond({ shown, cells, side }) {
  const beyond = {
    left: shown.x,
    right: cells.width - shown.width - shown.x,
    up: shown.y,
    down: cells.height - shown.height - shown.y,
  };
  return Object.entries(beyond).flatMap(([name, length]) => (length * side > 2 ? [name] : []));
}

/**
 * @param {HTMLElement} frame
 * @param {import("./stage.js").Stage} stage
 */
export function showOverflow(frame, stage) {
  const more = sidesBeyond(stage).join(" ");
  if (frame.dataset.more !== more) frame.dataset.more = more;
}
