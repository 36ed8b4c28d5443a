// Buttons, fields and other small parts that all views use.

import { h } from "../dom.js";

/** @import { Child, Children, Props, View } from "../dom.js" */

/** Without an action it is greyed, but keeps its place and the focus. @type {(label: Child, action: (() => unknown) | false | null | undefined, props?: Props) => View} */
export function button(label, action, props = {}) {
  return h(
    "button",
    { type: "button", "aria-disabled": !action, onclick: action && (() => void action()), ...props },
    label,
  );
}

/** @type {(label: Child, name: string, action: Parameters<typeof button>[1], props?: Props) => View} */
export function iconButton(label, name, action, props = {}) {
  return button(label, action, { class: "icon", "aria-label": name, title: name, ...props });
}

/** @param {Props} props */
export function textField(props) {
  return h("input", {
    type: "text",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    ...props,
  });
}

/** A text that counts once it is entered or left. @type {(label: string, value: string, set: (value: string) => void) => View} */
export function enteredField(label, value, set) {
  const onchange = (/** @type {any} */ event) => set(event.target.value);
  return h("label", { key: label, class: "field" }, label, textField({ value, onchange }));
}

/** @type {(label: string, value: number, most: number, set: (value: number) => void) => View} */
export function numberField(label, value, most, set) {
  const onchange = (/** @type {any} */ { target }) => target.reportValidity() && set(target.valueAsNumber);
  return h(
    "label",
    { class: "choice" },
    label,
    h("input", { type: "number", min: 1, max: most, required: true, value, onchange }),
  );
}

/** @type {(label: string, values: number[], set: (values: number[]) => void) => View} */
export function numbersField(label, values, set) {
  const onchange = (/** @type {any} */ { target }) =>
    set((target.value.normalize("NFKC").match(/\d+/g) ?? []).map(Number));
  return h(
    "label",
    { class: "choice" },
    label,
    h("input", { type: "text", value: values.join(" "), onchange }),
  );
}

/** @type {(label: string, checked: boolean, set: (checked: boolean) => void) => View} */
export function checkbox(label, checked, set) {
  return h(
    "label",
    { class: "choice" },
    h("input", { type: "checkbox", checked, onchange: () => set(!checked) }),
    label,
  );
}

/** @type {(label: string, value: string, options: Record<string, string>, set: (value: string) => void) => View} */
export function menu(label, value, options, set) {
  const onchange = (/** @type {any} */ event) => set(event.target.value);
  const entries = Object.entries(options).map(([each, name]) => h("option", { value: each }, name));
  return h("label", { class: "choice" }, label, h("select", { value, onchange }, entries));
}

/** Buttons of which one is pressed. @type {(value: string, options: Record<string, string>, set: (value: string) => void) => View} */
export function switcher(value, options, set) {
  const choice = (/** @type {string[]} */ [each, name]) =>
    button(name, () => set(each), { "aria-pressed": each === value });
  return h("div", { class: "switcher", role: "group" }, Object.entries(options).map(choice));
}

/** `send` gets the fields by name. @type {(props: Props, send: (fields: Record<string, string>) => void, ...children: Children) => View} */
export function form(props, send, ...children) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    send(/** @type {any} */ (Object.fromEntries(new FormData(event.target))));
  };
  return h("form", { ...props, onsubmit }, children);
}

/** @type {(tag: string, items: Children) => Child} */
export function list(tag, items) {
  return (
    items.length > 0 &&
    h(
      tag,
      {},
      items.map((item) => h("li", {}, item)),
    )
  );
}

/** @param {Children} text */
export const note = (...text) => h("p", { class: "note" }, text);

/** @param {Children} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** @param {string | null | undefined} svg */
export const swatch = (svg) => svg && h("span", { class: "swatch paper", picture: svg });
