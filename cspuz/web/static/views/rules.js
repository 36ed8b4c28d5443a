// A puzzle's rules, and the variant rules that can be added to them or taken off again.

import { button, element, list } from "../dom.js";
import { nameOf, textOf, words } from "../language.js";

// It stays open while rules are tried one after another.
let picking = false;

// `change` takes the names of all the variant rules that the puzzle is to have.
export function rulesSection({ rules: named, view: { genre, rules, fitting } }, change) {
  const tags = { standard: "span", added: "b", gone: "s" };
  const texts = rules.map((rule) => element(tags[rule.state], { title: rule.name }, textOf(rule)));
  const remove = (name) => () => change(named.filter((other) => other !== name));
  const chip = (name) =>
    button(`remove ${name}`, `${name} ✕`, remove(name), { "aria-label": words.removeRule(name) });
  const offers = fitting.filter((rule) => rule.usage !== rule.rule || !named.includes(rule.rule));
  const picker = element(
    "details",
    { toggle: () => (picking = picker.open) },
    element("summary", {}, words.pickRule),
    element(
      "ul",
      { class: "changes" },
      offers.map((rule) => offer(rule, (name) => change([...named, name]))),
    ),
  );
  picker.open = picking;
  return [
    element("h2", { class: "rules" }, nameOf(genre)),
    named.length > 0 && element("div", { class: "row chips" }, named.map(chip)),
    element("div", { class: "note" }, list("ol", texts)),
    offers.length > 0 && picker,
  ];
}

function offer(rule, add) {
  const values = rule.examples.map((example) => example.slice(rule.rule.length + 1));
  const label = { "aria-label": words.ruleValue(rule.rule) };
  const options = values.map((value) => element("option", { value }, value || "—"));
  // Capitals in the usage stand for any value, such as N. Words are all that there is to choose from.
  const input = /[A-Z]/.test(rule.usage)
    ? element("input", { type: "text", value: values[0], spellcheck: "false", ...label })
    : values.some(Boolean) && element("select", label, options);
  const submit = (event) => {
    event.preventDefault();
    const value = input && input.value.replace(/\s/g, "");
    add(value ? `${rule.rule}=${value}` : rule.rule);
  };
  const adding = element("button", { "aria-label": words.addRule(rule.rule) }, words.add);
  return element(
    "li",
    {},
    element(
      "form",
      { class: "offer", submit },
      element("div", { class: "row" }, element("code", {}, rule.rule), input, adding),
      element("p", { class: "note" }, textOf(rule)),
    ),
  );
}
