// Shows a plain message if the browser is too old for the game, or could not download its scripts.
(() => {
  const root = document.documentElement;
  const modern =
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    typeof Worker === "function" &&
    typeof HTMLDialogElement === "function" &&
    typeof DecompressionStream === "function" &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "light-dark(red, blue)") &&
    CSS.supports("width", "round(down, 1px, 1px)");

  /**
   * This repeats `t` from i18n.js, because a plain script cannot import a module.
   * @param {string} text
   */
  const t = (text) => (catalogue.entries[text] || [text])[0];
  /**
   * @param {string} context
   * @param {string} text
   */
  const inContext = (context, text) => (catalogue.entries[`${context}\x04${text}`] || [text])[0];

  /** @param {string} text */
  function giveUp(text) {
    const note = document.createElement("p");
    note.className = "plain-message";
    note.textContent = text;
    root.classList.remove("supported");
    document.body.prepend(note);
    return note;
  }

  if (!modern) {
    document.addEventListener("DOMContentLoaded", async () => {
      await catalogue.loaded;
      giveUp(
        t(
          "This browser is too old for Minesweeper, or has WebAssembly turned off. It needs Chrome or Edge 125, Firefox 121, Safari 17.5, or later.",
        ),
      );
    });
    return;
  }
  root.classList.add("supported");

  window.addEventListener(
    "error",
    async (event) => {
      if (!(event.target instanceof HTMLScriptElement) || event.target.async) return;
      await catalogue.loaded;
      const retry = document.createElement("button");
      retry.textContent = inContext("reload the page", "Retry");
      retry.addEventListener("click", () => location.reload());
      giveUp(t("The game could not start: a script failed to download.")).append(" ", retry);
    },
    true,
  );
})();
