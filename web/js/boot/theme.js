// The theme, before the first paint. Once the page is up, shell/looks.js takes over.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("minesweeper.settings") || "{}").theme || "";
} catch (_unreadable) {
  // The system's theme shows.
}
