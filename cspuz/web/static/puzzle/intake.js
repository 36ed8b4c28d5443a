// The ways in which a puzzle comes in: typed, pasted, dropped or chosen as a file.

import { h } from "../dom.js";
import { words } from "../language.js";
import { button, form, row } from "../parts/controls.js";
import { unanswered } from "../parts/status.js";
import { need } from "../requests.js";
import { change, state, update } from "../state.js";
import { currentBoard, open } from "./work.js";

/** @import { Report } from "../parts/status.js" */
/** @import { Board } from "../replies.js" */

const MOST_BYTES = 10e6;

/** The space that ends a pzprv3 file shows that its last clue is whole. @param {string} text */
function trimmed(text) {
  if (text.includes("pzprv3")) return text.trimStart();
  // In a spreadsheet's range, tabs at either end are empty cells.
  return text.includes("\t") && !text.includes("/") ? text : text.trim();
}

/** A hint or a diagnosis is asked anew of the next puzzle. @param {string} text */
function take(text) {
  const { job, p, genre, lenient, marks } = state.puzzle;
  const given = trimmed(text);
  open({
    p: given,
    job: ["hint", "diagnose", "verify"].includes(job) ? job : "",
    ...(given === p && { genre, lenient, marks }),
  });
}

/** While a puzzle is open, a file may be an answer to it. @param {string} text */
function takeFile(text) {
  if (state.view === "puzzle" && currentBoard()?.url) change("desk", { file: text });
  else take(text);
}

/** Unlike `File.text`, a FileReader heeds a byte-order mark, and so reads UTF-16 too. @param {File} file */
function readFile(file) {
  const refuse = () => update({ view: "puzzle", desk: { ...state.desk, file: null } });
  if (file.size > MOST_BYTES) return refuse();
  const reader = new FileReader();
  reader.addEventListener("loadend", () => {
    const text = trimmed(String(reader.result ?? ""));
    if (text && !text.includes("\0")) takeFile(text);
    else refuse();
  });
  reader.readAsText(file);
}

export function listenForPuzzles() {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    if (!state.dropping) update({ dropping: true });
  });
  addEventListener("dragleave", () => update({ dropping: false }));
  addEventListener("drop", (event) => {
    event.preventDefault();
    update({ dropping: false });
    const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text").trim()];
    if (file) readFile(file);
    else if (text?.includes("/")) takeFile(text);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isForField = event.target instanceof HTMLInputElement || state.view === "tiling";
    // A whole puzzle replaces the last one. A few characters are an edit.
    if (isForField || /^[\w.+-]{0,40}$/.test(text.trim())) return;
    event.preventDefault();
    take(text);
    // The box may hold typing that the state never saw.
    const box = document.getElementById("source");
    if (box instanceof HTMLTextAreaElement) box.value = state.puzzle.p;
  });
}

export function sourceBar() {
  const { p } = state.puzzle;
  const box = h("textarea", {
    id: "source",
    name: "source",
    rows: 1,
    value: p.startsWith('{"draft":') ? "" : p,
    placeholder: words.source,
    "aria-label": words.source,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    onmount: (/** @type {HTMLElement} */ node) => !p && !state.puzzle.genre && node.focus(),
    onfocus: (/** @type {any} */ event) => event.target.select(),
    onkeydown: (/** @type {any} */ event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      event.target.form.requestSubmit();
    },
  });
  const chosen = (/** @type {any} */ { target }) => {
    if (target.files.length) readFile(target.files[0]);
    // So that the same file, saved again, can be chosen again.
    target.value = "";
  };
  return form(
    { class: "source" },
    ({ source }) => take(source),
    box,
    h("button", { class: "primary" }, words.open),
    button(words.openFile, () => document.getElementById("file")?.click()),
    h("input", { type: "file", id: "file", hidden: true, onchange: chosen }),
  );
}

/** @type {(board: Board, file: string) => object} */
export const fileFields = (board, file) => ({
  input: board.url,
  file,
  lenient: state.puzzle.lenient,
  view: true,
});

/** What there is to say of a dropped file, if anything. @param {Board} [board] @returns {Report | undefined} */
export function fileReport(board) {
  const { file } = state.desk;
  const dismiss = button(words.keepPuzzle, () => change("desk", { file: "" }));
  if (file === null)
    return {
      tone: "bad",
      headline: words.badInput,
      body: [h("p", {}, words.badFile), board && row(dismiss)],
    };
  if (!file || !board) return undefined;
  const outcome = need("job", "compare", fileFields(board, file));
  if (!outcome.reply) return unanswered(outcome);
  const openIt = button(words.openOther, () => open({ p: file, rules: "", mode: "play", job: "verify" }));
  return {
    tone: "bad",
    headline: words.otherPuzzle,
    body: [h("p", {}, words.otherPuzzleHelp), row(openIt, dismiss)],
  };
}
