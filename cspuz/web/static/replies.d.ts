// What the solver sends, as far as the page reads it.

export type Point = [x: number, y: number];
export type Box = [left: number, top: number, width: number, height: number];

/** A sentence in both languages. An error may lack its Japanese. */
export interface Text {
  text: string;
  text_ja: string | null;
}

export interface Message extends Text {
  remedies: string[];
}

export interface Picture {
  svg: string;
  box: Box;
  legend: { kind: string; svg: string }[];
  caption?: string | null;
  spoils?: boolean;
  link?: string | null;
  /** The outlines of the undecided cells. */
  undecided?: string[];
}

/** See cspuz/web/editor/edits.py. */
export interface Edit {
  clue?: string;
  mark?: string;
  at?: unknown[];
  value?: unknown;
  part?: number;
  text?: string;
  step?: "next" | "previous" | "draw" | "blank";
  size?: number[];
  shift?: number[];
  flag?: string;
  clear?: true;
}

export interface Target {
  at: unknown;
  point: Point;
  ends?: [Point, Point];
}

export interface Key {
  edit: Edit;
  label: string;
  label_ja?: string;
  svg?: string;
}

export interface Tool {
  layer: string;
  name_ja: string;
  kind: "symbol" | "number" | "compound" | "list" | "line" | "span" | "items" | "count";
  /** Whether a count is a list of numbers. */
  several?: boolean;
  keys: Key[];
  targets: Target[];
  icon?: string | null;
  items?: Key[];
}

export interface Named {
  genre: string;
  name: string;
  name_ja: string;
}

export interface Board {
  /** Without the variant rules, which `url` carries. */
  text: string;
  /** Null for a draft that is no puzzle yet, as `fault` explains. */
  url: string | null;
  fault: Message | null;
  refused: Message | null;
  warnings: Message[];
  genre: Named;
  size: [height: number, width: number];
  named: string[];
  rules: (Text & { name: string; state: "standard" | "added" | "gone" })[];
  flags: (Text & { flag: string; on: boolean })[];
  shifts: boolean;

  completes: boolean;
  puzzle: Picture;
  tools: { clue: Tool[]; mark: Tool[] };
  marks: string;
  played?: string;
  marked?: Picture | null;
  solved?: boolean;
}

export interface Genre extends Named {
  aliases: string[];
  example: string;
  rules: string[];
  rules_ja: string[];
  view?: { puzzle: Picture };
}

export interface Rule extends Text {
  rule: string;
  usage: string;
  examples: string[];
}

export interface Entry {
  at: string;
  at_ja: string;
  what: string;
  what_ja: string;
}

export interface Fix {
  change: string;
  url: string;
  removed: Entry[];
  added: Entry[];
}

export interface Step {
  technique: string;
  technique_ja: string;
  explanation: string;
  explanation_ja: string;
}

export type Verdict = "unique" | "multiple" | "none" | "unknown";

interface Result<View = unknown> {
  url: string;
  seconds: number;
  verdict: Verdict;
  complete: boolean;
  view: { boards: Picture[] } & View;
}

export interface Diagnosis extends Result {
  fixes: Fix[];
  solvable: Fix[];
  redundant: Fix[];
  conflict: Entry[];
  conflict_minimal: boolean;
  minimal_url: string | null;
  exhaustive: boolean;
}

export interface Hint extends Result<{ marks: string }> {
  steps: Step[];
  mistakes: Entry[];
  refutation: Step | null;
  solved: boolean;
}

export interface Fault extends Text {
  cells: string[];
  cells_ja: string[];
  board: Picture;
}

export interface Tilings extends Result<{ total?: string; distinct?: string; reason: Message | null }> {
  stopped: string | null;
  shapes?: number;
}

export interface Piece {
  name: string;
  rows: string[];
  least: number;
  most: number | null;
}

export interface Replies {
  board: Board;
  compare: { relation: "puzzle" | "answer" | "other"; marks?: string };
  penpa: { url: string };
  pieces: { count: number; pieces: Piece[] };
  genres: Genre[];
  rules: Rule[];
  check: Result & { answers: unknown[] };
  solve: Result & { answers: unknown[] };
  diagnose: Diagnosis;
  rate: Result & { score: number | null; difficulty: string | null; hardest: Step | null };
  complete: Result & { completed: string | null };
  generate: Result;
  hint: Hint;
  verify: Result<{ faults: Fault[] }> & { valid: boolean };
  tile: Tilings;
  divide: Tilings;
}
