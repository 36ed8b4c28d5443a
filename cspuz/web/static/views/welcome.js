// What the puzzle view shows before there is a puzzle.

import { element, list, note } from "../dom.js";
import { words } from "../language.js";

function bookmarklet(label, fields) {
  // The address bar of puzz.link keeps the puzzle as it was opened, so its editor is asked for the board.
  const puzzle = "window.ui?.puzzle?.getURL?.()||location.href";
  const href = `javascript:void open('${location.origin}/#${fields}p='+encodeURIComponent(${puzzle}),'cspuz')`;
  return element("a", { class: "button", href, click: (event) => event.preventDefault() }, label);
}

export function welcome() {
  const modes = Object.entries(words.modeHelp).map(([mode, help]) => [
    element("b", {}, words[mode]),
    words.colon,
    help,
  ]);
  return element(
    "div",
    { class: "welcome stack" },
    list("ul", modes),
    element("p", {}, element("a", { href: "#view=gallery" }, words.tryExample)),
    element("h2", {}, words.bookmarklets),
    note(words.bookmarkletHelp),
    element(
      "div",
      { class: "row" },
      bookmarklet(`cspuz: ${words.check}`, ""),
      bookmarklet(`cspuz: ${words.hint}`, "mode=hint&"),
    ),
  );
}
