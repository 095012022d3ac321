// A failure that the worker can explain. It sends the sentence as data, and the page translates it.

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
