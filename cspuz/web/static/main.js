// After every change: settle the state, then let the address, the view and the requests follow it.

import { addressOf } from "./address.js";
import { h, patch } from "./dom.js";
import { galleryView } from "./gallery.js";
import { leftViews, record, visited } from "./history.js";
import { followLanguage, words } from "./language.js";
import { button } from "./parts/controls.js";
import { listenForPuzzles } from "./puzzle/intake.js";
import { settle } from "./puzzle/settling.js";
import { puzzleTitle, puzzleView } from "./puzzle/view.js";
import { redo, undo } from "./puzzle/work.js";
import { abortAll, gathering, onOutcome, stop } from "./requests.js";
import { onChange, state, update } from "./state.js";
import { remember } from "./storage.js";
import { tilingView } from "./tiling/view.js";

const VIEWS = { puzzle: puzzleView, tiling: tilingView, gallery: galleryView };
const root = /** @type {Element} */ (document.getElementById("page"));

let isFollowing = false;
let isBehind = false;

// Settling changes the state, and so may a field that loses the focus while the page is patched.
function follow(step = false) {
  record(step);
  isBehind = true;
  if (isFollowing) return;
  isFollowing = true;
  try {
    while (isBehind) {
      isBehind = false;
      if (state.view === "puzzle") settle();
      if (!isBehind) draw();
    }
  } finally {
    isFollowing = false;
  }
}

function draw() {
  followLanguage();
  const view = gathering(VIEWS[state.view]);
  const title = state.view === "puzzle" ? puzzleTitle() : words.views[state.view];
  document.title = title ? `${title} · cspuz` : "cspuz";
  patch(root, header(), h("main", { key: "main", tabindex: -1, class: state.dropping && "dropping" }, view));
}

function header() {
  // A view's tab leads back to where it was left.
  const tab = (/** @type {keyof typeof VIEWS} */ view) =>
    h(
      "a",
      { href: addressOf(view, state[view]), "aria-current": view === state.view && "page" },
      words.views[view],
    );
  const switchLanguage = () => {
    remember("localStorage", "language", state.japanese ? "en" : "ja");
    update({ japanese: !state.japanese });
  };
  return h(
    "header",
    {},
    h("a", { class: "brand", href: "#" }, h("img", { src: "static/icon.svg", alt: "" }), "cspuz"),
    h("nav", {}, tab("puzzle"), tab("tiling"), tab("gallery")),
    button(words.otherLanguage, switchLanguage, { class: "quiet", lang: state.japanese ? "en" : "ja" }),
  );
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (event.isComposing) return;
  if (event.key === "Escape") stop();
  const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
  if (state.view !== "puzzle" || isTyping || !(event.ctrlKey || event.metaKey)) return;
  const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (action) event.preventDefault();
  action?.();
}

update(leftViews());
onChange(follow);
onOutcome(follow);
listenForPuzzles();
addEventListener("keydown", shortcut);
addEventListener("pagehide", abortAll);
addEventListener("pageshow", () => follow());
addEventListener("popstate", () => update(visited()));
update(visited());
