// Takes replies that change the work itself into the state: edits, a new puzzle, a dropped answer.

import { known, learn } from "../requests.js";
import { change, state, update } from "../state.js";
import { fileFields } from "./intake.js";
import { generateFields } from "./setter.js";
import { about, boardFields, commit, currentBoard, fieldsOf, open, pendingEdits } from "./work.js";

/** @import { Board } from "../replies.js" */

export function settle() {
  const board = currentBoard();
  if (!board) return settleEdits();
  if (board !== state.desk.held) return change("desk", { held: board });
  if (state.desk.file) return settleFile(board, state.desk.file);
  const { job, seed } = state.puzzle;
  const made =
    (job === "generate" && seed && known("generate", generateFields(board))?.url) ||
    (job === "complete" && known("complete", about(board))?.completed);
  if (made) commit({ p: made, genre: "", marks: "", hints: 0, job: job === "generate" ? job : "" }, true);
}

// More edits may have been made while the first were on their way.
function settleEdits() {
  const edits = pendingEdits();
  if (state.puzzle.edits && !edits.length) return change("puzzle", { edits: "" });
  for (let done = edits.length; done > 0; done--) {
    const board = known("board", boardFields(state.puzzle, edits.slice(0, done)));
    if (!board) continue;
    const left = edits.slice(done);
    const puzzle = { ...state.puzzle, ...fieldsOf(board), edits: left.length ? JSON.stringify(left) : "" };
    const { held } = state.desk;
    // An edit that changed nothing is no step to undo.
    const wasIdle = edits.length === 1 && held?.text === board.text && held.marks === board.marks;
    learn("board", boardFields(puzzle, []), board);
    return update({
      puzzle,
      desk: { ...state.desk, held: board },
      past: wasIdle ? state.past.slice(0, -1) : state.past,
    });
  }
}

/** @type {(board: Board, file: string) => void} */
function settleFile(board, file) {
  const { relation, marks } = known("compare", fileFields(board, file)) ?? {};
  if (relation === "puzzle") open({ p: file });
  if (relation === "answer") commit({ ...fieldsOf(board), marks, mode: "play", job: "verify" });
}
