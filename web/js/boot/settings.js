// Reads the settings that are needed before the first paint. Once the page is up, storage/settings.js takes over.
// The record has not been migrated yet, so if a migration renames `theme` or `language`, this file must read both names.
window.earlySettings = {};
try {
  Object.assign(earlySettings, JSON.parse(localStorage.getItem("minesweeper.settings") || "{}"));
  document.documentElement.dataset.theme = String(earlySettings.theme || "");
} catch (_unreadable) {
  // The page then follows the system's theme and language.
}
