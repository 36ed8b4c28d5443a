// The view that tiles and divides a board.

import { h } from "../dom.js";
import { words } from "../language.js";
import { button, checkbox, form, numberField, row, switcher } from "../parts/controls.js";
import { saveButtons } from "../parts/saving.js";
import { statusLine, told, unanswered } from "../parts/status.js";
import { listing, stepper } from "../parts/stepper.js";
import { need, tryAgain } from "../requests.js";
import { change, state } from "../state.js";
import { alter, cells, grid } from "./grid.js";
import { piecesField } from "./pieces.js";

/** @import { Report } from "../parts/status.js" */
/** @import { Tilings } from "../replies.js" */

const MOST_PARTS = 900;

const job = () => (state.tiling.job === "divide" ? "divide" : "tile");

/** @param {string} what */
function ask(what) {
  change("tiling", { do: what, at: 0 });
  tryAgain();
  // At the user's click, and never when a result comes.
  document.querySelector(".outcome .status")?.scrollIntoView({ block: "nearest" });
}

export function tilingView() {
  const { do: asked, parts, turns, flips, distinct } = state.tiling;
  const report = asked === "count" ? counted() : asked === "find" ? found() : { detail: words.tilingHelp };
  const { picture } = report;
  return h(
    "section",
    { key: "tiling", class: "tiling" },
    h("h1", { class: "unseen" }, words.views.tiling),
    h("div", { class: "card stack drawn" }, grid()),
    form(
      { class: "card stack settings" },
      () => ask("find"),
      switcher(job(), words.tilingJobs, (to) => alter({ job: to })),
      job() === "tile"
        ? piecesField()
        : numberField(words.parts, parts, MOST_PARTS, (to) => alter({ parts: to })),
      job() === "tile" && checkbox(words.turns, turns, (to) => alter({ turns: to })),
      checkbox(words.flips, flips, (to) => alter({ flips: to })),
      checkbox(words.distinct, distinct, (to) => alter({ distinct: to })),
      row(
        h("button", { class: "primary" }, words.find),
        button(words.count, () => ask("count")),
      ),
    ),
    h(
      "div",
      { class: "card stack outcome" },
      statusLine(report),
      report.body,
      picture && [
        report.stepper,
        h("div", {
          class: "tiled paper",
          role: "img",
          "aria-label": words.found[job()],
          style: `--columns: ${picture.box[2]}; aspect-ratio: ${picture.box[2] / picture.box[3]}`,
          picture: picture.svg,
        }),
        h("div", { class: "row links" }, saveButtons(picture.svg, job())),
      ],
    ),
  );
}

function question() {
  const { pieces, parts, turns, flips } = state.tiling;
  const board = cells().map((each) => each.map((on) => (on ? "#" : ".")).join(""));
  return {
    board: board.join("\n"),
    flips,
    ...(job() === "tile" ? { pieces, turns } : { parts }),
    view: true,
  };
}

/** @param {Tilings} reply @returns {Report} */
function nothing({ complete, stopped, view }) {
  if (!complete)
    return {
      tone: "doubt",
      headline: words.stoppedBy[String(stopped)],
      body: h("p", {}, words.tilingTimeHelp),
    };
  return { tone: "bad", headline: words.none[job()], body: view.reason && h("p", {}, told(view.reason)) };
}

/** @returns {Report} */
function counted() {
  const outcome = need("list", job(), { ...question(), count: true });
  const { reply } = outcome;
  if (!reply) return unanswered(outcome);
  const { total = "0", distinct = "" } = reply.view;
  if (total === "0") return nothing(reply);
  const all = words.total(job(), total);
  // A count can be longer than the status line.
  if (reply.complete)
    return {
      tone: "good",
      headline: words.found[job()],
      body: [h("h2", {}, all), h("p", {}, words.symmetries(distinct, reply.shapes))],
    };
  return { ...nothing(reply), body: [h("h2", {}, words.atLeast(all)), nothing(reply).body] };
}

/** @returns {Report} */
function found() {
  const fields = { ...question(), distinct: state.tiling.distinct };
  const { outcome, picture, at, label, hasNext } = listing(job(), fields, state.tiling.at);
  const { reply } = outcome;
  const shown = { picture, stepper: stepper(label, at, hasNext, (to) => change("tiling", { at: to })) };
  if (!reply) return { ...unanswered(outcome), ...shown };
  if (!picture) return nothing(reply);
  const detail = reply.stopped ? words.stoppedBy[reply.stopped] : words.seconds(reply.seconds);
  return { tone: "good", headline: words.found[job()], detail, ...shown };
}
