"""Scripts that list what does not fit on the page."""

# Text that is cut short, a panel that has to scroll, and a row of buttons that wraps.
FAULTS = """() => [
  ...[...document.querySelectorAll(":is(#levels, #tools, #panel) :is(button, h2), #panel-body")].filter(part =>
    part.checkVisibility({visibilityProperty: true}) &&
    (part.scrollWidth > part.clientWidth + 1 ||
      (part.id === "panel-body" && innerHeight > 500 && part.scrollHeight > part.clientHeight + 1))),
  ...[...document.querySelectorAll(".others, .verdict .actions")].filter(row =>
    row.checkVisibility({visibilityProperty: true}) &&
    row.firstElementChild.offsetTop !== row.lastElementChild.offsetTop),
].map(part => part.outerHTML.slice(0, 60) + part.textContent.slice(0, 60))"""
# Text that reaches past the side of any box around it, or past the top or the bottom of its button or heading.
# A row that is made to scroll sideways does not count. It looks in the dialog, or else on the whole page.
SPILLS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const [spills, range] = [[], document.createRange()];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode, parent = node.parentElement;
    const isShown = parent.checkVisibility({visibilityProperty: true});
    const isShortenedName = parent.id === "game-name" && getComputedStyle(parent).textOverflow === "ellipsis";
    if (!node.data.trim() || !isShown || isShortenedName) continue;
    if (parent.closest(".unseen, .grid, .link, .playback-controls .field")) continue;
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    for (let box = parent; box && !box.matches(".jumps:has(.moment)"); box = box.parentElement) {
      const {left, right, top, bottom} = box.getBoundingClientRect(), style = getComputedStyle(box);
      const isBox = !/inline$|contents/.test(style.display);
      const isOver = box.matches("button, .button, .page-head") && (text.top < top - 3 || text.bottom > bottom + 3);
      if (isBox && (text.left < left - 1 || text.right > right + 1 || isOver)) spills.push(node.data);
      if (style.position === "fixed") break;
    }
  }
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) spills.push("the page scrolls sideways");
  return [...new Set(spills)];
}"""
