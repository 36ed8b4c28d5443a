// Keeps the browser's address and history in step with the state.

import { addressOf, readAddress } from "./address.js";
import { AT_REST, state } from "./state.js";
import { recall, remember } from "./storage.js";

/** @import { State } from "./state.js" */

const LONGEST_ADDRESS = 500_000;
const RETRY_MS = 1000;

let written = "";
let retry = 0;

/** Each view where it was left in this tab. @returns {Partial<State>} */
export function leftViews() {
  const views = ["puzzle", "tiling", "gallery"].flatMap((view) => recall("sessionStorage", view) ?? []);
  return Object.fromEntries(views.map(readAddress).map(({ view, fields }) => [view, fields]));
}

/** What the browser's current entry says. @returns {Partial<State>} */
export function visited() {
  // A puzz.link address with its host swapped for ours.
  if (location.search.includes("/")) {
    const folder = location.pathname.replace(/\/p$/, "/");
    history.replaceState(null, "", folder + addressOf("puzzle", { p: location.search.slice(1) }));
  }
  const { address = location.hash, past, future } = history.state ?? {};
  const { view, fields } = readAddress(address);
  written = "";
  if (view !== "puzzle" || addressOf(view, fields) === addressOf(view, state.puzzle)) {
    return { view, [view]: fields, ...(past && view === "puzzle" && { past, future }) };
  }
  return { view, puzzle: fields, past: past ?? [], future: future ?? [], desk: AT_REST };
}

/** @param {boolean} step Whether it gets an entry of its own. */
export function record(step) {
  const { view, past, future } = state;
  const address = addressOf(view, state[view]);
  if (address === written) return;
  clearTimeout(retry);
  // Browsers refuse an address as long as a very large file.
  const isLong = address.length > LONGEST_ADDRESS;
  const entry = { past, future, ...(isLong && { address }) };
  try {
    history[step ? "pushState" : "replaceState"](entry, "", isLong ? "#large" : address);
    written = address;
  } catch {
    // Safari allows only so many changes in a few seconds.
    retry = setTimeout(record, RETRY_MS, step);
  }
  remember("sessionStorage", view, address);
}
