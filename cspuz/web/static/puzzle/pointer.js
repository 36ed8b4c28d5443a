// Taps and drags on the board, by mouse, pen or finger.

import { change, state } from "../state.js";
import { between, directionOf, distance, isLine, isSame, nearest, stopsOf } from "./geometry.js";
import {
  cursorOf,
  isTyped,
  join,
  moveTo,
  otherStep,
  pointing,
  takeUp,
  toolInHand,
  tools,
  use,
} from "./hand.js";

/** @import { Point, Tool } from "../replies.js" */
/** @import { Stroke } from "../state.js" */

const LEAST_DRAG = 0.35;
const TRACING_STEP = 0.15;
const HALF_CELL = 0.5;
const REACH = 0.75;
// A long line may pass close by other points.
const SPAN_REACH = 0.3;
// A tap goes through this many values. With more, the first tap only moves the cursor.
const MOST_CYCLED = 5;

/** @param {PointerEvent} event @returns {Point} */
function pointOf(event) {
  const matrix = /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  return [x, y];
}

/** A number cannot be dragged, so while it is in hand a drag draws the genre's lines. */
export function dragTool() {
  const tool = toolInHand();
  return tool && isTyped(tool) && !pointing(tool, "up") ? tools().find(isLine) : tool;
}

/** @param {Tool} tool */
const isAimed = (tool) => !isLine(tool) && ["up", "left"].some((direction) => pointing(tool, direction));

/** @type {(stroke: Stroke, tool: Tool, point: Point) => Stroke} */
function reaching(stroke, tool, point) {
  const { node, targets } = stroke;
  if (!isLine(tool)) {
    const target = nearest(tool.targets, point, REACH);
    return target && !targets.includes(target) ? { ...stroke, targets: [...targets, target] } : stroke;
  }
  const next = nearest(stopsOf(tool), point, tool.kind === "span" && node ? SPAN_REACH : REACH)?.point;
  if (!next || (node && isSame(node, next))) return stroke;
  const target = node && between(tool, node, next);
  if (!target) return tool.kind === "span" && node ? stroke : { ...stroke, node: next };
  // Going back takes the last piece off again.
  return {
    ...stroke,
    node: next,
    targets: target === targets.at(-1) ? targets.slice(0, -1) : [...targets, target],
  };
}

/** A quick hand reports few points, so those between are filled in. @type {(stroke: Stroke, to: Point) => Stroke} */
function extended(stroke, to) {
  const [tool, last] = [dragTool(), stroke.to];
  const steps = Math.ceil(distance(last, to) / TRACING_STEP) || 1;
  let longer = { ...stroke, to, moved: stroke.moved || distance(stroke.from, to) > LEAST_DRAG };
  for (let step = 0; tool && !isAimed(tool) && step <= steps; step++) {
    const share = step / steps;
    longer = reaching(longer, tool, [
      last[0] + share * (to[0] - last[0]),
      last[1] + share * (to[1] - last[1]),
    ]);
  }
  return longer;
}

/** @param {Stroke} stroke */
function drag({ from, to, other, targets }) {
  const tool = dragTool();
  if (!tool) return;
  const [aim, start] = [
    isAimed(tool) && pointing(tool, directionOf(from, to)),
    nearest(tool.targets, from, REACH),
  ];
  if (aim && start) {
    moveTo(start.point);
    use(tool, [start], aim);
  } else use(tool, targets, other ? otherStep() : { step: "draw" });
}

/** A tap where the tool in hand has no place is meant for one that has. @param {Point} point */
function tapTool(point) {
  const held = toolInHand();
  if (!held) return held;
  const away = (/** @type {Tool} */ tool) =>
    distance(nearest(tool.targets, point)?.point ?? [Infinity, 0], point);
  if (!isLine(held) && away(held) <= HALF_CELL) return held;
  const reach = Math.min(away(held), isLine(held) ? LEAST_DRAG : REACH);
  const others = tools().filter((tool) => !isLine(tool) && away(tool) < reach);
  return others.find(isTyped) ?? others[0] ?? held;
}

/** @param {Stroke} stroke */
function tap({ from, other }) {
  const tool = tapTool(from);
  const what = other ? otherStep() : { step: /** @type {const} */ ("next") };
  if (tool?.kind === "span") {
    const stop = nearest(stopsOf(tool), from, REACH);
    return stop && join(tool, stop.point, what);
  }
  const target = tool && nearest(tool.targets, from, REACH);
  if (!tool || !target) return;
  const isCycled = isLine(tool) || (!isTyped(tool) && tool.keys.length <= MOST_CYCLED);
  const wasChosen =
    state.desk.cursor && tool === toolInHand() && isSame(cursorOf(tool) ?? from, target.point);
  if (!isCycled) takeUp(tool);
  moveTo(target.point);
  if (isCycled || wasChosen || other) use(tool, [target], what);
}

export const pointerHandlers = {
  /** @param {PointerEvent} event */
  onpointerdown(event) {
    // A second finger means to zoom or scroll.
    if (!event.isPrimary || event.button === 1) return change("desk", { stroke: null });
    const from = pointOf(event);
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    change("desk", { stroke: { from, to: from, other: event.button === 2, moved: false, targets: [] } });
  },
  /** @param {PointerEvent} event */
  onpointermove(event) {
    const { stroke } = state.desk;
    if (stroke && event.isPrimary) change("desk", { stroke: extended(stroke, pointOf(event)) });
  },
  onpointerup() {
    const { stroke } = state.desk;
    if (stroke) (stroke.moved ? drag : tap)(stroke);
    change("desk", { stroke: null });
  },
  onpointercancel: () => change("desk", { stroke: null }),
  oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
};
