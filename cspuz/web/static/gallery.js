// Every genre, with its rules and its example.

import { addressOf } from "./address.js";
import { h } from "./dom.js";
import { said, words } from "./language.js";
import { list, note, textField } from "./parts/controls.js";
import { statusLine, unanswered } from "./parts/status.js";
import { known, need } from "./requests.js";
import { change, state, update } from "./state.js";

/** @import { Genre } from "./replies.js" */

const MOST_SIGHTED = 40;

const lookout = new IntersectionObserver(
  (entries) => {
    const names = entries.flatMap(
      ({ isIntersecting, target }) => (isIntersecting && target.getAttribute("data-genre")) || [],
    );
    if (names.length) update({ sighted: [...new Set([...names, ...state.sighted])].slice(0, MOST_SIGHTED) });
    for (const { target } of entries) if (!target.isConnected) lookout.unobserve(target);
  },
  { rootMargin: "300px" },
);

/** Case, width, spaces and the difference between hiragana and katakana do not count. @param {string} text */
function plain(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

/** The genres that have the word in one of their names: first those that are called just that. @type {(genres: Genre[], word: string) => Genre[]} */
export function matching(genres, word) {
  const wanted = plain(word);
  const names = (/** @type {Genre} */ genre) => [genre.name, genre.name_ja, ...genre.aliases].map(plain);
  const { compare } = new Intl.Collator(document.documentElement.lang);
  const found = genres.filter((genre) => names(genre).some((name) => name.includes(wanted)));
  found.sort((a, b) => compare(said(a, "name"), said(b, "name")));
  return [...new Set([...found.filter((genre) => names(genre).includes(wanted)), ...found])];
}

/** @param {string} name */
const pictureFields = (name) => ({ name, view: true });

export function galleryView() {
  const listed = need("genres", "genres", {});
  const genres = matching(listed.reply ?? [], state.gallery.find);

  const report = listed.reply ? { detail: words.genres(genres.length) } : unanswered(listed);
  return h(
    "section",
    { key: "gallery" },
    h("h1", { class: "unseen" }, words.views.gallery),
    textField({
      type: "search",
      value: state.gallery.find,
      placeholder: words.filter,
      "aria-label": words.filter,
      oninput: (/** @type {any} */ event) => change("gallery", { find: event.target.value }),
    }),
    statusLine(report),
    "body" in report && report.body,
    cards(genres),
  );
}

/** Their pictures are fetched one at a time, as they come into sight. @param {Genre[]} genres */
export function cards(genres) {
  const next = state.sighted.find((name) => !known("genres", pictureFields(name)));
  if (next) need("picture", "genres", pictureFields(next));
  return h("div", { class: "cards" }, genres.map(card));
}

/** @param {Genre} genre */
function card(genre) {
  const name = said(genre, "name");
  const link = (/** @type {"check" | "draw" | "play"} */ mode, fields = {}) =>
    h("a", { class: "button", href: addressOf("puzzle", { mode, ...fields }) }, words.cardLinks[mode]);
  return h(
    "article",
    { key: genre.genre, class: "card stack" },
    h(
      "div",
      {},
      h("h2", {}, name),
      note(genre.name === genre.name_ja ? "\u00a0" : state.japanese ? genre.name : genre.name_ja),
    ),
    h("div", {
      class: "example paper",
      role: "img",
      "aria-label": words.example(name),
      "data-genre": genre.genre,
      picture: known("genres", pictureFields(genre.genre))?.[0].view?.puzzle.svg,
      onmount: (/** @type {Element} */ node) => lookout.observe(node),
    }),
    list("ol", said(genre, "rules")),
    h(
      "div",
      { class: "row" },
      link("play", { p: genre.example }),
      link("check", { p: genre.example }),
      link("draw", { genre: genre.genre }),
    ),
  );
}
