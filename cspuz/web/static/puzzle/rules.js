// A puzzle's rules, and the variant rules that can be added to them or taken off again.

import { h } from "../dom.js";
import { said, words } from "../language.js";
import { button, checkbox, enteredField, form, list, note, row, textField } from "../parts/controls.js";
import { unanswered } from "../parts/status.js";
import { need } from "../requests.js";
import { change, state } from "../state.js";
import { commit, currentBoard, edit, namesIn } from "./work.js";

/** @import { Board, Rule } from "../replies.js" */

const TAGS = { standard: "span", added: "b", gone: "s" };

/** A rule that the input itself carries can only go with its label. @param {(named: string[]) => string[]} changed */
function setRules(changed) {
  const board = currentBoard();
  if (board) commit({ p: board.text, genre: "", marks: board.marks, rules: changed(board.named).join(" ") });
}

/** @param {Board} board */
export function ruleChips(board) {
  const chip = (/** @type {string} */ name) =>
    button(`${name} ✕`, () => setRules((named) => named.filter((other) => other !== name)), {
      key: name,
      "aria-label": words.removeNamed(name),
    });
  return h("div", { class: "row chips", tabindex: -1 }, board.named.map(chip));
}

/** @param {Board} board */
export function rulesCard(board) {
  const { picking } = state.desk;
  const rules = board.rules.map((rule) => h(TAGS[rule.state], { title: rule.name }, said(rule, "text")));
  return h(
    "div",
    { class: "card stack rules" },
    h("h2", {}, words.rules),
    list("ol", rules),
    h(
      "details",
      {
        open: picking,
        ontoggle: (/** @type {any} */ event) => change("desk", { picking: event.target.open }),
      },
      h("summary", {}, words.pickRule),
      picking && h("div", { class: "stack", tabindex: -1 }, picker(board)),
    ),
  );
}

/** @param {Board} board */
function picker(board) {
  const fitting = need("rules", "rules", { genre: board.genre.genre });
  const offers = fitting.reply?.filter(
    (rule) => rule.usage !== rule.rule || !board.named.includes(rule.rule),
  );
  return [
    board.flags.map((flag) => checkbox(said(flag, "text") ?? "", flag.on, () => edit({ flag: flag.flag }))),
    enteredField(words.variantRules, board.named.join(" "), (text) => setRules(() => namesIn(text))),
    offers ? h("ul", { class: "offers" }, offers.map(offer)) : note(unanswered(fitting).headline),
  ];
}

/** @param {Rule} rule */
function offer(rule) {
  const values = rule.examples.map((example) => example.slice(rule.rule.length + 1));
  const props = { name: "value", "aria-label": words.ruleValue(rule.rule) };
  // Capitals in the usage stand for any value, such as N. Words are all that there is to choose from.
  const field = /[A-Z]/.test(rule.usage)
    ? textField({ value: values[0], ...props })
    : values.some(Boolean) &&
      h(
        "select",
        props,
        values.map((value) => h("option", { value }, value || "—")),
      );
  const add = (/** @type {Record<string, string>} */ { value = "" }) =>
    setRules((named) => [...named, value.trim() ? `${rule.rule}=${value.replace(/\s/g, "")}` : rule.rule]);
  const adding = h("button", { "aria-label": words.addNamed(rule.rule) }, words.add);
  return h(
    "li",
    { key: rule.rule },
    form({}, add, row(h("code", {}, rule.rule), field, adding), note(said(rule, "text"))),
  );
}
