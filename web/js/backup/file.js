// Reads a backup file, plain or gzipped. It is parsed piece by piece, as its text may not fit in one string.

import { JSONParser, TokenType } from "@streamparser/json";
import { BACKUP_MEMBERS } from "../generated/constants.js";
import { sentences, t } from "../i18n.js";
import { Problem } from "../ui/errors.js";

const SLICE = 2 ** 16; // In bytes. The page can draw and listen between two slices.
const MAX_DEPTH = 20; // Much deeper JSON would overflow Python's stack, which ends the worker.

/**
 * Returns the members of the file's JSON object that a backup may have. The engine checks them later.
 * @param {File} file
 * @param {(share: number) => void} onProgress It may throw to stop the reading.
 * @returns {Promise<Record<string, any>>}
 */
export async function readBackupFile(file, onProgress) {
  /** @type {Record<string, unknown>} */
  const members = {};
  const parser = new JSONParser({ paths: BACKUP_MEMBERS.map((name) => `$.${name}`), keepStack: false });
  parser.onValue = ({ key, value }) => Object.assign(members, { [String(key)]: value });

  // The parser's errors name no line, so the place of the latest token is worked out from the latest piece of text.
  let [depth, tokenStart, piece, pieceStart] = [0, 0, "", { offset: 0, line: 1, column: 1 }];
  parser.onToken = ({ token, offset }) => {
    tokenStart = offset;
    if (depth === 0 && token === TokenType.LEFT_BRACKET) throw notABackup(piece);
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH) throw new Problem(t("The file is not a backup: its JSON is nested too deeply."));
  };
  parser.onError = (error) => {
    if (error instanceof Problem) throw error;
    if (!Object.keys(members).length) throw notABackup(piece);
    const { line, column } = placeAfter(pieceStart, piece.slice(0, Math.max(tokenStart - pieceStart.offset, 0)));
    throw new Problem(
      t("The file is not a whole backup: its JSON breaks at line {line}, column {column}.", { line, column }),
    );
  };

  for await (const text of textOf(file, onProgress)) {
    [pieceStart, piece] = [placeAfter(pieceStart, piece), text];
    parser.write(piece);
  }
  tokenStart = Infinity; // An error from here on means that the file is cut off.
  if (!parser.isEnded) parser.end();
  return members;
}

/** @param {string} text Text in UTF-16 is full of zeros when it is read as UTF-8. */
function notABackup(text) {
  const advice = text.includes("\0") && t("If you edited it, save it as UTF-8.");
  return new Problem(sentences(t("The file is not a Minesweeper backup."), advice));
}

/**
 * @param {{offset: number, line: number, column: number}} start
 * @param {string} text
 */
function placeAfter({ offset, line, column }, text) {
  const lines = text.split("\n");
  const lastStart = lines.length > 1 ? 1 : column;
  return {
    offset: offset + text.length,
    line: line + lines.length - 1,
    column: lastStart + lines[lines.length - 1].length,
  };
}

/**
 * @param {File} file
 * @param {(share: number) => void} onProgress
 */
async function* textOf(file, onProgress) {
  let read = 0;
  /** @type {ReadableStream<BufferSource>} */
  const bytes = new ReadableStream({
    async pull(out) {
      if (read >= file.size) return out.close();
      out.enqueue(new Uint8Array(await file.slice(read, read + SLICE).arrayBuffer()));
      read = Math.min(read + SLICE, file.size);
    },
  });
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const unpacked = first === 0x1f && second === 0x8b ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes;
  const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) {
      onProgress(read / file.size);
      yield step.value;
    }
  } catch (error) {
    throw error instanceof TypeError
      ? new Problem(t("The file is cut off or damaged, and cannot be unpacked."))
      : error;
  }
}
