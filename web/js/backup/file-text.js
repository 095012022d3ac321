// A file's text, a piece at a time. It may be gzipped, and an editor may have saved it with a BOM or as UTF-16.

import { t } from "../i18n.js";
import { Problem } from "../ui/errors.js";

const SLICE = 2 ** 17; // bytes
const PIECE = 500_000; // characters

/** @param {Uint8Array} bytes A text's first. */
function encodingOf([first, second]) {
  return first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/**
 * @param {File} file
 * @returns {AsyncGenerator<{bytes: Uint8Array, share: number}>} with the share that has been read
 */
async function* unpacked(file) {
  let read = 0;
  /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */
  const stream = new ReadableStream({
    async pull(out) {
      if (read >= file.size) return out.close();
      out.enqueue(new Uint8Array(await file.slice(read, read + SLICE).arrayBuffer()));
      read = Math.min(read + SLICE, file.size);
    },
  });
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const reader = (isGzip ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read())
      yield { bytes: step.value, share: read / file.size };
  } catch (error) {
    throw error instanceof TypeError
      ? new Problem(t("The file is cut off or damaged, and cannot be unpacked."))
      : error;
  }
}

/** @param {File} file */
export async function* textPieces(file) {
  let decoder;
  let text = "";
  for await (const { bytes, share } of unpacked(file)) {
    decoder ??= new TextDecoder(encodingOf(bytes));
    for (let from = 0; from < bytes.length; from += SLICE) {
      text += decoder.decode(bytes.subarray(from, from + SLICE), { stream: true });
      if (text.length < PIECE) continue;
      yield { piece: text, share, isLast: false };
      text = "";
    }
  }
  yield { piece: text + (decoder?.decode() ?? ""), share: 1, isLast: true };
}
