// The way through a list of results, which is fetched in ever longer parts.

import { h } from "../dom.js";
import { words } from "../language.js";
import { known, need } from "../requests.js";
import { iconButton } from "./controls.js";

/** @import { Picture } from "../replies.js" */
/** @import { Outcome } from "../requests.js" */

const LIMITS = [1, 10, 100, 500];

/** @type {(label: string, at: number, hasNext: boolean, go: (at: number) => void) => import("../dom.js").View} */
export function stepper(label, at, hasNext, go) {
  const back = at > 0 && (() => go(at - 1));
  const on = hasNext && (() => go(at + 1));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: back, ArrowRight: on }[event.key];
    if (step && !event.altKey && !event.metaKey) step();
  };
  return h(
    "div",
    { class: "stepper", onkeydown },
    iconButton("‹", words.previous, back),
    h("span", { class: "position" }, label),
    iconButton("›", words.next, on),
  );
}

/**
 * Asks for enough results to reach the place `wanted`. Until those come, the longest list at hand is shown.
 * @template {"solve" | "tile" | "divide"} Command
 * @param {Command} command
 * @param {object} fields
 * @param {number} wanted
 * @param {Picture[]} [first] Results that are known already, of which there may be more.
 */
export function listing(command, fields, wanted, first = []) {
  const limit = LIMITS.find((each) => each > wanted) ?? Math.max(...LIMITS);
  /** @type {Outcome<import("../replies.js").Replies[Command]>} */
  const outcome = wanted < first.length ? {} : need("list", command, { ...fields, limit });
  let [boards, isAll, canGrow] = [first, false, true];
  for (const each of LIMITS) {
    const reply = known(command, { ...fields, limit: each });
    if (!reply || reply.view.boards.length < boards.length) continue;
    boards = [...first, ...reply.view.boards.slice(first.length)];
    isAll = reply.complete && boards.length < each;
    canGrow = boards.length === each && each < Math.max(...LIMITS);
  }
  const at = Math.max(0, Math.min(wanted, boards.length - 1));
  const label = `${at + 1} / ${boards.length}${isAll ? "" : "+"}`;
  return { outcome, picture: boards.at(at), at, label, hasNext: at < boards.length - 1 || canGrow };
}
