// Every genre, with its rules and its example.

import { addressOf } from "../address.js";
import { element, list, note } from "../dom.js";
import { inJapanese, nameOf, rulesOf, words } from "../language.js";
import { Panel } from "../panel.js";
import { picture } from "../pictures.js";

const filter = document.getElementById("filter");
let genres = null;

export const panel = new Panel(document.getElementById("gallery"));
export const redraw = () => panel.redraw();

export async function open() {
  genres ??= await panel.ask("genres", {});
  if (genres) panel.show(describe);
}

// Case, width, spaces and the difference between hiragana and katakana do not count.
function plain(text) {
  const katakana = (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60);
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s-]/g, "")
    .replace(/[ぁ-ゖ]/g, katakana);
}

function describe() {
  const wanted = plain(filter.value);
  const matches = genres.filter((genre) =>
    [genre.name, genre.name_ja, ...genre.aliases].some((name) => plain(name).includes(wanted)),
  );
  matches.sort((a, b) => nameOf(a).localeCompare(nameOf(b), document.documentElement.lang));
  return { detail: words.genres(matches.length), body: matches.map(card) };
}

function card(genre) {
  const link = (label, fields) =>
    element("a", { class: "button", href: addressOf({ ...fields, p: genre.example }) }, label);
  return element(
    "article",
    { class: "card stack" },
    element(
      "div",
      {},
      element("h2", {}, nameOf(genre)),
      genre.name !== genre.name_ja && note(inJapanese ? genre.name : genre.name_ja),
    ),
    picture(genre.view.puzzle.svg, words.example(nameOf(genre))),
    list("ol", rulesOf(genre)),
    element("div", { class: "row" }, link(words.solveExample), link(words.hint, { mode: "hint" })),
  );
}

filter.addEventListener("input", redraw);
