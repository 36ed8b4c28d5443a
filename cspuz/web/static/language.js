// English or Japanese.

import { remember, setting } from "./settings.js";
import english from "./words/english.js";
import japanese from "./words/japanese.js";

export let inJapanese = (setting("language") ?? navigator.language).startsWith("ja");
export let words = inJapanese ? japanese : english;

export function switchLanguage() {
  inJapanese = !inJapanese;
  words = inJapanese ? japanese : english;
  remember("language", inJapanese ? "ja" : "en");
}

export function translatePage() {
  document.documentElement.lang = inJapanese ? "ja" : "en";
  document.getElementById("language").lang = inJapanese ? "en" : "ja";
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = words[node.dataset.say];
}

export const nameOf = (genre) => (inJapanese ? genre.name_ja : genre.name);
export const rulesOf = (genre) => (inJapanese ? genre.rules_ja : genre.rules);
export const textOf = (rule) => (inJapanese ? rule.text_ja : rule.text);
