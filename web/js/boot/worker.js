// On a return visit, creates the engine's worker now, so that its thread starts while the page is being laid out.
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
  window.earlyWorker = worker;
}
