// The theme, before the first paint. Once the page is up, shell/looks.js takes over.
// The record has not climbed its ladder yet, so a step that renames `theme` must be followed here.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("minesweeper.settings") || "{}").theme || "";
} catch (_unreadable) {
  // The system's theme shows.
}
