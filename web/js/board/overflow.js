// Tells a board's frame on which sides more of the board lies.

/** @param {HTMLElement} frame @param {HTMLElement} scroller @param {HTMLElement} grid @param {AbortSignal} [signal] */
export function showOverflow(frame, scroller, grid, signal) {
  function show() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = scroller;
    const beyond = {
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
      up: scrollTop,
      down: scrollHeight - clientHeight - scrollTop,
    };
    const sides = Object.entries(beyond).filter(([, pixels]) => pixels > 2);
    frame.dataset.more = sides.map(([side]) => side).join(" ");
  }

  scroller.addEventListener("scroll", show, { passive: true });
  const observer = new ResizeObserver(show);
  observer.observe(scroller);
  observer.observe(grid);
  signal?.addEventListener("abort", () => observer.disconnect());
}
