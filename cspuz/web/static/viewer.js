// Shows one of a result's boards, with its legend, the way to the others, and ways to take it along.

import { button, element, fill } from "./dom.js";
import { words } from "./language.js";
import { picture, savePng, saveSvg } from "./pictures.js";

// `place.index` is the board on show. `more`, if given, fetches further boards.
export function viewer(boards, { place, name, title, label, more, legendWords = words.legend }) {
  const node = element("figure", { class: "viewer stack", keydown });

  function step(by) {
    const index = place.index + by;
    if (index === boards.length) more?.();
    else if (index >= 0) {
      place.index = index;
      draw();
    }
  }

  function keydown(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target.closest(".stepper") && !event.altKey && !event.metaKey) step(by);
  }

  function draw() {
    const { index } = place;
    const board = boards[index];
    const caption = label(board, index);
    const last = index === boards.length - 1 && !more;
    const zoom = (event) => event.currentTarget.classList.toggle("zoomed");
    fill(
      node,
      (boards.length > 1 || more) &&
        element(
          "figcaption",
          { class: "row stepper" },
          button("previous", "←", () => step(-1), {
            "aria-label": words.previous,
            "aria-disabled": index === 0,
          }),
          element("span", { class: "position" }, caption),
          button("next", "→", () => step(1), { "aria-label": words.next, "aria-disabled": last }),
        ),
      element(
        "div",
        { class: "scroller", click: zoom },
        picture(board.svg, caption ? `${title}: ${caption}` : title),
      ),
      board.legend.length > 0 &&
        element(
          "div",
          { class: "row legend" },
          board.legend.map(({ kind, svg }) => legendEntry(svg, legendWords[kind])),
        ),
      element(
        "div",
        { class: "row takeaway" },
        board.link && outwardLink(board.link),
        button("svg", words.save("SVG"), () => saveSvg(board.svg, name), { class: "quiet" }),
        button("png", words.save("PNG"), () => savePng(board.svg, name), { class: "quiet" }),
      ),
    );
  }

  place.index = Math.min(place.index, boards.length - 1);
  draw();
  return node;
}

function legendEntry(svg, meaning) {
  const swatch = element("img", { class: "picture", src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "" });
  return element("span", { class: "choice" }, swatch, meaning);
}

function outwardLink(href) {
  const site = new URL(href).hostname.replace("pedros.works", "Kudamono");
  return element(
    "a",
    { class: "button quiet", href, target: "_blank", rel: "noreferrer" },
    words.openIn(site),
  );
}
