// Translation. Here an English text of the catalogue becomes a sentence in the player's language.
// The types accept only a literal text, with a value for each placeholder. See docs/changes.md.

import { Signal } from "./signal.js";

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const PLACEHOLDER = /\{(\w+)(?::(,?)(?:\.(\d)f)?)?\}/g;
const BOARD_DIGITS = { numberingSystem: "latn" }; // The same digits as on the board, in any language.
/** @type {Map<string, Intl.NumberFormat>} */
const numberFormats = new Map();
/** @type {Map<string, Intl.DateTimeFormat>} */
const dateFormats = new Map();

/** Whatever stays on the page while the language changes listens to this, and draws itself again. */
export const languageChanged = new Signal();

/**
 * @template {string} Text
 * @param {Literal<Text>} text
 * @param {Values<Text>} values
 */
export function t(text, ...values) {
  return say({ text, values: values[0] ?? {} });
}

/**
 * @template {string} One
 * @template {string} Many
 * @param {Literal<One>} one
 * @param {Literal<Many>} many
 * @param {Filled<One | Many> & {count: number}} values
 */
export function plural(one, many, values) {
  return say({ text: one, plural: many, values });
}

/**
 * For a word that English uses in two senses.
 * @template {string} Text
 * @param {string} context
 * @param {Literal<Text>} text
 */
export function inContext(context, text) {
  return say({ text: `${context}\x04${text}`, values: {} });
}

/**
 * A message from the engine, in the player's language. What is already in words stays as it is.
 * @param {Message | Words} message
 * @returns {Words}
 */
export function say(message) {
  if (typeof message === "string") return message;
  const filled = textOf(message).replace(PLACEHOLDER, (place, name, grouped, decimals) => {
    const value = message.values[name] ?? place;
    if (typeof value === "number") return numeral(value, Number(decimals ?? 0), Boolean(grouped));
    if (typeof value !== "string") return say(value);
    return name === "date" && ISO_DATE.test(value) ? dailyDate(value) : isolated(value);
  });
  return verbatim(filled);
}

/**
 * Text that is the same in every language: a sign, an address, or what somebody typed.
 * @param {string} text
 */
export function verbatim(text) {
  return /** @type {Words} */ (text);
}

/**
 * @param {number} value
 * @param {number} [decimals]
 * @param {boolean} [grouped] in thousands
 */
export function numeral(value, decimals = 0, grouped = false) {
  // Every cell's label has two numbers, and making a format would hold up the first view.
  if (!decimals && !grouped && Number.isInteger(value)) return verbatim(String(value));
  const key = `${catalogue.locale} ${decimals} ${grouped}`;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(catalogue.locale, {
      ...digits,
      ...BOARD_DIGITS,
      useGrouping: grouped,
      roundingMode: "halfEven",
    });
  numberFormats.set(key, format);
  return verbatim(format.format(value));
}

/** @param {number} time in ms */
export function seconds(time) {
  return t("{seconds:.3f} s", { seconds: time / 1000 });
}

/**
 * @param {number | string} moment
 * @param {Intl.DateTimeFormatOptions} options
 */
export function dateWords(moment, options) {
  // The Daily's months are those of its links.
  const fixed = { ...BOARD_DIGITS, calendar: "gregory" };
  // A format is slow to make, and the week is drawn at every move. It also fixes its time zone, which may change.
  const key = JSON.stringify([catalogue.locale, options, new Date().getTimezoneOffset()]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(catalogue.locale, { ...options, ...fixed });
  dateFormats.set(key, format);
  return verbatim(format.format(new Date(moment)));
}

/**
 * In English, where 1/2/2026 is two different days, a Daily is named as in its link.
 * @param {string} date
 */
function dailyDate(date) {
  if (document.documentElement.lang === "en") return date;
  return dateWords(date, { year: "numeric", month: "numeric", day: "numeric", timeZone: "UTC" });
}

/**
 * Latin text, such as a name or an address, keeps its own order in a right-to-left sentence.
 * @param {string} text
 */
function isolated(text) {
  return document.dir === "rtl" && /[a-z]/i.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * Whole sentences, one after another.
 * @param {...MaybeWords} said
 */
export function sentences(...said) {
  return joined(said, (first, then) => t("{first} {then}", { first, then }));
}

/**
 * A label with a full stop, so that a screen reader can read it among sentences.
 * @param {Words | Message} label
 */
export function sentenceOf(label) {
  // Translators: a label, closed as a sentence for a screen reader.
  return t("{label}.", { label });
}

/** @param {MaybeWords[]} names */
export function listed(names) {
  // Translators: a list, which grows by one name at a time.
  return joined(names, (start, name) => t("{start}, {name}", { start, name }));
}

/**
 * Labels that each stand alone, on one line.
 * @param {...MaybeWords} labels
 */
export function dotted(...labels) {
  return verbatim(labels.filter(Boolean).join(" · "));
}

/**
 * @param {MaybeWords[]} parts
 * @param {(start: Words, next: Words) => Words} join
 */
function joined(parts, join) {
  const [first = verbatim(""), ...rest] = /** @type {Words[]} */ (parts.filter(Boolean));
  return rest.reduce(join, first);
}

/**
 * The translation, or else the English.
 * @param {Message} message
 */
function textOf({ text, plural, values }) {
  const forms = catalogue.entries[text];
  if (!plural) return forms?.[0] ?? text.slice(text.indexOf("\x04") + 1); // A context comes before that character.
  const count = Math.abs(Number(values.count));
  // Past 100, every language's forms repeat with each hundred.
  const form = catalogue.pluralForms[count < 100 ? count : 100 + (count % 100)];
  return forms?.[form] ?? (values.count === 1 ? text : plural);
}
