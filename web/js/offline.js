// The service worker, as the page sees it: readiness for offline play, and the offer of a new release.

import { notify, withdraw } from "./play/notices.js";

const CHECK_INTERVAL = 3_600_000; // ms, for a tab that is never closed

export class Offline {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #replaced = false;
  #offered = false;
  #needed = false;
  status = "Offline play needs a secure (HTTPS) address, and a browser that allows it.";

  /** @param {import("./play/table.js").Table} table */
  constructor(table) {
    this.table = table;
    table.listeners.push((_, isNewGame) => {
      if (isNewGame) this.#offered = false;
      this.#offer();
    });
  }

  async start() {
    const container = navigator.serviceWorker;
    if (!container) return;
    let controlled = Boolean(container.controller);
    const registration = await container.register("service-worker.js").catch(() => container.getRegistration());
    if (!registration) return;
    this.#registration = registration;
    this.status = "Not ready for offline play yet.";
    const isFirstVisit = !registration.active;
    const watch = () => registration.installing?.addEventListener("statechange", () => this.#offer());
    registration.addEventListener("updatefound", watch);
    container.addEventListener("controllerchange", () => {
      this.#replaced = controlled;
      controlled = true;
      this.#offer();
    });
    watch();
    this.#offer();
    setInterval(() => this.#check(), CHECK_INTERVAL);
    addEventListener("online", () => this.#check());
    const { active } = await container.ready;
    active?.postMessage({ running: `${import.meta.url.split("/").at(-3)}/` });
    this.status = "Ready to play offline.";
    document.documentElement.dataset.offline = "ready";
    if (isFirstVisit) notify("offline", this.status);
  }

  /** A link or a save is newer than this release, so the update cannot wait for the game's end. */
  seekUpdate() {
    this.#needed = true;
    this.#offered = false;
    this.#check();
    this.#offer();
  }

  #check() {
    // A first install that failed leaves no registration to update.
    if (this.#registration?.active) this.#registration.update().catch(() => {});
    else navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }

  #offer() {
    const available = this.#replaced || Boolean(this.#registration?.waiting && this.#registration.active);
    const due = available && (this.#needed || !this.table.playing);
    if (!due) withdraw("update");
    else if (!this.#offered) {
      notify("update", "A new release is ready.", { lasting: true, offers: { Update: () => this.update() } });
    }
    this.#offered = due;
  }

  update() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage({ takeOver: true });
  }
}
