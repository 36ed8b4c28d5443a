// A polyomino, drawn from its rows of "#" and ".".

import { h } from "../dom.js";

const CELL_PIXELS = 10;
const MOST_PIXELS = 60;

/** @param {string[]} rows */
export function shape(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const scale = Math.min(CELL_PIXELS, MOST_PIXELS / Math.max(width, height));
  const cells = rows.flatMap((row, y) =>
    [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return h(
    "svg",
    {
      class: "shape",
      viewBox: `0 0 ${width} ${height}`,
      width: width * scale,
      height: height * scale,
      "aria-hidden": true,
    },
    h("path", { d: cells.join("") }),
  );
}
