// Why the worker cannot go on. The page puts the sentence into words.

/**
 * @param {string} text
 * @param {Message["values"]} values
 */
export const message = (text, values) => ({ text, values });

export class Failure extends Error {
  /** @param {Message} said */
  constructor(said) {
    super(said.text);
    this.said = said;
  }
}
