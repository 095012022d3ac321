// Python's files, as the worker fetches them.

import { Failure, message } from "./failure.js";

const PROGRESS_STEPS = 30;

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

/**
 * @param {Release} release @param {string} base @param {(share: number) => void} onProgress
 * @returns {Record<keyof Release["downloads"], {response: Promise<Response>, whole: Promise<void>}>}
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

  /** @param {{url: string, size: number}} file @param {string} type */
  function begin({ url, size }, type) {
    const begun = download(new URL(url, base), size, count);
    // A browser keeps compiled code only for the response that it fetched itself.
    const response = begun.then(({ response }) =>
      response.headers.get("Content-Type") === type
        ? response
        : new Response(response.body, { headers: { "Content-Type": type } }),
    );
    response.catch(() => {}); // `whole` fails too.
    return { response, whole: begun.then(({ whole }) => whole) };
  }

  return {
    wasm: begin(downloads.wasm, "application/wasm"),
    stdlib: begin(downloads.stdlib, "application/zip"),
    engine: begin(downloads.engine, "application/zip"),
  };
}
