// What the puzzle view shows before there is a puzzle.

import { h } from "../dom.js";
import { cards, matching } from "../gallery.js";
import { said, words } from "../language.js";
import { form, note, row, textField } from "../parts/controls.js";
import { need } from "../requests.js";
import { open } from "./work.js";

const DAY_MS = 86_400_000;

/** @type {(label: string, fields: string) => import("../dom.js").View} */
function bookmarklet(label, fields) {
  // The address bar of puzz.link keeps the puzzle as it was opened, so its editor is asked for the board.
  const puzzle = "window.ui?.puzzle?.getURL?.()||location.href";
  const page = JSON.stringify(`${location.origin}${location.pathname}#${fields}p=`).replaceAll("%", "%25");
  const href = `javascript:void open(${page}+encodeURIComponent(${puzzle}),'cspuz')`;
  return h(
    "a",
    { class: "button", href, onclick: (/** @type {Event} */ event) => event.preventDefault() },
    label,
  );
}

/** @param {import("../replies.js").Genre[]} genres */
function newBoard(genres) {
  const start = (/** @type {Record<string, string>} */ { genre }) =>
    open({ mode: "draw", rules: "", genre: matching(genres, genre)[0]?.genre ?? genre.trim() });
  return form(
    { class: "source" },
    start,
    textField({
      name: "genre",
      list: "genres",
      required: true,
      placeholder: words.genreExample,
      "aria-label": words.genre,
    }),
    h(
      "datalist",
      { id: "genres" },
      matching(genres, "").map((genre) => h("option", { value: said(genre, "name") })),
    ),
    h("button", {}, words.cardLinks.draw),
  );
}

export function welcome() {
  /** @type {(mode: "check" | "draw" | "play", ...more: import("../dom.js").Children) => import("../dom.js").View} */
  const card = (mode, ...more) =>
    h("div", { class: "card stack" }, h("h2", {}, words.modes[mode]), h("p", {}, words.modeHelp[mode]), more);
  const genres = need("genres", "genres", {}).reply ?? [];
  const today = Math.floor(Date.now() / DAY_MS);
  const some = genres.length
    ? [0, 1, 2].map((third) => genres[(today + Math.floor((third * genres.length) / 3)) % genres.length])
    : [];
  return [
    h(
      "div",
      { class: "welcome" },
      card(
        "check",
        note(words.bookmarkletHelp),
        row(
          bookmarklet(`cspuz: ${words.modes.check}`, ""),
          bookmarklet(`cspuz: ${words.hint}`, "mode=hint&"),
        ),
      ),
      card("draw", newBoard(genres)),
      card("play", row(h("a", { class: "button", href: "#view=gallery" }, words.tryExample))),
    ),
    some.length > 0 && h("h2", { class: "today" }, words.today),
    cards(some),
  ];
}
