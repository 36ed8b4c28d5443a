// The view that tiles and divides a board.

import { go } from "../address.js";
import { words } from "../language.js";
import { Panel } from "../panel.js";
import { viewer } from "../viewer.js";
import { Editor } from "./editor.js";

const LONGEST_SIDE = 30;
const MOST_LISTED = 500;
const SWITCHES = ["turns", "flips", "distinct"];
const DEFAULTS = { job: "tile", pieces: "pentominoes", parts: "4", turns: "1", flips: "1", distinct: "0" };

const form = document.getElementById("tiling-form");
const controls = form.elements;
const editor = new Editor(document.getElementById("editor"), edited);

export const panel = new Panel(document.getElementById("tiling"));

export function redraw() {
  showArea();
  panel.redraw();
}

// In the address a cell is "o", since "#" would need escaping.
export function open(fields) {
  const chosen = { ...DEFAULTS, ...fields };
  const rows = fields.board?.split("/").slice(0, LONGEST_SIDE) ?? Array(6).fill("o".repeat(10));
  controls.job.value = chosen.job === "divide" ? "divide" : "tile";
  for (const name of ["pieces", "parts"]) controls[name].value = chosen[name];
  for (const name of SWITCHES) controls[name].checked = chosen[name] === "1";
  controls.width.value = Math.min(LONGEST_SIDE, Math.max(1, ...rows.map((row) => row.length)));
  controls.height.value = rows.length;
  drawBoard((y, x) => rows[y][x] === "o");
  showJob();
  if (fields.do === "count") count(question());
  else if (fields.do === "find") find(question(), 1);
}

function drawBoard(isCell) {
  const sides = [controls.width, controls.height];
  if (sides.every((side) => side.reportValidity()))
    editor.draw(...sides.map((side) => side.valueAsNumber), isCell);
}

// A result must not stay on show beside a board or pieces that it is not about.
function edited() {
  showArea();
  panel.show(() => ({}));
}

function showArea() {
  document.getElementById("area").textContent = words.cells(editor.rows.join("").replaceAll(".", "").length);
}

function showJob() {
  for (const node of form.querySelectorAll("[data-job]"))
    node.hidden = node.dataset.job !== controls.job.value;
  controls.parts.disabled = controls.job.value !== "divide";
}

function question() {
  const job = controls.job.value;
  const own =
    job === "tile"
      ? { pieces: controls.pieces.value, turns: controls.turns.checked }
      : { parts: Number(controls.parts.value) };
  return {
    job,
    distinct: controls.distinct.checked,
    fields: { board: editor.rows.join("\n"), flips: controls.flips.checked, ...own },
  };
}

function nothing(job, reply) {
  if (!reply.complete) return { tone: "doubt", headline: words.stoppedBy[reply.stopped] };
  return { tone: "bad", headline: words.none[job], detail: reply.reason };
}

function present(describe) {
  panel.show(describe);
  document.querySelector("#tiling .status").scrollIntoView({ block: "start" });
}

async function count({ job, fields }) {
  const reply = await panel.ask(job, { ...fields, count: true });
  if (!reply) return;
  const { total, distinct } = reply.view;
  present(() => {
    if (total === "0") return nothing(job, reply);
    if (!reply.complete)
      return {
        tone: "doubt",
        headline: words.atLeast(words.total(job, total)),
        detail: words.stoppedBy[reply.stopped],
      };
    return {
      tone: "good",
      headline: words.total(job, total),
      detail: words.symmetries(distinct, reply.shapes),
    };
  });
}

// One result comes first, since it may take far less time than a list.
async function find(asked, limit, index = 0) {
  const { job, distinct, fields } = asked;
  const reply = await panel.ask(job, { ...fields, distinct, limit });
  if (!reply) return;
  const { boards } = reply.view;
  const exhausted = reply.complete && boards.length < limit;
  const more =
    boards.length === limit &&
    limit < MOST_LISTED &&
    (() => find(asked, Math.min(10 * limit, MOST_LISTED), limit));
  const label = (_, shown) => `${shown + 1} / ${boards.length}${exhausted ? "" : "+"}`;
  const place = { index };
  present(() => {
    if (!boards.length) return nothing(job, reply);
    const body = viewer(boards, { place, name: job, title: words.found[job], label, more });
    return {
      tone: "good",
      headline: words.found[job],
      detail: words.stoppedBy[reply.stopped] ?? words.seconds(reply.seconds),
      body,
    };
  });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const chosen = Object.fromEntries(
    [
      ...["job", "pieces", "parts"].map((name) => [name, controls[name].value]),
      ...SWITCHES.map((name) => [name, controls[name].checked ? "1" : "0"]),
    ].filter(([name, value]) => value !== DEFAULTS[name]),
  );
  go({
    view: "tiling",
    do: event.submitter?.value ?? "find",
    ...chosen,
    board: editor.rows.join("/").replaceAll("#", "o"),
  });
});
form.addEventListener("change", ({ target }) => {
  const { rows } = editor;
  if (target.name === "width" || target.name === "height") drawBoard((y, x) => rows[y]?.[x] !== ".");
  showJob();
  edited();
});
document.getElementById("fill").addEventListener("click", () => drawBoard(() => true));
document.getElementById("clear").addEventListener("click", () => drawBoard(() => false));
