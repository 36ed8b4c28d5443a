// The puzzle view: the board beside its tools, with a report on whatever was asked.

import { h } from "../dom.js";
import { said, words } from "../language.js";
import { button, enteredField, iconButton, row, swatch, switcher } from "../parts/controls.js";
import { statusLine, told, unanswered, warning } from "../parts/status.js";
import { need } from "../requests.js";
import { change, state } from "../state.js";
import { fileReport, sourceBar } from "./intake.js";
import { links } from "./links.js";
import { playActions, playReport } from "./play.js";
import { ruleChips, rulesCard } from "./rules.js";
import { setterActions, setterReport } from "./setter.js";
import { stage } from "./stage.js";
import { toolbox } from "./toolbox.js";
import { welcome } from "./welcome.js";
import { boardFields, currentBoard, pendingEdits, redo, switchMode, undo } from "./work.js";

/** @import { Report } from "../parts/status.js" */
/** @import { Board } from "../replies.js" */
/** @import { Failure } from "../requests.js" */

export const puzzleTitle = () => state.desk.held && said(state.desk.held.genre, "name");

export function puzzleView() {
  return h("section", { key: "puzzle", tabindex: -1 }, sourceBar(), content());
}

function content() {
  const { p, genre } = state.puzzle;
  const title = h("h1", { class: "unseen" }, words.views.puzzle);
  if (!p.trim() && !genre) {
    const refusal = fileReport();
    return [title, refusal && [statusLine(refusal), refusal.body], welcome()];
  }
  const opened = need("board", "board", boardFields(state.puzzle, pendingEdits()));
  const { held } = state.desk;
  const isRefused = opened.failure?.status === 400;
  if (held && !isRefused) return workspace(held, currentBoard() ? reportOn(held) : unanswered(opened));
  const report = fileReport() ?? unanswered(opened);
  return [
    title,
    h(
      "div",
      { class: "stack refusal" },
      statusLine(report),
      report.body,
      isRefused && remedies(opened.failure),
    ),
  ];
}

/** @param {Failure} [failure] */
function remedies(failure) {
  const offered = failure?.message?.remedies ?? [];
  const { genre, rules } = state.puzzle;
  return [
    row(
      offered.includes("lenient") && button(words.lenient, () => change("puzzle", { lenient: true })),
      offered.includes("marks") && button(words.clearMarks, () => change("puzzle", { marks: "" })),
      state.past.length > 0 && button(words.undo, undo),
    ),
    (offered.includes("genre") || genre) &&
      enteredField(words.genre, genre, (to) => change("puzzle", { genre: to.trim() })),
    enteredField(words.variantRules, rules, (to) => change("puzzle", { rules: to })),
  ];
}

/** @param {Board} board @returns {Report} */
function reportOn(board) {
  return (
    fileReport(board) ??
    (state.puzzle.mode === "play" && !board.fault ? playReport(board) : setterReport(board))
  );
}

/** What comes with a result stands last, or in a space that is kept for it, so that nothing moves. @type {(board: Board, report: Report) => import("../dom.js").View} */
function workspace(board, report) {
  const { mode, job } = state.puzzle;
  const [height, width] = board.size;
  const { zoomed } = state.desk;
  const shown = report.picture ?? board.puzzle;
  const legend = shown.legend.map(({ kind, svg }) =>
    h("span", { class: "choice" }, swatch(svg), report.legend?.[kind] ?? words.legend[kind]),
  );
  return h(
    "div",
    { class: "workspace" },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, said(board.genre, "name"), " ", h("span", { class: "note" }, `${width}×${height}`)),
      ruleChips(board),
      switcher(mode, words.modes, switchMode),
    ),
    h(
      "div",
      { class: "card table" },
      h(
        "div",
        { class: "top" },
        statusLine(report),
        iconButton("↶", words.undo, state.past.length > 0 && undo),
        iconButton("↷", words.redo, state.future.length > 0 && redo),
        iconButton("⤢", words.zoom, () => change("desk", { zoomed: !zoomed }), { "aria-pressed": zoomed }),
      ),
      stage(board, report),
      h(
        "div",
        { key: "caption", class: `caption ${mode}`, tabindex: -1 },
        report.stepper,
        h(
          "div",
          { class: "legend" },
          legend,
          shown.undecided &&
            h("span", { class: "choice" }, h("span", { class: "swatch tint" }), words.shows.forced),
        ),
      ),
    ),
    h(
      "div",
      { class: "side stack", tabindex: -1 },
      mode !== "check" && toolbox(board),
      mode === "play" ? playActions(board) : setterActions(board),
      h(
        "div",
        { key: "report", class: `report stack ${job && "asked"}`, tabindex: -1, "aria-live": "polite" },
        board.refused && warning(told(board.refused)),
        report.body,
        board.warnings.map((each) => warning(told(each))),
      ),
    ),
    h("div", { class: "about stack" }, links(board, shown), rulesCard(board)),
  );
}
