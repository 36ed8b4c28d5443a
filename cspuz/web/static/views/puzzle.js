// The puzzle view: its form, and the requests that it leads to.

import { go } from "../address.js";
import { button, element } from "../dom.js";
import { nameOf, words } from "../language.js";
import { Panel } from "../panel.js";
import { remember, setting } from "../settings.js";
import { viewer } from "../viewer.js";
import { acceptFiles, trimmed } from "./files.js";
import { reports, warnings } from "./reports.js";
import { rulesSection } from "./rules.js";
import { welcome } from "./welcome.js";

const MOST_ANSWERS = 500;

const section = document.getElementById("puzzle");
const source = document.getElementById("source");
const named = document.getElementById("rules");
const genreField = document.getElementById("genre");
const hide = document.getElementById("hide");
const modeButtons = [...document.querySelectorAll("#modes button")];

export const panel = new Panel(section);
export const redraw = () => panel.redraw();

// The mode, the input and how to read it, and whether the user asked to see its answer.
let asked;

export function open({ p = "", mode, lenient, rules = "", genre = "" }) {
  asked = {
    mode: Object.hasOwn(reports, mode) ? mode : "check",
    input: p,
    rules: namesIn(rules),
    genre,
    lenient: Boolean(lenient),
    revealed: false,
  };
  source.value = p;
  genreField.value = genre;
  document.getElementById("genre-choice").hidden = !genre && !/penpa|m=(edit|solve)|^(?!\s*pzprv3)[^/{]+\n[^/]+$/.test(p);
  named.value = asked.rules.join(" ");
  for (const each of modeButtons) each.setAttribute("aria-current", each.value === asked.mode);
  if (!p.trim()) {
    panel.show(() => ({ body: welcome() }));
    source.focus();
  } else if (asked.mode === "forced") run("solve", { forced: true, limit: 2 });
  else run(asked.mode);
}

function submit(input, mode = asked.mode, lenient = asked.lenient && input === asked.input) {
  const rules = namesIn(named.value).join(" ");
  // The genre of one drawing says nothing about the next.
  const genre = input === asked.input && genreField.value.trim();
  const options = { ...(lenient && { lenient: 1 }), ...(rules && { rules }), ...(genre && { genre }) };
  go({ ...(mode !== "check" && { mode }), ...options, p: input });
}

function namesIn(text) {
  const tidied = text.normalize("NFKC").replace(/\s*=\s*/g, "=").replace(/,\s+(?=\d)/g, ",");
  return tidied.split(/,?[\s+;]+/).filter(Boolean);
}

function changeRules(reply, rules) {
  named.value = rules.join(" ");
  // A rule that the input itself carries can only go with its label.
  const stuck = asked.input.includes("v:") && reply.rules.some((rule) => !rules.includes(rule));
  submit(stuck ? reply.view.standard : asked.input);
}

const reading = () => ({ input: asked.input, rules: asked.rules, genre: asked.genre, lenient: asked.lenient });

function offerLeniency(error) {
  return (
    error.includes("(--lenient ") &&
    button("lenient", words.lenient, () => submit(asked.input, asked.mode, true))
  );
}

// `earlier` holds the replies that led to this one, as a step back from a hint needs them.
async function run(command, fields = {}, earlier = []) {
  const reply = await panel.ask(
    command,
    { ...reading(), ...fields },
    offerLeniency,
  );
  if (reply) present(reply, earlier);
}

function present(reply, earlier, place = { index: 0 }) {
  const actions = {
    submit,
    nextHint: () =>
      run("hint", { input: JSON.stringify({ url: reply.url, marks: reply.marks }) }, [...earlier, reply]),
    back: earlier.length > 0 && (() => present(earlier.at(-1), earlier.slice(0, -1))),
    moreAnswers: () => moreAnswers(reply),
  };
  panel.show(() => {
    const { genre, puzzle, boards } = reply.view;
    const { side, hasSpoilers, more, ...report } = reports[asked.mode](reply, actions);
    const covered = hasSpoilers && hide.checked && !asked.revealed && boards.some((board) => board.spoils);
    const showing = { place, name: genre.genre, title: nameOf(genre), ...report };
    const harmless = boards.filter((board) => !board.spoils);
    document.title = `${nameOf(genre)} · cspuz`;
    const body = element(
      "div",
      { class: "split" },
      covered
        ? viewer(harmless.length ? harmless : [puzzle], {
            ...showing,
            label: (board) => words.captions[board.caption],
          })
        : viewer(boards, { ...showing, more }),
      element(
        "div",
        { class: "stack" },
        covered && button("reveal", words.reveal, reveal, { class: "primary" }),
        side,
        warnings(reply),
        rulesSection(reply, (rules) => changeRules(reply, rules)),
      ),
    );
    return { ...report, body };
  });
}

function reveal() {
  asked.revealed = true;
  redraw();
}

async function moreAnswers(reply) {
  const known = reply.answers.length;
  const limit = Math.min(5 * known, MOST_ANSWERS);
  const longer = await panel.ask("solve", { ...reading(), limit });
  if (!longer) return;
  // A search that ran out of time may have found fewer than were known.
  const { answers, view } = longer.answers.length > known ? longer : reply;
  const exhausted = longer.complete && answers.length < limit;
  const capped = !longer.complete || answers.length === MOST_ANSWERS;
  present({ ...reply, answers, view, exhausted, capped }, [], { index: known });
}

document.getElementById("puzzle-form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit(trimmed(source.value), event.submitter?.value);
});
source.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  submit(trimmed(source.value));
});
for (const field of [named, genreField]) {
  field.addEventListener("keydown", (event) => {
    // The form's own answer to Enter would be its first mode.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    submit(trimmed(source.value));
  });
}
source.addEventListener("paste", (event) => {
  // A whole puzzle replaces the last one. A fragment is an edit.
  const text = trimmed(event.clipboardData.getData("text"));
  if (!/^(<?https?:|pzprv3|\{)/.test(text)) return;
  event.preventDefault();
  submit(text);
});
hide.checked = setting("hide") === "true";
hide.addEventListener("change", () => {
  remember("hide", String(hide.checked));
  asked.revealed = false;
  redraw();
});
acceptFiles(
  (text) => submit(text),
  () => panel.show(() => ({ tone: "bad", headline: words.badInput, detail: words.badFile })),
);
