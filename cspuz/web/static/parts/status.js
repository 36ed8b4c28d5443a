// The line that says how things stand, and the reports for requests that have no result.

import { h } from "../dom.js";
import { words } from "../language.js";
import { STOPPED, stop, tryAgain } from "../requests.js";
import { state } from "../state.js";
import { button } from "./controls.js";

/** @import { Child } from "../dom.js" */
/** @import { Picture, Text } from "../replies.js" */
/** @import { Outcome } from "../requests.js" */

/**
 * @typedef {object} Report What a view has to say.
 * @property {"good" | "doubt" | "bad" | "busy"} [tone]
 * @property {string} [headline]
 * @property {string} [detail]
 * @property {boolean} [busy] Whether there is work to stop.
 * @property {boolean} [retry] Whether asking again may help.
 * @property {Picture} [picture]
 * @property {Child} [stepper]
 * @property {Record<string, string>} [legend] Words for highlights, where they are not the usual ones.
 * @property {Child} [body]
 */

/** It has the same height whatever it says. @param {Report} report */
export function statusLine({ tone, headline, detail, busy, retry }) {
  const [label, action] = busy ? [words.stop, stop] : [words.tryAgain, tryAgain];
  return h(
    "div",
    { key: "status", class: `status ${tone ?? ""}`, tabindex: -1 },
    h(
      "p",
      { role: "status" },
      headline && h("strong", {}, headline),
      " ",
      detail && h("span", { class: "note" }, detail),
    ),
    (busy || retry) && button(label, action, { key: "halt", class: busy && "late" }),
  );
}

/** @param {Outcome<unknown>} outcome @returns {Report} */
export function unanswered({ failure }) {
  if (!failure) return { tone: "busy", headline: words.working, busy: true };
  const { status, message } = failure;
  if (status === STOPPED) return { headline: words.stopped, retry: true };
  if (status === 413) return { tone: "bad", headline: words.badInput, body: h("p", {}, words.badFile) };
  if (status === 504) return { tone: "doubt", headline: words.outOfTime, body: h("p", {}, words.timeHelp) };
  if (!status || !message)
    return { tone: "bad", headline: words.noServer, retry: true, body: h("p", {}, words.noServerHelp) };
  const isOurs = status >= 500;
  return {
    tone: "bad",
    headline: isOurs ? words.failed : words.badInput,
    retry: isOurs,
    body: h("p", {}, told(message)),
  };
}

/** A message in the page's language. One that has no Japanese is quoted after a general sentence. @param {Text} message @returns {Child} */
export function told({ text, text_ja }) {
  if (!state.japanese)
    return text.replace(/^[a-z]+ (?!cannot|needs|is|has)/, (word) => word[0].toUpperCase() + word.slice(1));
  return text_ja ?? [words.untranslated, h("span", { lang: "en" }, text)];
}

/** @param {Child} text */
export const warning = (text) => h("p", { class: "warning" }, text);
