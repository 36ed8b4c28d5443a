// What a setter can ask of the board besides its verdict.

import { h } from "../dom.js";
import { said, words } from "../language.js";
import { button, checkbox, menu, note, row } from "../parts/controls.js";
import { unanswered } from "../parts/status.js";
import { need } from "../requests.js";
import { change, state, update } from "../state.js";
import { remember } from "../storage.js";
import { diagnosisReport, symmetryMenu } from "./diagnosis.js";
import { isCovered, timeAdvice, verdictReport } from "./verdict.js";
import { about, askFor } from "./work.js";

/** @import { Report } from "../parts/status.js" */
/** @import { Board } from "../replies.js" */

const MOST_SEEDS = 999_999_999;
const JOBS = new Map(
  Object.entries({ diagnose: diagnosisReport, rate: rating, complete: completion, generate: generation }),
);

/** @param {Board} board */
export function setterActions(board) {
  const { job, mode } = state.puzzle;
  /** @type {(name: keyof typeof words.jobs, isPossible: unknown) => import("../dom.js").View} */
  const action = (name, isPossible) =>
    button(words.jobs[name], Boolean(isPossible) && (() => askFor(job === name ? "" : name)), {
      "aria-pressed": job === name,
      title: words.jobHelp[name],
    });
  const hide = (/** @type {boolean} */ to) => {
    remember("localStorage", "hide", String(to));
    update({ hide: to, desk: { ...state.desk, revealed: false } });
  };
  return [
    h(
      "div",
      { class: "actions" },
      action("diagnose", board.url),
      action("rate", board.url),
      mode === "draw" && [action("complete", board.url && board.completes), action("generate", true)],
    ),
    checkbox(words.hideAnswers, state.hide, hide),
  ];
}

/** @param {Board} board */
export function setterReport(board) {
  const { job } = state.puzzle;
  const report = board.fault && job !== "generate" ? undefined : JOBS.get(job);
  return (report ?? verdictReport)(board);
}

/** @param {Board} board @returns {Report} */
function rating(board) {
  const outcome = need("job", "rate", about(board));
  const { reply } = outcome;
  if (!reply) return unanswered(outcome);
  if (reply.verdict === "unknown")
    return { tone: "doubt", headline: words.outOfTime, body: timeAdvice(board, "rate") };
  if (!reply.difficulty || reply.score === null)
    return { ...verdictReport(board), body: h("p", {}, words.unrated) };
  const report = {
    headline: words.difficulties[reply.difficulty],
    detail: words.score(reply.score.toFixed(1)),
  };
  if (isCovered() || !reply.hardest) return report;
  const body = [
    h("h3", {}, words.hardest(said(reply.hardest, "technique"))),
    h("p", {}, said(reply.hardest, "explanation")),
  ];
  return { ...report, picture: reply.view.boards[0], body };
}

/** A completed puzzle takes the board's place as soon as it comes. @param {Board} board @returns {Report} */
function completion(board) {
  const outcome = need("job", "complete", about(board));
  if (!outcome.reply) return unanswered(outcome);
  if (!outcome.reply.complete)
    return { tone: "doubt", headline: words.outOfTime, body: timeAdvice(board, "complete") };
  return { tone: "bad", headline: words.notCompleted, body: h("p", {}, words.notCompletedHelp) };
}

/** @param {Board} board */
export function generateFields({ genre, size: [height, width], named }) {
  const { seed, difficulty, symmetry } = state.puzzle;
  const options = { ...(difficulty && { difficulty }), ...(symmetry && { symmetry }) };
  return { genre: genre.genre, size: `${width}x${height}`, rules: named, seed, ...options, view: true };
}

/** With a seed, a puzzle is being made. @param {Board} board @returns {Report} */
function generation(board) {
  const { seed, difficulty } = state.puzzle;
  const report = seed ? unanswered(need("job", "generate", generateFields(board))) : verdictReport(board);
  const make = () => change("puzzle", { seed: 1 + Math.floor(Math.random() * MOST_SEEDS) });
  const options = row(
    menu(words.jobs.rate, difficulty, words.difficulties, (to) =>
      change("puzzle", { difficulty: to, seed: 0 }),
    ),
    symmetryMenu(),
    button(words.makePuzzle, make, { class: "primary" }),
  );
  const isLate = seed > 0 && report.headline === words.outOfTime;
  return {
    ...report,
    body: [
      options,
      note(words.jobHelp.generate),
      isLate ? h("p", {}, words.generateTimeHelp) : seed && report.body,
    ],
  };
}
