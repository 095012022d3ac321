// Picks the language, loads the first view's part of its catalogue, and translates index.html with it.
// Like the rest of this folder, it runs before the first paint and in old browsers too: keep its syntax plain.
(() => {
  const root = document.documentElement;
  const folder = new URL("languages/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const tags = `en ${root.dataset.languages}`.trim().split(" ");
  /** @type {Promise<unknown>} Resolves once the markup is parsed, which is before any module has changed it. */
  const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  /** @type {[node: Node, english: string][]} Each text and attribute of the markup. */
  const markup = [];
  parsed.then(() => {
    /** @param {Node} node */
    const keep = (node) => markup.push([node, node.nodeValue || ""]);
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) keep(texts.currentNode);
    for (const element of root.querySelectorAll("[title], [aria-label], [name=description]")) {
      for (const each of element.attributes) if (/^(title|aria-label|content)$/.test(each.name)) keep(each);
    }
  });

  /** Lists the browser's locales, cut to what `Intl` accepts. Some systems give tags such as en-US@posix. */
  function browserLocales() {
    const found = navigator.languages.map((tag) => /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b/i.exec(tag));
    const locales = found.flatMap((match) => (match ? [match[0]] : []));
    // Chrome adds the bare language after a regional one. A zh after zh-TW does not ask for Simplified Chinese.
    return locales.filter((locale, index) => !locales.slice(0, index).some((each) => each.startsWith(`${locale}-`)));
  }

  /** @param {string} locale */
  const scriptOf = (locale) => Intl.Locale && new Intl.Locale(locale).maximize().script;

  /**
   * Finds the translation for a locale. If it has none of its own, one in the same language and script will do.
   * @param {string} locale
   */
  function serving(locale) {
    const kin = tags.filter((tag) => tag.split("-")[0] === locale.split("-")[0].toLowerCase());
    return (
      kin.find((tag) => tag.toLowerCase() === locale.toLowerCase()) ||
      kin.find((tag) => !tag.includes("-") || scriptOf(tag) === scriptOf(locale))
    );
  }

  /** @type {Catalogue["tagFor"]} */
  function tagFor(choice) {
    return tags.includes(choice) ? choice : serving(browserLocales().find(serving) || "en") || "en";
  }

  /** @type {Catalogue["download"]} */
  async function download(tag, part) {
    return (await fetch(`${folder}${tag}/${part}.json`, { priority: "high" })).json();
  }

  /** @type {Catalogue["adopt"]} */
  function adopt(choice, tag, parts) {
    const entries = Object.assign({}, ...parts.map((part) => part.entries));
    const { pluralForms = [], direction = "ltr" } = parts[0] || {};
    const locale = browserLocales().find((each) => serving(each) === tag) || tag;
    const home = tags.includes(choice) ? locale : browserLocales()[0] || locale;
    Object.assign(catalogue, { entries, pluralForms, locale, home });
    if (root.lang === tag) return;
    root.lang = tag;
    root.dir = direction;
    for (const [node, english] of markup) {
      const [words] = entries[english.trim()] || [english];
      if (node.nodeValue !== words) node.nodeValue = words;
    }
  }

  /**
   * @param {string} choice
   * @param {string} tag
   */
  async function load(choice, tag) {
    root.classList.add("translating");
    try {
      const part = await download(tag, "first");
      await parsed;
      adopt(choice, tag, [part]);
    } catch (_unreachable) {
      adopt(choice, "en", []);
    }
    root.classList.remove("translating");
  }

  const loaded = Promise.resolve();
  window.catalogue = { tags, loaded, entries: {}, pluralForms: [], locale: "en", home: "en", tagFor, download, adopt };
  const choice = String(earlySettings.language);
  const tag = tagFor(choice);
  if (tag === "en") adopt(choice, tag, []);
  else catalogue.loaded = load(choice, tag);
})();
