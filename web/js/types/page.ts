// The page's own types. Those that the engine sends are in generated/protocol.ts.

type App = import("../app.js").App;

type Args<Op extends keyof Operations> = Operations[Op]["args"];
type Reply<Op extends keyof Operations> = Operations[Op]["reply"];
/** The operations that take these arguments, among others. */
type OpWith<Some> = { [Op in keyof Operations]: Args<Op> extends Some ? Op : never }[keyof Operations];

/** The operations that change the current game. */
type ChangeOp = Exclude<OpWith<{ current: InPlay | null }>, "leave" | "resume">;

/** A place other than Play. See places.js. */
interface Place {
  /** Draws what it can at once, and settles when the rest is drawn. `address` is what follows the `#`. */
  show(address: string, arrival: Arrival): Promise<void>;
  /** Draws it again, in a new language. */
  draw(): void;
}

interface Arrival {
  /** Aborted when the player goes to another address. */
  signal: AbortSignal;
  /** Back or Forward has led to the very address at which the place was left, so it can go on as it was. */
  isSame: boolean;
}

type Typing = { target: HTMLInputElement };
type Gesture = Args<"move">["gesture"];
/** `back` takes back what a press did at `down`. */
type Phase = Args<"move">["phase"] | "back";
type Input = Omit<Args<"move">, "current" | "phase" | "trail"> & { phase: Phase };

/** What the builder writes into index.html. */
interface Release {
  version: string;
  runtime: string;
  downloads: Record<"wasm" | "stdlib" | "engine", Download>;
  places: PlaceArchive[];
  snapshot: SnapshotAddress;
  lock: object;
}

interface Download {
  url: string;
  size: number;
}

/** The archive of Python that a place other than the game needs. */
interface PlaceArchive extends Download {
  name: string;
  operations: string[];
}

interface SnapshotAddress {
  cache: string;
  key: string;
}

/** A worker's first message. */
interface Setup {
  release: Release;
  base: string;
  touchPoints: number;
  snapshot: "use" | "make" | "ignore";
}

type Reading = import("idb").IDBPTransaction<unknown, string[], "readonly" | "readwrite">;
type Writing = import("idb").IDBPTransaction<unknown, string[], "readwrite">;

/** One write that waits for storage: a game that ended, a watched board, a training record or an imported game. */
type Unsaved = Partial<Ended> & {
  watched?: string;
  training?: TrainingRecord;
  importedResult?: ImportedResult;
  importedSave?: Save;
  /** The ids of the records that `training` replaces. */
  outdated?: string[];
};

/** The current game, in IndexedDB. */
interface StoredGame {
  format: number;
  revision: number;
  save: Save;
  view: View;
}

/** A new state of the current game, once it is stored. */
interface GameChange {
  update: Update;
  before: Update | null;
  isNewGame: boolean;
  /** False if it was read from storage, where an earlier visit or another tab left it. */
  isOurs: boolean;
}

interface JobOptions {
  onProgress?: (text: Message) => void;
  signal?: AbortSignal;
  /** The play clock's reading, for an operation on the current game. */
  now?: () => number;
  /** Bytes that are too many for JSON. The operation finds them in its context. */
  attachment?: Uint8Array;
}
