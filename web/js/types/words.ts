// The types that keep untranslated English out of the page.

/** Text that may be shown or spoken. Only i18n.js makes it. */
type Words = string & { readonly isWords: true };
type MaybeWords = Words | null | undefined | false;

/** A text that is written out where it is used, so that it can be found for the catalogue. */
type Literal<Text extends string> = string extends Text ? never : Text;
type Places<Text> = Text extends `${string}{${infer Place}}${infer Rest}`
  ? (Place extends `${infer Name}:${string}` ? Name : Place) | Places<Rest>
  : never;
type Filled<Text> = Record<Places<Text>, Words | Message | number>;
type Values<Text> = [Places<Text>] extends [never] ? [values?: undefined] : [values: Filled<Text>];

/** One of a language's two files: `first` has what the first view needs, and `rest` the other entries. */
type CataloguePart = Pick<Catalogue, "entries"> & { pluralForms?: number[]; direction?: "ltr" | "rtl" };

/** The language in use, which boot/language.js loads. English needs no entries. */
type Catalogue = {
  /** The site's languages. */
  tags: string[];
  /** Settles once the first view's entries are in, and the page's own markup is translated. */
  loaded: Promise<void>;
  /** Each English text's translation, in each of its plural forms. */
  entries: Record<string, string[] | undefined>;
  /** Which form each count from 0 to 199 takes. */
  pluralForms: number[];
  /** For numbers and dates: the browser's own variety of the language, if it has one. */
  locale: string;
  /** For the first day of the week. Unless a language was chosen it is the browser's, even one that the site lacks. */
  home: string;
  /** The language for a setting. Any but one of `tags` follows the browser. */
  tagFor(choice: string): string;
  download(tag: string, part: "first" | "rest"): Promise<CataloguePart>;
  /** Put a language in use, and translate index.html. */
  adopt(choice: string, tag: string, parts: CataloguePart[]): void;
};
declare var catalogue: Catalogue;
/** The worker that boot/worker.js has started, until the engine's client takes it. */
declare var earlyWorker: Worker | undefined;
declare var earlySettings: { theme?: unknown; language?: unknown };
