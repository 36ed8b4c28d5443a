// Clues, marks and changes in Japanese, from the words that the server sends with each.

import { grouped } from "./entries.js";

const what = (entry) => entry.what_ja;
const where = (entry) => entry.at_ja;

const phrases = (entries, phrase) =>
  grouped(entries, what, (name, places) => phrase(name, places.join("・")), where);

export const entries = (all) => phrases(all, (name, places) => `${places}：${name}`).join("、");

export function change({ removed, added }) {
  if (removed.length === 1 && added.length === 1 && removed[0].at === added[0].at) {
    return `${where(added[0])}の${what(removed[0])}を${what(added[0])}に変える`;
  }
  return [
    ...phrases(removed, (name, places) => `${places}の${name}を消す`),
    ...phrases(added, (name, places) => `${places}に${name}を置く`),
  ].join("／");
}
