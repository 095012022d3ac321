// On a return visit, creates the engine's worker now, so that it loads Pyodide's scripts while the page is laid out.
// engine/client.js takes it over. A first visit needs a different kind of worker, which the client makes itself.
if (
  document.documentElement.classList.contains("supported") &&
  "serviceWorker" in navigator &&
  navigator.serviceWorker.controller
) {
  const boot = /** @type {HTMLScriptElement} */ (document.currentScript);
  const worker = new Worker(new URL("js/engine/worker.js", boot.src), { type: "module" });
  // If it fails before anything is listening, the client starts another and reports what happens to that one.
  worker.addEventListener("error", () => {
    window.earlyWorker = undefined;
  });
  const release = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("release")).textContent || "");
  worker.postMessage({ preload: new URL(release.runtime, document.baseURI).href });
  window.earlyWorker = worker;
}
