// The tool in hand, the cursor, and the edits that pointer and keys make with them.

import { AT_REST, change, state } from "../state.js";
import { between, isLine, isSame, nearest, stopsOf } from "./geometry.js";
import { edit } from "./work.js";

/** @import { Edit, Point, Target, Tool } from "../replies.js" */

// After this pause a digit starts a new number.
const TYPING_PAUSE_MS = 1200;

export const side = () => (state.puzzle.mode === "play" ? "mark" : "clue");

/** Those that work on the board itself. */
export function tools() {
  if (state.puzzle.mode === "check") return [];
  return (
    state.desk.held?.tools[side()].filter((tool) => tool.kind !== "items" && tool.kind !== "count") ?? []
  );
}

/** @param {Tool} tool */
export const isTyped = (tool) => ["number", "compound", "list"].includes(tool.kind);

/** At first, the one with which most of the others can be reached too. @returns {Tool | undefined} */
export function toolInHand() {
  const all = tools();
  const usual =
    side() === "mark" ? all.find(isLine) : all.find((tool) => isTyped(tool) && tool.targets.length);
  return all.find((tool) => tool.layer === state.desk.layer) ?? usual ?? all[0];
}

/** @param {Tool} tool */
export function takeUp(tool) {
  change("desk", { layer: tool.layer, anchor: null, typed: AT_REST.typed });
}

/** @param {Tool} tool */
export const cursorOf = (tool) => nearest(stopsOf(tool), state.desk.cursor ?? [0.4, 0.4])?.point;

/** @param {Point} cursor */
export function moveTo(cursor) {
  change("desk", { cursor, typed: AT_REST.typed });
}

/** @type {(tool: Tool, targets: Target[], what: Edit) => void} */
export function use(tool, targets, what) {
  if (targets.length) edit({ [side()]: tool.layer, at: targets.map((target) => target.at), ...what });
}

/** What the right button and Shift do: a player notes a blank, and a setter goes back through the values. @returns {Edit} */
export const otherStep = () => ({ step: side() === "mark" ? "blank" : "previous" });

/** A key of the keypad or the keyboard, at the cursor. @type {(tool: Tool, what: Edit) => void} */
export function press(tool, what) {
  const cursor = cursorOf(tool);
  const target = cursor && nearest(tool.targets, cursor);
  if (!target) return;
  const { text, time } = state.desk.typed;
  const goesOn = tool.kind === "list" || text.endsWith(",") || Date.now() - time < TYPING_PAUSE_MS;
  const typed = what.text ? ((goesOn ? text : "") + what.text).slice(-100) : "";
  change("desk", { cursor, typed: { text: typed, time: Date.now() } });
  if (what.text !== ",") use(tool, [target], typed ? { text: typed } : what);
}

/** The edit that makes a value point that way, if the tool has one. @type {(tool: Tool, direction: string) => Edit | undefined} */
export const pointing = (tool, direction) => tool.keys.find((key) => key.edit.value === direction)?.edit;

/** The first point is kept, and the second makes the line. @type {(tool: Tool, point: Point, what: Edit) => void} */
export function join(tool, point, what) {
  const { anchor } = state.desk;
  const target = anchor && !isSame(anchor, point) && between(tool, anchor, point);
  change("desk", { cursor: point, anchor: anchor ? null : point });
  if (target) use(tool, [target], what);
}
