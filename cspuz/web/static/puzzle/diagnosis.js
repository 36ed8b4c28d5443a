// What to change in a draft: fixes, conflicting clues, or clues that can go.

import { h } from "../dom.js";
import { words } from "../language.js";
import { button, checkbox, menu, row } from "../parts/controls.js";
import { unanswered, warning } from "../parts/status.js";
import { stepper } from "../parts/stepper.js";
import { need } from "../requests.js";
import { change, state } from "../state.js";
import { drawButton, headlineOf, isCovered, timeAdvice } from "./verdict.js";
import { about, commit } from "./work.js";

/** @import { Report } from "../parts/status.js" */
/** @import { Board, Diagnosis, Fix } from "../replies.js" */

export const symmetryMenu = () =>
  menu(words.symmetry, state.puzzle.symmetry, words.symmetryNames, (symmetry) =>
    change("puzzle", { symmetry, at: 0, seed: 0 }),
  );

/** @param {Board} board @returns {Report} */
export function diagnosisReport(board) {
  const { layout, symmetry } = state.puzzle;
  const fields = { ...about(board), ...(layout && { keep_layout: true }), ...(symmetry && { symmetry }) };
  const outcome = need("job", "diagnose", fields);
  const options = row(
    checkbox(words.keepLayout, layout, (to) => change("puzzle", { layout: to, at: 0 })),
    symmetryMenu(),
  );
  const report = outcome.reply ? diagnosed(board, outcome.reply) : unanswered(outcome);
  return { ...report, body: [options, report.body] };
}

/** @type {(board: Board, reply: Diagnosis) => Report} */
function diagnosed(board, reply) {
  const boards = reply.view.boards.filter(({ spoils }) => !(spoils && isCovered()));
  const at = Math.min(state.puzzle.at, boards.length - 1);
  const caption = boards[at]?.caption ?? "";
  const label = words.captions[caption] ?? words.answer(caption.split(" ")[1] ?? "");
  return {
    ...headlineOf(reply.verdict),
    detail: words.seconds(reply.seconds),
    picture: boards[at],
    stepper:
      boards.length > 1 && stepper(label, at, at < boards.length - 1, (to) => change("puzzle", { at: to })),
    legend: reply.verdict === "unique" ? { fix: words.captions["redundant clues"] } : {},
    body: [
      !reply.complete && warning(words.incomplete),
      reply.conflict_minimal && [
        h("h3", {}, words.captions.conflict),
        h("p", {}, words.entries(reply.conflict)),
      ],
      changes(words.fixes, reply.fixes),
      !reply.fixes.length &&
        !reply.redundant.length &&
        (reply.complete ? nothingFound(reply) : timeAdvice(board, "diagnose")),
      changes(words.solvable, reply.solvable),
      changes(words.redundant, reply.redundant),
      reply.redundant.length > 0 &&
        reply.minimal_url &&
        row(button(words.minimal, applying(reply.minimal_url))),
    ],
  };
}

/** @param {string} url */
const applying = (url) => () => commit({ p: url, genre: "", marks: "", hints: 0 }, true);

/** @type {(title: string, fixes: Fix[]) => import("../dom.js").Child} */
function changes(title, fixes) {
  const item = (/** @type {Fix} */ fix) =>
    h(
      "li",
      {},
      h("span", {}, words.change(fix)),
      button(words.apply, applying(fix.url), { title: words.change(fix) }),
    );
  return fixes.length > 0 && [h("h3", {}, title), h("ul", { class: "changes" }, fixes.map(item))];
}

/** @param {Diagnosis} reply */
function nothingFound({ verdict, exhaustive }) {
  if (verdict === "unique") return h("p", {}, exhaustive ? words.allNeeded : words.noneSpare);
  const isNarrowed = state.puzzle.layout || state.puzzle.symmetry;
  return [
    h("p", {}, words.noFix, " ", verdict === "none" ? words.afterConflict : words.afterNoFix),
    isNarrowed && row(button(words.allowAll, () => change("puzzle", { layout: false, symmetry: "", at: 0 }))),
    drawButton(),
  ];
}
