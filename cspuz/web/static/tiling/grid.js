// The board that is drawn by clicking, dragging or keys.

import { h } from "../dom.js";
import { words } from "../language.js";
import { button, note, numberField, row } from "../parts/controls.js";
import { change, state, update } from "../state.js";

const LONGEST_SIDE = 30;

/** What the mouse paints while its button is down. @type {boolean | null} */
let ink = null;
let byMouse = false;
addEventListener("pointerup", () => {
  ink = null;
});

/** Whether each position is a cell. */
export function cells() {
  const rows = state.tiling.board.split("/").slice(0, LONGEST_SIDE);
  const width = Math.min(LONGEST_SIDE, Math.max(1, ...rows.map((each) => each.length)));
  return rows.map((each) => Array.from({ length: width }, (_, x) => each[x] === "o"));
}

/** A result must not stay on show beside a board or pieces that it is not about. @param {Partial<typeof state.tiling>} changes */
export function alter(changes) {
  change("tiling", { ...changes, do: "", at: 0 }, Boolean(state.tiling.do));
}

/** @type {(width: number, height: number, isCell: (y: number, x: number) => boolean) => void} */
function redraw(width, height, isCell) {
  const line = (/** @type {number} */ y) =>
    Array.from({ length: width }, (_, x) => (isCell(y, x) ? "o" : ".")).join("");
  alter({ board: Array.from({ length: height }, (_, y) => line(y)).join("/") });
}

export function grid() {
  const drawn = cells();
  const [width, height] = [drawn[0].length, drawn.length];
  const kept = (/** @type {number} */ y, /** @type {number} */ x) => drawn[y]?.[x] ?? true;
  const focused = Math.min(state.focused, width * height - 1);

  /** @type {(on: boolean, index: number) => import("../dom.js").View} */
  function cell(on, index) {
    const set = (/** @type {boolean} */ to) =>
      redraw(width, height, (y, x) => (y * width + x === index ? to : kept(y, x)));
    return h("button", {
      type: "button",
      "aria-label": `R${Math.floor(index / width) + 1}C${(index % width) + 1}`,
      "aria-pressed": on,
      tabindex: index === focused ? 0 : -1,
      // A mouse paints as it drags. A finger only taps, so that it can still scroll.
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        byMouse = event.pointerType === "mouse";
        if (!byMouse || event.button !== 0) return;
        ink = !on;
        set(ink);
      },
      onpointerenter: (/** @type {PointerEvent} */ event) => void (ink === !on && event.buttons && set(!on)),
      onclick: (/** @type {MouseEvent} */ event) => void ((!byMouse || !event.detail) && set(!on)),
      onfocus: () => update({ focused: index }),
      onkeydown: (/** @type {any} */ event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[String(event.key)];
        if (!step) return;
        event.preventDefault();
        event.target.parentElement.children[index + step]?.focus();
      },
    });
  }

  return [
    row(
      numberField(words.width, width, LONGEST_SIDE, (to) => redraw(to, height, kept)),
      numberField(words.height, height, LONGEST_SIDE, (to) => redraw(width, to, kept)),
      button(words.fill, () => redraw(width, height, () => true)),
      button(words.clear, () => redraw(width, height, () => false)),
    ),
    h(
      "div",
      { class: "scroller" },
      h(
        "div",
        { class: "cells", role: "group", "aria-label": words.gridHelp, style: `--columns: ${width}` },
        drawn.flat().map(cell),
      ),
    ),
    note(
      h("strong", { class: "area" }, words.cells(drawn.flat().filter(Boolean).length)),
      " ",
      words.gridHelp,
    ),
  ];
}
