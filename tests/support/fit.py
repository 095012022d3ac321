"""Scripts that list what does not fit on the page."""

# Text that is cut short, a panel that has to scroll, and a row of buttons that wraps.
FAULTS = """() => [
  ...[...document.querySelectorAll(":is(header, #tools, #panel) :is(button, h1, h2), #panel-body")].filter(part =>
    part.checkVisibility({visibilityProperty: true}) &&
    (part.scrollWidth > part.clientWidth + 1 ||
      (part.id === "panel-body" && part.scrollHeight > part.clientHeight + 1))),
  ...[...document.querySelectorAll(".others, .verdict .actions")].filter(row =>
    row.firstElementChild.offsetTop !== row.lastElementChild.offsetTop),
].map(part => part.outerHTML.slice(0, 80))"""
# Text that reaches past the side of any box around it, in the top dialog or else on the page.
SPILLS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const [spills, range] = [[], document.createRange()];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode, parent = node.parentElement;
    const isShown = parent.checkVisibility({visibilityProperty: true}) && !parent.closest(".unseen, .stats thead");
    if (!node.data.trim() || !isShown || parent.closest(".grid, .link")) continue;
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const {left, right} = box.getBoundingClientRect();
      const isBox = !/inline$|contents/.test(getComputedStyle(box).display);
      if (isBox && (text.left < left - 1 || text.right > right + 1)) spills.push(node.data);
    }
  }
  return [...new Set(spills)];
}"""
