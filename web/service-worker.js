// Offline play. A release is cached whole or not at all, and takes over only when a page asks.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{id: string, files: Record<string, string>}} Each file's hash. The builder fills this in. */
const release = JSON.parse(`{{manifest}}`);
const PREFIX = `minesweeper ${worker.registration.scope} `;
const CACHE = PREFIX + release.id;
const FINGERPRINTED = /^(app|runtime|python)-[0-9a-f]{12}\//;

async function releaseCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** A fingerprinted file is the same in every release that has it. @param {string} path */
async function cached(path) {
  for (const cacheName of FINGERPRINTED.test(path) ? await releaseCaches() : [CACHE]) {
    const response = await caches.match(path, { cacheName });
    if (response) return response;
  }
}

/** @param {string} path */
async function download(path) {
  const fingerprinted = FINGERPRINTED.test(path);
  // Some hosts redirect index.html to its folder, and some add to it, so it is checked by what it names.
  const isPage = path === "index.html";
  const response = await fetch(isPage ? "./" : path, {
    integrity: isPage ? "" : release.files[path],
    cache: fingerprinted ? "default" : "no-cache",
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  if (isPage) {
    const page = await response.clone().text();
    const folders = Object.keys(release.files).map((name) => FINGERPRINTED.exec(name)?.[0] ?? "");
    if (!folders.every((folder) => page.includes(folder))) throw new Error("index.html is from another release");
  }
  return response;
}

/** A page's own policy does not govern a worker that is loaded by its address. @param {Response} script */
function withPolicy({ body, status }) {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";
  return new Response(body, {
    status,
    headers: { "Content-Type": "text/javascript", "Content-Security-Policy": policy },
  });
}

async function install() {
  const cache = await caches.open(CACHE);
  // A failed install keeps its whole files, so the next try fetches only the rest.
  await Promise.all(
    Object.keys(release.files).map(async (path) => cache.put(path, (await cached(path)) ?? (await download(path)))),
  );
}

/** Older releases stay until no tab can still be running one. @param {string} app The asking tab's folder. */
async function tidy(app) {
  const { installing, waiting, scope } = worker.registration;
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(scope)).length === 1;
  if (!alone || installing || waiting || !(`${app}engine.zip` in release.files)) return;
  for (const name of await releaseCaches()) if (name !== CACHE) await caches.delete(name);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) event.waitUntil(worker.skipWaiting());
  if (event.data.running) event.waitUntil(tidy(event.data.running));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (path in release.files || FINGERPRINTED.test(path)) {
    const response = cached(path).then((found) => found ?? fetch(request));
    event.respondWith(request.destination === "worker" ? response.then(withPolicy) : response);
  }
});
