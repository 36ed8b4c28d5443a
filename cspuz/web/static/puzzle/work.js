// The open puzzle: the ways in which it changes, with Undo and Redo.

import { DEFAULTS } from "../address.js";
import { known, tryAgain } from "../requests.js";
import { AT_REST, change, state, update } from "../state.js";

/** @import { Work } from "../address.js" */
/** @import { Board, Edit } from "../replies.js" */

const MOST_UNDONE = 200;
/** What was asked about one board says nothing of the next. */
const NOTHING_ASKED = { job: "", at: 0, seed: 0 };

/** @param {string} text */
export function namesIn(text) {
  const tidied = text
    .normalize("NFKC")
    .replace(/\s*=\s*/g, "=")
    .replace(/,\s+(?=\d)/g, ",");
  return tidied.split(/,?[\s+;]+/).filter(Boolean);
}

/** @returns {Edit[]} */
export function pendingEdits() {
  try {
    const edits = JSON.parse(state.puzzle.edits || "[]");
    return Array.isArray(edits) ? edits.filter((each) => each instanceof Object) : [];
  } catch {
    return [];
  }
}

/** @type {(work: Work, edits: Edit[]) => object} */
export function boardFields({ p, rules, genre, lenient, marks }, edits) {
  return { input: p, rules: namesIn(rules), genre, lenient, ...(marks && { marks }), edits, view: true };
}

/** The fields that say just what this board is. @param {Board} board */
export function fieldsOf({ url, text, named, marks }) {
  return { ...(url ? { p: url } : { p: text, rules: named.join(" ") }), genre: "", marks, edits: "" };
}

/** A request about the board's clues. @param {Board} board */
export const about = (board) => ({ input: board.url, lenient: state.puzzle.lenient, view: true });

/** A request about the board with the player's marks. @param {Board} board */
export const aboutPlay = (board) => ({ ...about(board), input: board.played });

/** The board, unless it is yet to come or about to change. */
export const currentBoard = () =>
  state.puzzle.edits ? undefined : known("board", boardFields(state.puzzle, []));

/** Another puzzle, under the same variant rules. @param {Partial<Work>} fields */
export function open(fields) {
  const { mode, rules } = state.puzzle;
  update(
    {
      view: "puzzle",
      puzzle: { ...DEFAULTS.puzzle, mode, rules, ...fields },
      past: [],
      future: [],
      desk: AT_REST,
    },
    true,
  );
  tryAgain();
}

function snapshot() {
  const { p, rules, genre, marks, edits, hints } = state.puzzle;
  return { p, rules, genre, marks, edits, hints };
}

/** A change that Undo takes back, and with `step` the browser's Back too. @type {(changes: Partial<Work>, step?: boolean) => void} */
export function commit(changes, step = false) {
  const past = [...state.past, snapshot()].slice(-MOST_UNDONE);
  const desk = { ...state.desk, file: "" };
  update({ puzzle: { ...state.puzzle, ...NOTHING_ASKED, ...changes }, past, future: [], desk }, step);
}

/** Writes the marks of a hint that is on show, so that they stay. */
export function keepHint() {
  const board = currentBoard();
  if (!board || state.puzzle.job !== "hint") return;
  const hint = known("hint", aboutPlay(board));
  if (hint?.steps.length)
    commit({ ...fieldsOf(board), marks: hint.view.marks, hints: state.puzzle.hints + 1 });
}

/** @param {Edit} made */
export function edit(made) {
  keepHint();
  commit({ edits: JSON.stringify([...pendingEdits(), made]) });
}

/** @param {string} job */
export function askFor(job) {
  keepHint();
  update({ puzzle: { ...state.puzzle, ...NOTHING_ASKED, job }, desk: { ...state.desk, file: "" } });
  tryAgain();
}

/** @param {string} mode */
export function switchMode(mode) {
  askFor("");
  change("desk", { layer: "", anchor: null, typed: AT_REST.typed });
  change("puzzle", { mode, show: "" });
}

/** @type {(from: "past" | "future", to: "past" | "future") => void} */
function travel(from, to) {
  if (!state[from].length) return;
  update({
    puzzle: { ...state.puzzle, ...NOTHING_ASKED, ...state[from].at(-1) },
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], snapshot()],
    desk: { ...state.desk, typed: AT_REST.typed, file: "" },
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
