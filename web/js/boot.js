// Runs before the first paint, and in browsers too old for the rest: keep its syntax plain.
(() => {
  const root = document.documentElement;
  const modern =
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    typeof Worker === "function" &&
    typeof HTMLDialogElement === "function" &&
    CSS.supports("color", "light-dark(red, blue)") &&
    CSS.supports("width", "round(down, 1px, 1px)");

  /** @param {string} text */
  function giveUp(text) {
    const message = document.createElement("p");
    message.className = "plain-message";
    message.textContent = text;
    root.classList.remove("supported");
    document.body.prepend(message);
    return message;
  }

  if (!modern) {
    document.addEventListener("DOMContentLoaded", () =>
      giveUp(
        "This browser is too old for Minesweeper, or has WebAssembly turned off. " +
          "It needs Chrome or Edge 125, Firefox 120, Safari 17.5, or later.",
      ),
    );
    return;
  }
  root.classList.add("supported");

  window.addEventListener(
    "error",
    (event) => {
      if (!(event.target instanceof HTMLScriptElement) || event.target.async) return;
      const retry = document.createElement("button");
      retry.textContent = "Retry";
      retry.addEventListener("click", () => location.reload());
      giveUp("The game could not start: one of its scripts failed to download. ").append(retry);
    },
    true,
  );

  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("minesweeper.settings") || "{}").theme || "system";
  } catch (_unreadable) {
    root.dataset.theme = "system";
  }
})();
