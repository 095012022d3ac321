// The types that keep bare English out of the page.

/** Text that may be shown or spoken. Only words.js makes it. */
type Words = string & { readonly isWords: true };
type MaybeWords = Words | null | undefined | false;

/** A text that is written out where it is used, so that it can be found for the catalogue. */
type Literal<Text extends string> = string extends Text ? never : Text;
type Places<Text> = Text extends `${string}{${infer Place}}${infer Rest}`
  ? (Place extends `${infer Name}:${string}` ? Name : Place) | Places<Rest>
  : never;
type Filled<Text> = Record<Places<Text>, Words | Message | number>;
type Values<Text> = [Places<Text>] extends [never] ? [values?: undefined] : [values: Filled<Text>];

/** The language in use, which boot/language.js loads. English needs no entries. */
declare var catalogue: {
  /** Settles once the entries are in, and the page's own markup is translated. */
  loaded: Promise<void>;
  /** Each English text's translation, in each of its plural forms. */
  entries: Record<string, string[] | undefined>;
  /** Which form each count from 0 to 199 takes. */
  pluralForms: number[];
};
