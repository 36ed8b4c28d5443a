// Playing: the player's marks, hints, and checks. Nothing here asks for the answer.

import { h } from "../dom.js";
import { said, words } from "../language.js";
import { button, note } from "../parts/controls.js";
import { told, unanswered, warning } from "../parts/status.js";
import { need } from "../requests.js";
import { change, state } from "../state.js";
import { headlineOf, timeAdvice } from "./verdict.js";
import { aboutPlay, askFor, commit, currentBoard, fieldsOf } from "./work.js";

/** @import { Report } from "../parts/status.js" */
/** @import { Board, Fault, Hint } from "../replies.js" */

const MOST_NAMED_CELLS = 8;

/** @param {Board} board */
export function playActions(board) {
  const { job } = state.puzzle;
  const asking = (/** @type {string} */ name) => Boolean(board.url) && (() => askFor(name));
  const clear = () => commit({ ...fieldsOf(currentBoard() ?? board), marks: "", hints: 0 });
  return h(
    "div",
    { class: "actions" },
    button(job === "hint" ? words.nextHint : words.hint, asking("hint"), { class: "primary" }),
    button(words.findMistakes, asking("mistakes")),
    button(words.checkAnswer, asking("verify")),
    button(words.clearMarks, Boolean(board.marks) && clear),
  );
}

/** @param {Board} board @returns {Report} */
export function playReport(board) {
  const { job, hints } = state.puzzle;
  const own = { picture: board.marked ?? board.puzzle };
  if (job === "verify") return { ...own, ...verified(board) };
  const detail = hints ? words.hintsTaken(hints) : "";
  if (board.solved) return { ...own, tone: "good", headline: words.solved, detail };
  if (job !== "hint" && job !== "mistakes") return { ...own, headline: words.yourTurn, detail };
  const outcome = need("job", "hint", aboutPlay(board));
  return { ...own, ...(outcome.reply ? hinted(board, outcome.reply, job === "hint") : unanswered(outcome)) };
}

/** @type {(board: Board, reply: Hint, showsStep: boolean) => Report} */
function hinted(board, reply, showsStep) {
  const { mistakes, refutation, verdict } = reply;
  const [[step], [picture]] = [reply.steps, reply.view.boards];
  if (mistakes.length) {
    const body = [
      h("h3", {}, words.entries(mistakes)),
      refutation && h("p", {}, said(refutation, "explanation")),
    ];
    return { tone: "bad", headline: words.mistake, picture, body };
  }
  if (!step && !reply.complete)
    return { tone: "doubt", headline: words.outOfTime, body: timeAdvice(board, "hint") };
  if (verdict === "none") return headlineOf(verdict);
  if (!showsStep) return { tone: "good", headline: words.noMistakes };
  if (!step)
    return reply.solved
      ? { tone: "good", headline: words.solved }
      : { ...headlineOf(verdict), body: note(words.nothingForced) };
  return {
    headline: words.hintNumber(state.puzzle.hints + 1),
    detail: said(step, "technique"),
    picture,
    body: [h("p", {}, said(step, "explanation")), verdict === "multiple" && warning(words.verdicts.multiple)],
  };
}

/** @param {Board} board @returns {Report} */
function verified(board) {
  const outcome = need("job", "verify", aboutPlay(board));
  if (!outcome.reply) return unanswered(outcome);
  if (outcome.reply.valid) return { tone: "good", headline: words.right };
  if (!board.marks) return { headline: words.yourTurn, body: h("p", {}, words.nothingMarked) };
  const { faults } = outcome.reply.view;
  const at = Math.min(state.puzzle.at, faults.length - 1);

  /** @type {(fault: Fault, index: number) => import("../dom.js").View} */
  function item(fault, index) {
    const cells = said(fault, "cells");
    const left = cells.length - MOST_NAMED_CELLS;
    const where = [
      cells.slice(0, MOST_NAMED_CELLS).join(" ") || words.wholeBoard,
      left > 0 && ` ${words.more(left)}`,
    ];
    const label = [told(fault), h("span", { class: "note" }, where)];
    return button(label, () => change("puzzle", { at: index }), {
      class: "fault",
      "aria-pressed": index === at,
    });
  }

  return { tone: "bad", headline: words.wrong, picture: faults[at].board, body: faults.map(item) };
}
