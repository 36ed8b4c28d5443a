// English or Japanese.

import { state } from "./state.js";
import english from "./words/english.js";
import japanese from "./words/japanese.js";

export let words = english;

export function followLanguage() {
  words = state.japanese ? japanese : english;
  document.documentElement.lang = state.japanese ? "ja" : "en";
}

/** A reply's field, or in Japanese its twin. @type {<Item, Name extends keyof Item & string>(item: Item, name: Name) => Item[Name]} */
export function said(item, name) {
  return (state.japanese && /** @type {any} */ (item)[`${name}_ja`]) || item[name];
}
