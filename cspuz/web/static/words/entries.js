// Phrases for clues or marks.

/** @import { Entry } from "../replies.js" */

/**
 * One phrase for all the entries that have the same `what`.
 * @type {(entries: Entry[], what: "what" | "what_ja", at: "at" | "at_ja", phrase: (name: string, places: string[]) => string) => string[]}
 */
export function grouped(entries, what, at, phrase) {
  /** @type {Map<string, string[]>} */
  const places = new Map();
  for (const entry of entries) places.set(entry[what], [...(places.get(entry[what]) ?? []), entry[at]]);
  return [...places].map(([name, all]) => phrase(name, all));
}
