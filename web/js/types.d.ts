// The shapes that minesweeper/page sends. Stored records are opaque to the page, but for these fields.

type Gesture = "main" | "other" | "dig" | "open" | "flag" | "chord";

interface Release {
  version: string;
  runtime: string;
  downloads: Record<"wasm" | "stdlib" | "engine", { url: string; size: number }>;
  lock: object;
  levels: Record<string, [number, number]>;
}

interface Picture {
  width: number;
  height: number;
  picture: string;
}

interface View extends Picture {
  id: string;
  last?: number | null;
  state: "ready" | "playing" | "won" | "lost";
  mines_left: number;
  time: number;
  title: string;
  level: string;
  level_title: string;
  kind: "marked" | "anywhere" | "classic" | "daily";
  link: string | null;
  labels: string[];
  cleared: number | null;
}

interface Save {
  id: string;
  link: string;
  elapsed: number;
}

interface Result {
  id: string;
  ended: number;
}

interface Ended {
  result: Result;
  save: Save;
}

interface StoredGame {
  revision: number;
  save: Save;
  view: View;
}

interface Explanation {
  text: string;
  spoken: string;
  marks: Record<number, string>;
  percents: Record<number, string>;
}

interface Hint {
  where: Explanation | null;
  why: Explanation;
  moves: [Gesture, number][];
  guess: boolean;
}

interface Outcome {
  headline: string;
  figures: [string, string][];
  race: string | null;
  has_proof: boolean;
}

interface Race {
  name: string;
  steps: [number, number][];
}

interface Update {
  save: Save;
  view: View;
  origin: number;
  say?: string;
  point_to_start?: boolean;
  seen?: string;
  ended?: Ended | null;
  race?: Race | null;
  outcome?: Outcome | null;
  hint?: Hint;
}

interface Plan {
  link: string;
  board: string;
  waits: boolean;
  replay: string | null;
  is_current: boolean;
}

interface Input {
  gesture: Gesture;
  cell: number;
  at: number;
  flag_mode: boolean;
}

interface Frame {
  time: number;
  changes: [number, string][];
  cell?: number;
  caption?: string;
  explanation?: Explanation;
}

interface Film extends Picture {
  title: string;
  summary: string;
  board: string;
  frames: Frame[];
  moments: { frame: number; kind: string; text: string }[];
}

interface Stats {
  tally: { count: number; last_ended: number };
  rows: { key: string; title: string; best_id: string; timed_wins: number; cells: string[] }[];
  newer?: number;
}

interface Backup {
  results: Result[];
  games: Save[];
  seen: string[];
  settings: Partial<Settings>;
  current: Save | null;
}

interface Settings {
  theme: string;
  kind: string;
  mode: string;
  cell_size: number;
  level: string;
  custom: string;
  lesson_offered: boolean;
  backup_offered: boolean;
}

interface JobOptions {
  onProgress?: (text: string) => void;
  signal?: AbortSignal;
  /** Seconds of silence after which the worker is taken for dead. */
  patience?: number;
}
