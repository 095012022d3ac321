// Loads Pyodide, then passes JSON to the engine's one function and back.

const PROGRESS_STEPS = 30;
const START = `
import gc, sys
sys.path.insert(0, "/engine.zip")
from minesweeper.page import handle
gc.freeze()  # What is loaded stays, so no collection needs to look at it.
gc.enable()  # sitecustomize.py turned it off for the start.
handle`;

/** The page puts a sentence into words. @param {string} text @param {Message["values"]} values */
const message = (text, values) => ({ text, values });

class Failure extends Error {
  /** @param {Message} said */
  constructor(said) {
    super(said.text);
    this.said = said;
  }
}

/** @type {(request: string) => string} */
let handle;

/**
 * Pyodide hangs, with only a console warning, on a file that is missing or has the wrong type.
 * So its files are fetched here, which also gives real progress.
 * @param {URL} url @param {number} size @param {(bytes: number) => void} onBytes
 * @returns {Promise<{response: Response, whole: Promise<void>}>}
 */
async function download(url, size, onBytes) {
  const file = url.pathname.split("/").pop() ?? "";
  const response = await fetch(url).catch(() => {
    throw new Failure(message("{file} could not be downloaded. Check the connection.", { file }));
  });
  if (!response.ok || !response.body) {
    throw new Failure(message("{file} could not be downloaded (HTTP {status}).", { file, status: response.status }));
  }
  const counted = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body);
  const count = async () => {
    const reader = counted.getReader();
    let received = 0;
    for (;;) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (!value) break;
      received += value.length;
      onBytes(value.length);
    }
    if (received !== size) throw new Failure(message("{file} arrived cut off or altered.", { file }));
  };
  return { response, whole: count() };
}

/** @param {{release: Release, base: string, touchPoints: number}} setup */
async function load({ release, base, touchPoints }) {
  // Pyodide tells an iPad from a Mac by this, to avoid a crash there, and a worker lacks it.
  if (!("maxTouchPoints" in navigator)) Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const total = Object.values(release.downloads).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let reported = 0;
  /** @type {(error: unknown) => void} */
  let fail = () => {};
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    fail = reject;
  });

  /** @param {{url: string, size: number}} file @param {string} type */
  async function respond({ url, size }, type) {
    const { response, whole } = await download(new URL(url, base), size, (bytes) => {
      received += bytes;
      // Each report repaints the page, which takes the processor from Python's start.
      if (received - reported < total / PROGRESS_STEPS && received < total) return;
      reported = received;
      postMessage({ progress: received / total });
    });
    whole.catch(fail);
    // A browser keeps compiled code only for the response that it fetched itself.
    const isRight = response.headers.get("Content-Type") === type;
    return { response: isRight ? response : new Response(response.body, { headers: { "Content-Type": type } }), whole };
  }

  const { wasm, stdlib, engine } = release.downloads;
  const files = [
    respond(wasm, "application/wasm"),
    respond(stdlib, "application/zip"),
    respond(engine, "application/zip"),
  ];
  const responses = files.map((file) => file.then(({ response }) => response));
  for (const response of responses) response.catch(fail);
  // The loader has no option that takes bytes, and nothing else in this worker may use the network.
  const answers = new Map([wasm, stdlib].map(({ url }, index) => [new URL(url, base).href, responses[index]]));
  globalThis.fetch = (url) =>
    answers.get(String(url)) ?? Promise.reject(new TypeError(`The engine may not fetch ${url}`));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch(async (error) => {
      await (await files[0]).whole;
      fail(new Failure(message("This browser could not run Python: {detail}", { detail: error.message })));
      throw error;
    });

  const boot = async () => {
    const indexURL = new URL(release.runtime, base).href;
    const [{ loadPyodide }, runtime] = await Promise.all([
      /** @type {Promise<typeof import("pyodide")>} */ (import(`${indexURL}pyodide.js`)),
      import(`${indexURL}pyodide.asm.js`),
    ]);
    const pyodide = await loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      stdLibURL: new URL(stdlib.url, base).href,
      lockFileContents: JSON.stringify(release.lock),
      createPyodideModule: runtime.default,
    });
    pyodide.FS.writeFile("/engine.zip", new Uint8Array(await (await responses[2]).arrayBuffer()));
    handle = pyodide.runPython(START);
  };
  await Promise.race([boot(), failure]);
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.setup) await load(data.setup);
    postMessage({ id: data.id, reply: data.setup ? "" : handle(data.request) });
  } catch (error) {
    // Bad input is an ordinary reply, so the engine's state can no longer be trusted.
    console.error(error);
    const detail = (error instanceof Error ? error.message : String(error)).trim().split("\n").pop() ?? "";
    postMessage({ fatal: error instanceof Failure ? error.said : message("Python stopped: {detail}", { detail }) });
  }
});

export {};
