// Letter keys, in any keyboard layout.

/**
 * A key in lower case. A letter of another script counts as the Latin one on its key.
 * @param {KeyboardEvent} event
 */
export function keyName({ key = "", code }) {
  const isOtherScript = /^[^\p{Script=Latin}\p{Script=Common}]$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isOtherScript ? code.slice(-1) : key).toLowerCase();
}
