// The board's keys.

import { between, DIRECTIONS, isLine, stopsOf, towards } from "./geometry.js";
import {
  cursorOf,
  isTyped,
  join,
  moveTo,
  otherStep,
  pointing,
  press,
  takeUp,
  toolInHand,
  tools,
  use,
} from "./hand.js";

/** @import { Point, Tool } from "../replies.js" */

/** @type {Record<string, string>} */
const SIGNS = { "*": "×", "/": "÷" };

/** @param {KeyboardEvent} event */
export function onBoardKey(event) {
  const tool = toolInHand();
  if (tool && !event.altKey && act(tool, event)) event.preventDefault();
}

/** Whether the key was ours. @type {(tool: Tool, event: KeyboardEvent) => boolean} */
function act(tool, event) {
  const key = event.key.normalize("NFKC");
  const cursor = cursorOf(tool);
  const withControl = event.ctrlKey || event.metaKey;
  const direction = key.replace("Arrow", "").toLowerCase();
  if (cursor && key.startsWith("Arrow") && (event.shiftKey || !withControl))
    arrow(tool, cursor, direction, event);
  else if (withControl) return false;
  else if (key === "[" || key === "]") {
    const all = tools();
    takeUp(all[(all.indexOf(tool) + (key === "]" ? 1 : all.length - 1)) % all.length]);
  } else if (key === " " || key === "Enter") {
    const what = event.shiftKey ? otherStep() : { step: /** @type {const} */ ("next") };
    if (!isLine(tool)) press(tool, what);
    else if (cursor) join(tool, cursor, what);
  } else if ((key === "Backspace" || key === "Delete") && !isLine(tool)) press(tool, { value: null });
  else if (/^[\w?,+=*/-]$/.test(key)) type(tool, key);
  else return false;
  return true;
}

/** With a line in hand, typing takes up the tool that can be typed with. @type {(tool: Tool, text: string) => void} */
function type(tool, text) {
  const writer = isLine(tool) ? tools().find(isTyped) : tool;
  if (writer && writer !== tool) takeUp(writer);
  const sign = SIGNS[text] ?? text;
  if (writer)
    press(writer, writer.keys.find(({ edit }) => "part" in edit && edit.value === sign)?.edit ?? { text });
}

/** @type {(tool: Tool, cursor: Point, direction: string, event: KeyboardEvent) => void} */
function arrow(tool, cursor, direction, { shiftKey, ctrlKey, metaKey }) {
  const aim = shiftKey && pointing(tool, direction);
  if (aim) return press(tool, aim);
  const next = towards(stopsOf(tool), cursor, DIRECTIONS[direction]);
  if (!next) return;
  moveTo(next);
  const line = shiftKey && isLine(tool) && between(tool, cursor, next);
  if (line) use(tool, [line], ctrlKey || metaKey ? otherStep() : { step: "draw" });
  document.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
