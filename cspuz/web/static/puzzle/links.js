// Ways to take the board along.

import { h } from "../dom.js";
import { words } from "../language.js";
import { button } from "../parts/controls.js";
import { saveButtons } from "../parts/saving.js";
import { told, warning } from "../parts/status.js";
import { need } from "../requests.js";
import { change, state } from "../state.js";
import { about, currentBoard } from "./work.js";

/** @import { Board, Picture } from "../replies.js" */

/** @type {(label: string, href: string | null | undefined | false, props?: object) => import("../dom.js").View} */
function outward(label, href, props = {}) {
  return h(
    "a",
    {
      class: "button quiet",
      href: href || undefined,
      "aria-disabled": !href,
      target: "_blank",
      rel: "noreferrer",
      ...props,
    },
    label,
  );
}

/** @param {string | null} [link] */
function siteOf(link) {
  if (link?.includes("penpa")) return "Penpa+";
  return new URL(link ?? "https://puzz.link").hostname.replace("pedros.works", "Kudamono");
}

/** @type {(board: Board, shown: Picture) => import("../dom.js").Child} */
export function links(board, shown) {
  const isReady = Boolean(currentBoard()?.url);
  const site = siteOf(board.puzzle.link);
  const penpa = state.desk.penpa && isReady ? need("penpa", "penpa", about(board)) : {};
  const { href } = location;
  const copy = () => navigator.clipboard.writeText(href).then(() => change("desk", { copied: href }));
  return [
    h(
      "div",
      { class: "row links", tabindex: -1 },
      // A setter's link must not carry the answer that is on show.
      outward(words.openIn(site), isReady && (state.puzzle.mode === "draw" ? board.puzzle : shown).link),
      saveButtons(shown.svg, board.genre.genre),
      navigator.clipboard &&
        button(state.desk.copied === href ? words.copied : words.copyAddress, copy, { class: "quiet" }),
      site !== "Penpa+" &&
        (state.desk.penpa
          ? outward(words.openIn("Penpa+"), penpa.reply?.url, { key: "penpa" })
          : button(words.makePenpa, () => change("desk", { penpa: true }), { class: "quiet" })),
    ),
    penpa.failure?.message && warning(told(penpa.failure.message)),
  ];
}
