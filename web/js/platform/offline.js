// The service worker, as the page sees it: readiness for offline play, and the offer of a new release.

import { languageChanged, t } from "../i18n.js";
import { Signal } from "../signal.js";
import { settings } from "../storage/settings.js";

const CHECK_INTERVAL = 3_600_000; // ms, for a tab that is never closed

export class Offline {
  /** The offline copy has been checked. */
  checked = new Signal();
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #replaced = false;
  #offered = false;
  #needed = false;
  isReady = false;
  /** A link that only the new release can open. It is opened after the update. */
  linkForUpdate = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.engine.addEventListener("newer", () => this.seekUpdate());
    languageChanged.listen(() => this.checkCopy());
    app.game.changed.listen(({ isNewGame }) => {
      if (isNewGame) this.#offered = false;
      this.#offer();
    });
  }

  /** A newer release is on its way, or here. */
  get isOutdated() {
    return this.#needed || this.#replaced || Boolean(this.#registration?.installing ?? this.#registration?.waiting);
  }

  status() {
    if (this.isReady) return t("Ready to play offline.");
    if (this.#registration) return t("Not ready for offline play yet.");
    return t("Offline play needs a secure (HTTPS) address, and a browser that allows it.");
  }

  /** @returns {Promise<boolean>} true once the offline copy is whole, or false if there can be none */
  async start() {
    const container = navigator.serviceWorker;
    if (!container) return false;
    let controlled = Boolean(container.controller);
    const registration = await container.register("service-worker.js").catch(() => container.getRegistration());
    if (!registration) return false;
    this.#registration = registration;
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
    await this.checkCopy();
    // This lets older releases' caches be deleted. It comes last, because refilling the copy may take files from them.
    active?.postMessage({ running: `${import.meta.url.split("/").at(-4)}/` });
    if (isFirstVisit) this.#app.notices.show("offline", () => this.status());
    return true;
  }

  /**
   * Have the service worker refill the copy if it is not whole.
   * @returns {Promise<void>} once it is
   */
  checkCopy() {
    const { port1, port2 } = new MessageChannel();
    const language = catalogue.tagFor(settings.language);
    this.#registration?.active?.postMessage({ check: true, language }, [port2]);
    this.#registration?.waiting?.postMessage({ check: true, language });
    return new Promise((resolve) => {
      port1.onmessage = ({ data: isWhole }) => {
        this.isReady = isWhole;
        document.documentElement.dataset.offline = isWhole ? "ready" : "";
        this.checked.send();
        if (isWhole) resolve();
      };
    });
  }

  /** A link or a save is newer than this release, so the update cannot wait for the game's end. */
  seekUpdate() {
    this.#needed = true;
    this.#offered = false;
    this.#check();
    this.#offer();
  }

  #check() {
    this.checkCopy();
    // If the first install failed, there is no registration to update, so it is registered again.
    if (this.#registration?.active) this.#registration.update().catch(() => {});
    else navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }

  #offer() {
    const { game, notices } = this.#app;
    const available = this.#replaced || Boolean(this.#registration?.waiting && this.#registration.active);
    const due = available && (this.#needed || !game.playing);
    if (!due) notices.withdraw("update");
    else if (!this.#offered) {
      const offer = { label: () => t("Update"), action: () => this.update() };
      notices.show("update", () => t("A new release is ready."), { lasting: true, offer });
    }
    this.#offered = due;
  }

  update() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return this.#reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => this.#reload());
    waiting.postMessage({ takeOver: true });
  }

  #reload() {
    // The address changes only now. A change has the icon fetched, and Chromium then keeps the old service worker.
    if (this.linkForUpdate) history.replaceState(null, "", `#${this.linkForUpdate}`);
    location.reload();
  }
}
