// All that the page knows, in one value. The view, the address and the requests follow from it.

import { DEFAULTS } from "./address.js";
import { recall } from "./storage.js";

/** @import { ViewName, Work } from "./address.js" */
/** @import { Board, Point, Target } from "./replies.js" */

/**
 * @typedef {object} Stroke A drag that is under way.
 * @property {Point} from
 * @property {Point} to
 * @property {boolean} other Whether it is made with the right button.
 * @property {boolean} moved
 * @property {Point} [node] Where a line has got to.
 * @property {Target[]} targets
 */

/** What belongs to the open puzzle, and is not worth a place in the address. */
export const AT_REST = {
  /** The last board that came, which stays on show while the next one is on its way. */
  held: /** @type {Board | null} */ (null),
  layer: "",
  cursor: /** @type {Point | null} */ (null),
  /** One end of a line that is being made from two points. */
  anchor: /** @type {Point | null} */ (null),
  stroke: /** @type {Stroke | null} */ (null),
  /** The keys typed at the cursor so far, and when. */
  typed: { text: "", time: 0 },
  /** A dropped file that may be an answer, or null if it could not be read. */
  file: /** @type {string | null} */ (""),
  revealed: false,
  zoomed: false,
  picking: false,
  penpa: false,
  copied: "",
};

const initial = {
  view: /** @type {ViewName} */ ("puzzle"),
  ...DEFAULTS,
  /** For Undo and Redo. */
  past: /** @type {Partial<Work>[]} */ ([]),
  future: /** @type {Partial<Work>[]} */ ([]),
  desk: AT_REST,
  /** The genres whose cards have come into sight, the latest first. */
  sighted: /** @type {string[]} */ ([]),
  /** The cell of the tiling board that takes the focus. */
  focused: 0,
  dropping: false,
  japanese: (recall("localStorage", "language") ?? navigator.language).startsWith("ja"),
  hide: recall("localStorage", "hide") === "true",
};

/** @typedef {typeof initial} State */

/** @type {Readonly<State>} */
export let state = initial;

/** @type {(step: boolean) => void} */
let follow = () => {};

/** @param {typeof follow} listener */
export function onChange(listener) {
  follow = listener;
}

/** With `step`, the browser's Back returns to the state before. @type {(changes: Partial<State>, step?: boolean) => void} */
export function update(changes, step = false) {
  state = { ...state, ...changes };
  follow(step);
}

/** @type {<Part extends ViewName | "desk">(part: Part, changes: Partial<State[Part]>, step?: boolean) => void} */
export function change(part, changes, step = false) {
  update({ [part]: { ...state[part], ...changes } }, step);
}
