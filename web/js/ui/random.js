// The fresh randomness that the engine lacks.

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomHex() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(16).padStart(8, "0")).join("");
}
