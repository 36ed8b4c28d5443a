// The verdict on the board as it stands, with its answers or the cells that are still undecided.

import { h } from "../dom.js";
import { words } from "../language.js";
import { button, note, row, switcher } from "../parts/controls.js";
import { told, unanswered } from "../parts/status.js";
import { listing, stepper } from "../parts/stepper.js";
import { need } from "../requests.js";
import { change, state } from "../state.js";
import { about, switchMode } from "./work.js";

/** @import { Report } from "../parts/status.js" */
/** @import { Board, Picture, Verdict } from "../replies.js" */

/** @type {Record<Verdict, Report["tone"]>} */
const TONES = { unique: "good", multiple: "doubt", none: "bad", unknown: "doubt" };

/** @param {Verdict} verdict @returns {Report} */
export const headlineOf = (verdict) => ({ tone: TONES[verdict], headline: words.verdicts[verdict] });

export const isCovered = () => state.hide && !state.desk.revealed;

export const drawButton = () =>
  state.puzzle.mode !== "draw" && row(button(words.editClues, () => switchMode("draw")));

/** What to do when time has run out. @type {(board: Board, command: string) => import("../dom.js").Child} */
export function timeAdvice(board, command) {
  const line = `cspuz ${command} '${board.url?.replaceAll("'", "%27")}'${state.puzzle.lenient ? " --lenient" : ""}`;
  return [
    h("p", {}, words.timeHelp),
    drawButton(),
    note(words.commandHelp),
    h("code", { class: "command" }, line),
  ];
}

/** @param {Board} board @returns {Report} */
export function verdictReport(board) {
  if (board.fault) return { tone: "doubt", headline: words.unfinished, body: h("p", {}, told(board.fault)) };
  const outcome = need("verdict", "check", about(board));
  const { reply, failure } = outcome;
  if (failure?.status === 504 || reply?.verdict === "unknown")
    return { ...headlineOf("unknown"), body: timeAdvice(board, "check") };
  if (!reply) return unanswered(outcome);
  const report = { ...headlineOf(reply.verdict), detail: words.seconds(reply.seconds) };
  if (reply.verdict === "none") return report;
  if (isCovered())
    return { ...report, stepper: button(words.reveal, () => change("desk", { revealed: true })) };
  const { boards } = reply.view;
  return { ...report, ...(reply.verdict === "unique" ? { picture: boards[0] } : several(board, boards)) };
}

/** @type {(board: Board, two: Picture[]) => Report} */
function several(board, two) {
  const show = state.puzzle.show || (state.puzzle.mode === "draw" ? "forced" : "answers");
  const choice = switcher(show, words.shows, (to) => change("puzzle", { show: to }));
  if (show === "forced") {
    const { reply, busy, failure } = need("forced", "solve", { ...about(board), forced: true });
    const picture = reply?.view.boards[0];
    if (busy) return { busy, stepper: choice, detail: "" };
    if (!picture?.undecided)
      return { picture: two[0], stepper: choice, retry: Boolean(failure), body: note(words.noForced) };
    return {
      picture,
      stepper: choice,
      detail: words.undecided(picture.undecided.length),
      body: note(words.forcedHelp),
    };
  }
  const { outcome, picture, at, label, hasNext } = listing("solve", about(board), state.puzzle.at, two);
  const steps = stepper(label, at, hasNext, (to) => change("puzzle", { at: to }));
  return { picture, stepper: [choice, steps], busy: outcome.busy, retry: Boolean(outcome.failure) };
}
