// What IndexedDB's transactions lack.

/** Undo a transaction, unless its failure already has. @param {{abort: () => void}} transaction */
export function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It had ended.
  }
}

/** @param {unknown} error */
export function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
