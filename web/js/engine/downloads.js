// Fetches Python's files for the worker, from the offline copy or from the network.

import { Failure, message } from "./failure.js";

// In ms. A stalled download must give up before the page takes the worker for dead, as the game can go on without it.
const PLACE_TIMEOUT = 45_000;
const PROGRESS_STEPS = 30;
const { fetch } = globalThis; // This is saved now, because worker.js replaces `fetch` for Pyodide's loader.

/** @param {string} path */
const nameOf = (path) => path.split("/").pop() ?? "";
/** @param {string} file */
const altered = (file) => new Failure(message("{file} arrived cut off or altered.", { file }));

/** @param {URL} url */
async function fromOfflineCopy(url) {
  try {
    return await caches.match(url);
  } catch {
    return undefined; // The site is on plain HTTP, or storage is blocked.
  }
}

/**
 * Pyodide hangs, with only a console warning, on a file that is missing or has the wrong type.
 * So its files are fetched here, which also lets the page show real progress.
 * @param {URL} url
 * @param {number} size
 * @param {boolean} mayHaveCopy
 * @param {(bytes: number) => void} onBytes
 * @param {AbortSignal} [signal]
 * @returns {Promise<{response: Response, whole: Promise<void>}>} `whole` settles once all of the file has arrived.
 */
async function download(url, size, mayHaveCopy, onBytes, signal) {
  const file = nameOf(url.pathname);
  // The offline copy needs no check, because it was checked when it was made.
  const copy = mayHaveCopy ? await fromOfflineCopy(url) : undefined;
  if (copy) return { response: copy, whole: Promise.resolve(onBytes(size)) };
  const response = await fetch(url, { signal }).catch(() => {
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
    if (received !== size) throw altered(file);
  };
  return { response, whole: count() };
}

/**
 * Gives a response the type that WebAssembly needs. One that has it already is left as it is, because a browser
 * keeps compiled code only for a response that it fetched itself.
 * @param {Response} response
 */
function asWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  return response.headers.get("Content-Type") === headers["Content-Type"]
    ? response
    : new Response(response.body, { headers });
}

/**
 * @param {Response} response
 * @param {string} file
 */
async function unpacked({ body }, file) {
  const bytes = new Response(body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  return new Response(await bytes.catch(() => Promise.reject(altered(file))));
}

/**
 * @param {Release} release
 * @param {string} base
 * @param {(share: number) => void} onProgress
 * @returns {Record<keyof Release["downloads"], {response: Promise<Response>, whole: Promise<unknown>}>}
 */
export function downloadAll({ downloads }, base, onProgress) {
  const total = Object.values(downloads).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let reported = 0;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    // Each report repaints the page, which takes the processor from Python's start.
    if (received - reported < total / PROGRESS_STEPS && received < total) return;
    reported = received;
    onProgress(received / total);
  }

  /**
   * @param {Download} file
   * @param {(response: Response, file: string) => Response | Promise<Response>} prepare
   */
  function begin({ url, size }, prepare) {
    // A worker that was made from a blob belongs to a first visit, which starts with no offline copy.
    const begun = download(new URL(url, base), size, location.protocol !== "blob:", count);
    const response = begun.then(({ response }) => prepare(response, nameOf(url)));
    return { response, whole: Promise.all([begun.then(({ whole }) => whole), response]) };
  }

  return {
    wasm: begin(downloads.wasm, asWasm),
    stdlib: begin(downloads.stdlib, unpacked),
    engine: begin(downloads.engine, unpacked),
  };
}

/**
 * @param {PlaceArchive} place
 * @param {string} base
 * @returns {Promise<Response>} the place's archive, unpacked
 */
export async function downloadPlace({ url, size }, base) {
  const { response, whole } = await download(
    new URL(url, base),
    size,
    true,
    () => {},
    AbortSignal.timeout(PLACE_TIMEOUT),
  );
  await whole;
  return unpacked(response, nameOf(url));
}
