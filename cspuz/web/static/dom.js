// Builds elements. Strings always become text nodes, so nothing from a puzzle is ever read as markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  fill(node, ...children);
  return node;
}

// Children that are false, null or empty are left out. The focus stays on the control with the same key.
export function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement;
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  if (focused && !focused.isConnected) {
    const same = node.querySelector(`[data-key="${focused.dataset.key}"]`);
    (same ?? node.querySelector("button"))?.focus({ preventScroll: true });
  }
}

export function button(key, label, click, attributes = {}) {
  return element("button", { type: "button", "data-key": key, click, ...attributes }, label);
}

export function list(tag, items) {
  return (
    items.length > 0 &&
    element(
      tag,
      {},
      items.map((item) => element("li", {}, item)),
    )
  );
}

export function note(text) {
  return element("p", { class: "note" }, text);
}
