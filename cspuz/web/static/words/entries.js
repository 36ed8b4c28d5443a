// Phrases for clues or marks, with those that `what` calls the same in one phrase.

export function grouped(entries, what, phrase, where = (entry) => entry.at) {
  const places = new Map();
  for (const entry of entries) places.set(what(entry), [...(places.get(what(entry)) ?? []), where(entry)]);
  return [...places].map(([name, all]) => phrase(name, all));
}
