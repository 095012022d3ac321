// Waiting for a moment in which the player is doing nothing.

const REST = 1000; // ms
const INPUTS = ["pointerdown", "keydown"];

/** @returns {Promise<void>} */
export function untilIdle() {
  return new Promise((resolve) => {
    const listening = new AbortController();
    let timer = 0;
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => resolve(listening.abort()), REST);
    }
    for (const type of INPUTS) addEventListener(type, wait, { capture: true, signal: listening.signal });
    wait();
  });
}

/** A signal that is aborted by the player's next press or key. */
export function untilInput() {
  const input = new AbortController();
  for (const type of INPUTS) addEventListener(type, () => input.abort(), { capture: true, signal: input.signal });
  return input.signal;
}
