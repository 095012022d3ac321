// What IndexedDB's transactions lack.

/**
 * Undo a transaction, unless its failure already has.
 * @param {{abort: () => void}} transaction
 */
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

/**
 * @template Done
 * @param {Writing} transaction
 * @param {() => Promise<Done>} work
 */
export async function allOrNothing(transaction, work) {
  transaction.done.catch(() => {}); // A failed request throws first.
  try {
    const done = await work();
    await transaction.done;
    return done;
  } catch (error) {
    abandon(transaction);
    // When storage is full, its requests say only that they were aborted.
    throw transaction.error ?? error;
  }
}
