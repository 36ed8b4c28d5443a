// The controls for drawing and playing: a button for each layer, its keypad, and the board's size.

import { h } from "../dom.js";
import { said, words } from "../language.js";
import {
  button,
  form,
  iconButton,
  list,
  note,
  numberField,
  numbersField,
  row,
  swatch,
  textField,
} from "../parts/controls.js";
import { shape } from "../parts/shape.js";
import { state } from "../state.js";
import { DIRECTIONS, isLine } from "./geometry.js";
import { isTyped, pointing, press, side, takeUp, toolInHand, tools } from "./hand.js";
import { edit } from "./work.js";

/** @import { Child } from "../dom.js" */
/** @import { Board, Key, Tool } from "../replies.js" */

const LONGEST_SIDE = 60;
const MOST_COUNTED = 52;
/** @type {Record<string, string>} */
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** @param {Tool} tool */
const nameOf = ({ layer, name_ja }) =>
  state.japanese ? name_ja : layer[0].toUpperCase() + layer.slice(1).replaceAll("_", " ");

/** @param {Board} board */
export function toolbox(board) {
  const held = toolInHand();
  if (!held) return note(words.tooLarge(LONGEST_SIDE));
  const choice = (/** @type {Tool} */ tool) =>
    button([swatch(tool.icon), nameOf(tool)], () => takeUp(tool), {
      class: "tool",
      "aria-pressed": tool === held,
    });
  return h(
    "div",
    { class: "card stack toolbox" },
    tools().length > 1 &&
      h("div", { class: "row", role: "group", "aria-label": words.tools }, tools().map(choice)),
    !isLine(held) && held.keys.length > 1 && keypad(held),
    note(help(held)),
    side() === "clue" && [board.tools.clue.map(beside), sizing(board)],
    h(
      "details",
      {},
      h("summary", {}, words.keyboard),
      h("div", { id: "key-help", class: "note" }, list("ul", words.keyHelp)),
    ),
  );
}

/** @param {Tool} tool */
function help(tool) {
  const { toolHelp } = words;
  if (!tool.targets.length) return toolHelp.nowhere;
  const isAimed = pointing(tool, "up");
  const own = isLine(tool)
    ? toolHelp.line
    : tool.kind === "list"
      ? toolHelp.list
      : isTyped(tool)
        ? toolHelp.typed
        : toolHelp.symbol;
  const dragging = isAimed ? toolHelp.aimed : isTyped(tool) && tools().some(isLine) && toolHelp.alsoLines;
  return [own, dragging, side() === "mark" && !isTyped(tool) && toolHelp.blank].filter(Boolean).join(" ");
}

/** @param {Tool} tool */
function keypad(tool) {
  const key = (/** @type {Key} */ each) => {
    const label = said(each, "label");
    const face = swatch(each.svg) || ARROWS[each.label] || label;
    return button(face, () => press(tool, each.edit), { "aria-label": label, title: each.svg && label });
  };
  // The board keeps the focus, so that typing can go on.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h(
    "div",
    { class: "keypad", role: "group", "aria-label": nameOf(tool), onmousedown },
    tool.keys.map(key),
    iconButton("⌫", words.erase, () => press(tool, { value: null })),
  );
}

/** Clues that are listed beside the board: a count, pieces or words. @param {Tool} tool @returns {Child} */
function beside(tool) {
  const { items = [], layer, kind } = tool;
  const set = (/** @type {number} */ index, /** @type {unknown} */ value) =>
    edit({ clue: layer, at: [index], value });
  if (tool.several) {
    const numbers = /** @type {number[]} */ (items[0]?.edit.value ?? []);
    return numbersField(nameOf(tool), numbers, (to) => set(0, to.length ? to : null));
  }
  if (kind === "count")
    return numberField(nameOf(tool), Number(items[0]?.edit.value), MOST_COUNTED, (to) => set(0, to));
  if (kind !== "items") return null;
  const isPiece = (/** @type {unknown} */ value) => Array.isArray(value) && /^[#.]+$/.test(value.join(""));
  const takesWords = tool.keys.some((key) => typeof key.edit.value === "string");
  const face = (/** @type {Key} */ key) => {
    if (takesWords) return String(key.edit.value);
    return isPiece(key.edit.value) ? shape(/** @type {string[]} */ (key.edit.value)) : said(key, "label");
  };
  const typed = (/** @type {Record<string, string>} */ { rows }) =>
    set(
      items.length,
      rows
        .normalize("NFKC")
        .trim()
        .split(/[\s/]+/),
    );
  return h(
    "details",
    { key: layer },
    h("summary", {}, `${nameOf(tool)} (${items.length})`),
    h(
      "div",
      { class: "stack", tabindex: -1 },
      row(
        (takesWords ? [] : tool.keys).map((key) =>
          button(["+", face(key)], () => set(items.length, key.edit.value), {
            class: "piece",
            "aria-label": words.addNamed(said(key, "label")),
          }),
        ),
      ),
      takesWords &&
        form(
          { class: "source" },
          ({ word }) => set(items.length, word.normalize("NFKC").trim().toUpperCase()),
          textField({ name: "word", required: true, "aria-label": words.newWord }),
          h("button", {}, words.add),
        ),
      tool.keys.some((key) => isPiece(key.edit.value)) &&
        form(
          { class: "source" },
          typed,
          textField({ name: "rows", required: true, placeholder: "##/#.", "aria-label": words.pieceRows }),
          h("button", {}, words.add),
        ),
      row(
        items.map((key, index) =>
          button([face(key), "✕"], () => set(index, null), {
            class: "piece",
            "aria-label": words.removeNamed(said(key, "label")),
          }),
        ),
      ),
    ),
  );
}

/** @param {Board} board */
function sizing({ size: [height, width], shifts }) {
  const shift = (/** @type {[string, number[]]} */ [name, [right, down]]) =>
    iconButton(ARROWS[name], words.shifts[name], () => edit({ shift: [down, right] }));
  const resize = (/** @type {number[]} */ size) => edit({ size });
  return h(
    "div",
    { class: "row sizing" },
    numberField(words.width, width, LONGEST_SIDE, (to) => resize([height, to])),
    numberField(words.height, height, LONGEST_SIDE, (to) => resize([to, width])),
    h("div", { class: "row shifting" }, shifts && [words.shift, Object.entries(DIRECTIONS).map(shift)]),
    button(words.clear, () => edit({ clear: true })),
  );
}
