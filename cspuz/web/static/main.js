// Shows the view that the address names.

import { readAddress } from "./address.js";
import { switchLanguage, translatePage } from "./language.js";
import * as gallery from "./views/gallery.js";
import * as puzzle from "./views/puzzle.js";
import * as tiling from "./views/tiling.js";

const views = new Map(Object.entries({ puzzle, tiling, gallery }));
let shown = puzzle;

function route() {
  const fields = readAddress();
  const wanted = views.get(fields.view) ?? puzzle;
  if (wanted !== shown) {
    shown.panel.stop();
    scrollTo(0, 0);
  }
  shown = wanted;
  document.title = "cspuz";
  for (const [name, view] of views) {
    const link = document.querySelector(`nav [data-view="${name}"]`);
    document.getElementById(name).hidden = view !== shown;
    link.setAttribute("aria-current", view === shown ? "page" : "false");
    // A view's tab leads back to where it was left.
    if (view === shown) link.href = location.hash || "#";
  }
  shown.open(fields);
}

document.getElementById("language").addEventListener("click", () => {
  switchLanguage();
  translatePage();
  shown.redraw();
});
addEventListener("popstate", route);
addEventListener("pagehide", () => shown.panel.stop());
addEventListener("keydown", (event) => event.key === "Escape" && shown.panel.stop());
translatePage();
route();
