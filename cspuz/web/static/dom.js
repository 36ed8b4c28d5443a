// Views describe the page as plain nodes, and `patch` changes only what differs. So the focus, the caret and the
// element under the pointer outlast every result. Strings always become text, never markup.

/**
 * @typedef {{tag: string, props: Props, children: (View | string)[]}} View
 * @typedef {Record<string, any>} Props
 *   Attributes and `on...` handlers. A `key` tells siblings apart. `picture` is the solver's SVG, to stand in
 *   for children. With `keep`, the children stay as they were. `onmount` gets the new element.
 * @typedef {View | string | false | null | undefined | 0} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {Child[]} Children
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked", "open"];

/** @type {WeakMap<Node, View>} */
const views = new WeakMap();

/** Children that are false, null or empty are left out. @type {(tag: string, props?: Props, ...children: Children) => View} */
export function h(tag, props = {}, ...children) {
  return { tag, props, children: /** @type {any[]} */ (children).flat(Infinity).filter(Boolean) };
}

/** If the focused control has gone, the nearest enclosing part with a `tabindex` takes over. @type {(root: Element, ...children: Children) => void} */
export function patch(root, ...children) {
  /** @type {Element[]} */
  const refuges = [];
  for (let node = document.activeElement; node; node = node.parentElement) refuges.push(node);
  patchChildren(root, h("", {}, children).children);
  if (refuges[0] === document.activeElement || document.activeElement !== document.body) return;
  const refuge = refuges.find(
    (node) => node.isConnected && (node === refuges[0] || node.matches("[tabindex]")),
  );
  if (refuge instanceof HTMLElement || refuge instanceof SVGElement) refuge.focus({ preventScroll: true });
}

/** @param {View | string | undefined} view */
const identity = (view) =>
  typeof view === "object" ? `${view.tag} ${view.props.key ?? view.props.class ?? ""}` : "";

/** @type {(parent: Element, children: (View | string)[]) => void} */
function patchChildren(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const alike = identity(views.get(node));
    if (!spare.get(alike)?.push(node)) spare.set(alike, [node]);
  }
  const nodes = children.map((child) => spare.get(identity(child))?.shift() ?? create(child, parent));
  // First, so that no node that stays has to move, which would cost it the focus.
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  children.forEach((child, index) => {
    const node = nodes[index];
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child === "object") patchElement(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/** @type {(view: View | string, parent: Element) => ChildNode} */
function create(view, parent) {
  if (typeof view === "string") return document.createTextNode(view);
  return view.tag === "svg" || parent instanceof SVGElement
    ? document.createElementNS(SVG, view.tag)
    : document.createElement(view.tag);
}

/** @type {(node: Element, view: View) => void} */
function patchElement(node, view) {
  const before = views.get(node);
  const [old, props] = [before?.props ?? {}, view.props];
  views.set(node, view);
  if (!props.picture && !props.keep) patchChildren(node, view.children);
  for (const name in { ...old, ...props }) {
    // A field is written only when the state changes, so that what is being typed stays.
    if (old[name] !== props[name] || name === "checked") setProp(node, name, props[name]);
  }
  if (!before) props.onmount?.(node);
}

/** @type {(node: any, name: string, value: any) => void} */
function setProp(node, name, value) {
  if (name === "key" || name === "keep" || name === "onmount") return;
  if (name === "picture") value && node.replaceChildren(parsed(value));
  else if (name === "style") node.style.cssText = value ?? "";
  else if (name.startsWith("on")) node[name] = value || null;
  else if (LIVE.includes(name)) node[name] = value ?? "";
  else if (value === undefined || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/** It fills its parent. @param {string} svg */
function parsed(svg) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  root.querySelector("title")?.remove();
  root.setAttribute("aria-hidden", "true");
  for (const side of ["width", "height"]) root.setAttribute(side, "100%");
  return root;
}
