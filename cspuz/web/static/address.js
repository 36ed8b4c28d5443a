// The part of the state that the address holds, so that Reload, Back and a shared link bring the work back.

/** Each view's fields, with the values that go without saying. */
export const DEFAULTS = {
  puzzle: {
    /** "check", "draw" or "play". */
    mode: "check",
    /** What the side panel is asked for, such as "diagnose" or "hint". */
    job: "",
    /** With several answers: "forced" or "answers". */
    show: "",
    /** The place in a list of results. */
    at: 0,
    hints: 0,
    rules: "",
    genre: "",
    lenient: false,
    layout: false,
    symmetry: "",
    difficulty: "",
    seed: 0,
    marks: "",
    /** As JSON, those that the solver has not yet worked into `p` and `marks`. */
    edits: "",
    p: "",
  },
  tiling: {
    do: "",
    at: 0,
    job: "tile",
    pieces: "pentominoes",
    parts: 4,
    turns: true,
    flips: true,
    distinct: false,
    /** A cell is "o", since "#" would need escaping. */
    board: Array(6).fill("o".repeat(10)).join("/"),
  },
  gallery: { find: "" },
};

/**
 * @typedef {typeof DEFAULTS} Views
 * @typedef {keyof Views} ViewName
 * @typedef {Views["puzzle"]} Work
 */

/** Modes of the address that stand for a tab and what it is asked. @type {Map<string, Partial<Work>>} */
const SHORTHANDS = new Map([
  ["hint", { mode: "play", job: "hint" }],
  ["verify", { mode: "play", job: "verify" }],
  ["diagnose", { mode: "check", job: "diagnose" }],
  ["forced", { mode: "check", show: "forced" }],
]);

/** @type {<Name extends ViewName>(view: Name, fields: Partial<Views[Name]>) => string} */
export function addressOf(view, fields) {
  const query = new URLSearchParams(view === "puzzle" ? {} : { view });
  for (const [name, usual] of Object.entries(DEFAULTS[view])) {
    const value = /** @type {Record<string, unknown>} */ (fields)[name] ?? usual;
    if (value !== usual) query.set(name, String(typeof value === "boolean" ? Number(value) : value));
  }
  // These marks are legal after a #, and leave a puzzle's URL readable.
  return `#${query}`.replace(/%(2F|3A|3F|2C)/g, decodeURIComponent);
}

/** @type {(address: string) => {view: ViewName, fields: any}} */
export function readAddress(address) {
  const query = new URLSearchParams(address.slice(1));
  const named = query.get("view") ?? "";
  const view = Object.hasOwn(DEFAULTS, named) ? /** @type {ViewName} */ (named) : "puzzle";
  const fields = Object.fromEntries(
    Object.entries(DEFAULTS[view]).map(([name, usual]) => [name, asKindOf(usual, query.get(name))]),
  );
  if (view !== "puzzle") return { view, fields };
  const mode = String(fields.mode);
  return {
    view,
    fields: {
      ...fields,
      ...(!["draw", "play"].includes(mode) && { mode: "check" }),
      ...SHORTHANDS.get(mode),
    },
  };
}

/** @type {(usual: unknown, text: string | null) => unknown} */
function asKindOf(usual, text) {
  if (text === null) return usual;
  if (typeof usual === "boolean") return text !== "0" && text !== "";
  if (typeof usual === "number") return /^\d{1,9}$/.test(text) ? Number(text) : usual;
  return text;
}
