// Clues, marks and changes in Japanese, from the words that the solver sends with each.

import { grouped } from "./entries.js";

/** @import { Entry, Fix } from "../replies.js" */

/** @type {(entries: Entry[], phrase: (name: string, places: string) => string) => string[]} */
const phrases = (entries, phrase) =>
  grouped(entries, "what_ja", "at_ja", (name, places) => phrase(name, places.join("・")));

/** @param {Entry[]} all */
export const entries = (all) => phrases(all, (name, places) => `${places}：${name}`).join("、");

/** @param {Fix} fix */
export function change({ removed, added }) {
  if (removed.length === 1 && added.length === 1 && removed[0].at === added[0].at) {
    return `${added[0].at_ja}の${removed[0].what_ja}を${added[0].what_ja}に変える`;
  }
  return [
    ...phrases(removed, (name, places) => `${places}の${name}を消す`),
    ...phrases(added, (name, places) => `${places}に${name}を置く`),
  ].join("／");
}
