// The board: the solver's picture, and over it the cursor and the edits that are on their way.

import { h } from "../dom.js";
import { said, words } from "../language.js";
import { state } from "../state.js";
import { distance, frameOf, isLine } from "./geometry.js";
import { cursorOf, toolInHand, tools } from "./hand.js";
import { onBoardKey } from "./keyboard.js";
import { dragTool, pointerHandlers } from "./pointer.js";
import { pendingEdits } from "./work.js";

/** @import { View } from "../dom.js" */
/** @import { Report } from "../parts/status.js" */
/** @import { Board, Picture, Point, Target, Tool } from "../replies.js" */

/** @type {(board: Board, report: Report) => View} */
export function stage(board, { picture, busy }) {
  const tool = toolInHand();
  const frame = frameOf(board.puzzle.box, tools());
  const cursor = tool && cursorOf(tool);
  const { anchor, stroke, zoomed } = state.desk;
  const name = said(board.genre, "name");
  const isPlay = state.puzzle.mode === "play";
  const use = tool
    ? {
        role: "application",
        tabindex: 0,
        "aria-describedby": "key-help",
        onkeydown: onBoardKey,
        ...pointerHandlers,
      }
    : { role: "img" };
  return h(
    "div",
    { key: "stage", class: `scroller stage ${zoomed ? "zoomed" : ""}` },
    h(
      "svg",
      {
        class: "board paper",
        viewBox: frame.join(" "),
        style: `--columns: ${frame[2]}; --ratio: ${frame[2] / frame[3]}`,
        "aria-label": words.boardOf(name),
        ...use,
      },
      h("g", { class: "clues" }, placed((isPlay && board.marked) || board.puzzle)),
      // A result that no longer holds fades, so that a quick successor does not flicker.
      h(
        "g",
        {
          key: `result ${board.size} ${isPlay}`,
          class: picture ? "result" : "result stale",
          keep: busy && !picture,
        },
        picture && placed(picture),
      ),
      h(
        "g",
        { class: "overlay" },
        tool && !isLine(tool) && slots(tool, board),
        pendingEdits().map(({ clue, mark, at }) => {
          const used = tools().find(({ layer }) => layer === (clue ?? mark));
          const keys = new Set([at].flat().map((each) => JSON.stringify(each)));
          return used?.targets.filter((target) => keys.has(JSON.stringify(target.at))).map(ghost);
        }),
        stroke?.moved && dragTool() && stroke.targets.map(ghost),
        anchor && h("circle", { class: "anchor", cx: anchor[0], cy: anchor[1], r: 0.2 }),
        tool && cursor && cursorMark(tool, cursor),
      ),
    ),
    cursor &&
      h(
        "p",
        { class: "unseen", "aria-live": "polite" },
        `R${Math.floor(cursor[1]) + 1}C${Math.floor(cursor[0]) + 1}`,
      ),
  );
}

/** @param {Picture} picture */
function placed({ svg, box: [x, y, width, height], undecided }) {
  return [
    h("svg", { x, y, width, height, picture: svg }),
    undecided && h("path", { class: "undecided", d: undecided.map((outline) => `M${outline}z`).join("") }),
  ];
}

/** Shows where clues can stand outside the board. @type {(tool: Tool, board: Board) => import("../dom.js").Child} */
function slots(tool, { size: [height, width], shifts }) {
  const outside = tool.targets.filter(({ point: [x, y] }) => x < 0 || y < 0 || x > width || y > height);
  return shifts && outside.map(({ point }) => square("slot", point, 0.84));
}

/** @param {Target} target */
function ghost({ point, ends }) {
  return ends ? h("path", { class: "ghost", d: `M${ends[0]}L${ends[1]}` }) : square("ghost", point, 0.6);
}

/** @type {(tool: Tool, point: Point) => View} */
function cursorMark(tool, point) {
  if (isLine(tool)) return h("circle", { class: "cursor shy", cx: point[0], cy: point[1], r: 0.28 });
  // Without a keypad, only the keyboard has a use for the cursor.
  const isShy = tool.kind === "symbol" && (tool.keys.length < 2 || !state.desk.cursor);
  const isCrowded = tool.targets.some((other) => other.point !== point && distance(other.point, point) < 0.8);
  return square(isShy ? "cursor shy" : "cursor", point, isCrowded ? 0.46 : 0.88);
}

/** @type {(name: string, centre: Point, side: number) => View} */
function square(name, [x, y], side) {
  return h("rect", { class: name, x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 0.08 });
}
