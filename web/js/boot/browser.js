// A plain message for a browser that is too old for the rest, or that could not download it.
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
   * i18n.js is a module, which is out of reach here.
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
