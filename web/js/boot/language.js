// Loads the catalogue of the browser's language, if the site has one, and translates index.html with it.
// Like the rest of this folder, it runs before the first paint and in old browsers too: keep its syntax plain.
(() => {
  const root = document.documentElement;
  /** @type {Record<string, string>} */
  const offered = JSON.parse(root.dataset.languages || "{}");
  const wanted = navigator.languages
    .flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split("-")[0]])
    .find((tag) => tag === "en" || tag in offered);
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /** @param {Node} node A text or an attribute. */
  function translate(node) {
    const english = (node.nodeValue || "").trim();
    if (english in catalogue.entries) node.nodeValue = (catalogue.entries[english] || [english])[0];
  }

  /** @param {string} tag */
  async function load(tag) {
    root.classList.add("translating");
    try {
      Object.assign(catalogue, await (await fetch(offered[tag])).json());
      await parsed;
      root.lang = tag;
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) translate(texts.currentNode);
      for (const element of root.querySelectorAll("[title], [aria-label], [name=description]")) {
        for (const each of element.attributes) if (/^(title|aria-label|content)$/.test(each.name)) translate(each);
      }
    } catch (_unreachable) {
      // The game goes on in English.
    }
    root.classList.remove("translating");
  }

  window.catalogue = { loaded: Promise.resolve(), entries: {}, pluralForms: [] };
  if (wanted && wanted in offered) catalogue.loaded = load(wanted);
})();
