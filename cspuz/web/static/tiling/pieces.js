// The list of pieces, with a drawing of each one that was understood.

import { h } from "../dom.js";
import { words } from "../language.js";
import { button, note, textField } from "../parts/controls.js";
import { shape } from "../parts/shape.js";
import { told, warning } from "../parts/status.js";
import { need } from "../requests.js";
import { state } from "../state.js";
import { alter } from "./grid.js";

/** @import { Piece } from "../replies.js" */

const SETS = ["pentominoes", "pentominoes?", "pentominoes,O4", "tetrominoes*", "domino*"];

/** @param {Piece} piece */
const areaOf = (piece) => piece.rows.join("").replaceAll(".", "").length;

/** A bare letter is a pentomino. @param {Piece} piece */
const spelling = (piece) => piece.name + (piece.name && areaOf(piece) === 4 ? "4" : "");

export function piecesField() {
  const { pieces, flips } = state.tiling;
  const { reply, failure, busy } = need("pieces", "pieces", { pieces, flips, view: true });
  const field = textField({
    value: pieces,
    list: "piece-sets",
    oninput: (/** @type {any} */ event) => alter({ pieces: event.target.value }),
  });
  return [
    h("label", { class: "field" }, words.pieces, field),
    h(
      "datalist",
      { id: "piece-sets" },
      SETS.map((value) => h("option", { value })),
    ),
    h(
      "div",
      {
        class: "pieces",
        role: "group",
        "aria-label": words.understood,
        "aria-busy": Boolean(busy),
        keep: busy,
        tabindex: 0,
      },
      reply?.pieces.map(drawn),
      reply && reply.count > reply.pieces.length && note(words.more(reply.count - reply.pieces.length)),
      failure?.message && warning(told(failure.message)),
    ),
    note(words.piecesHelp),
    h("details", {}, h("summary", {}, words.pickPieces), h("div", { class: "row" }, lettered())),
  ];
}

/** @param {Piece} piece */
function drawn(piece) {
  const { least, most } = piece;
  const name = state.tiling.pieces.includes(`${piece.name}=`) ? piece.name : spelling(piece);
  const copies = least === most ? least > 1 && ` ×${least}` : ` ×${least}–${most ?? "∞"}`;
  return h(
    "figure",
    {},
    shape(piece.rows),
    h("figcaption", {}, h("b", {}, name, copies), " ", words.cells(areaOf(piece))),
  );
}

function lettered() {
  const { reply } = need("lettered", "pieces", { pieces: "tetrominoes,pentominoes" });
  return reply?.pieces.map((piece) => {
    const name = spelling(piece);
    const add = () => alter({ pieces: [state.tiling.pieces.trim(), name].filter(Boolean).join(",") });
    return button([shape(piece.rows), name], add, { class: "piece", "aria-label": words.addNamed(name) });
  });
}
