// Points on the board, in cells from its top left corner.

/** @import { Box, Point, Target, Tool } from "../replies.js" */

/** @type {Record<string, Point>} */
export const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const SAME = 0.01;
// From the centre of a cell to the edge of a picture.
const MARGIN = 0.95;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point) => boolean} */
export const isSame = (a, b) => distance(a, b) < SAME;

/** @type {<Item extends {point: Point}>(items: Item[], point: Point, within?: number) => Item | undefined} */
export function nearest(items, point, within = Infinity) {
  let best;
  let least = within;
  for (const item of items) {
    const away = distance(item.point, point);
    if (away < least) [best, least] = [item, away];
  }
  return best;
}

/** The closest one that way, where straying to the side counts double. @type {(stops: {point: Point}[], from: Point, way: Point) => Point | undefined} */
export function towards(stops, [x, y], [dx, dy]) {
  const ahead = stops.flatMap(({ point: stop }) => {
    const [along, aside] = [
      (stop[0] - x) * dx + (stop[1] - y) * dy,
      Math.abs((stop[0] - x) * dy - (stop[1] - y) * dx),
    ];
    return along > SAME ? [{ stop, point: /** @type {Point} */ ([along, 2 * aside]) }] : [];
  });
  return nearest(ahead, [0, 0])?.stop;
}

/** @type {(from: Point, to: Point) => string} */
export function directionOf(from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

/** @param {Tool} tool */
export const isLine = (tool) => tool.kind === "line" || tool.kind === "span";

/** @type {WeakMap<Tool, {point: Point}[]>} */
const endsOfLines = new WeakMap();

/** Where the cursor can stand: on a tool's targets, or at the ends of its lines. @param {Tool} tool */
export function stopsOf(tool) {
  if (!isLine(tool)) return tool.targets;
  const ends = () =>
    new Map(tool.targets.flatMap((target) => target.ends ?? []).map((point) => [String(point), { point }]));
  const stops = endsOfLines.get(tool) ?? [...ends().values()];
  endsOfLines.set(tool, stops);
  return stops;
}

/** @type {(tool: Tool, a: Point, b: Point) => Target | undefined} */
export function between(tool, a, b) {
  return tool.targets.find(
    ({ ends }) => ends?.some((end) => isSame(end, a)) && ends.some((end) => isSame(end, b)),
  );
}

/** The picture's box, grown to hold every target, so that a first clue outside the board moves nothing. @type {(box: Box, tools: Tool[]) => Box} */
export function frameOf([left, top, width, height], tools) {
  let [x0, y0, x1, y1] = [left, top, left + width, top + height];
  for (const { point } of tools.flatMap((tool) => tool.targets)) {
    const [x, y] = point;
    if (x < left || y < top || x > left + width || y > top + height) {
      [x0, y0] = [Math.min(x0, x - MARGIN), Math.min(y0, y - MARGIN)];
      [x1, y1] = [Math.max(x1, x + MARGIN), Math.max(y1, y + MARGIN)];
    }
  }
  return [x0, y0, x1 - x0, y1 - y0];
}
