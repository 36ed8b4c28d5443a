// The board that is drawn by clicking, dragging or keys. Its rows are strings of "#" and ".".

import { element, fill } from "../dom.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Editor {
  #node;
  #changed;
  #cells = [];
  #ink = null;

  constructor(node, changed) {
    this.#node = node;
    this.#changed = changed;
    addEventListener("pointerup", () => (this.#ink = null));
  }

  get rows() {
    return this.#cells.map((row) => row.map((cell) => (isOn(cell) ? "#" : ".")).join(""));
  }

  draw(width, height, isCell) {
    this.#cells = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => this.#cell(y, x, isCell(y, x))),
    );
    this.#node.style.setProperty("--columns", width);
    fill(this.#node, this.#cells);
    this.#changed();
  }

  #cell(y, x, on) {
    let painted = false;
    const cell = element("button", {
      type: "button",
      "aria-label": `R${y + 1}C${x + 1}`,
      "aria-pressed": on,
      tabindex: y || x ? -1 : 0,
      // A mouse paints as it drags. A finger only taps, so that it can still scroll.
      pointerdown: (event) => {
        painted = event.pointerType === "mouse" && event.button === 0;
        if (painted) this.#set(cell, (this.#ink = !isOn(cell)));
      },
      pointerenter: (event) => this.#ink !== null && event.buttons && this.#set(cell, this.#ink),
      click: (event) => (!painted || event.detail === 0) && this.#set(cell, !isOn(cell)),
      focus: () => {
        this.#node.querySelector('[tabindex="0"]').tabIndex = -1;
        cell.tabIndex = 0;
      },
      keydown: (event) => {
        if (!STEPS[event.key]) return;
        event.preventDefault();
        const [down, right] = STEPS[event.key];
        this.#cells[y + down]?.[x + right]?.focus();
      },
    });
    return cell;
  }

  #set(cell, on) {
    cell.setAttribute("aria-pressed", on);
    this.#changed();
  }
}

function isOn(cell) {
  return cell.getAttribute("aria-pressed") === "true";
}
