// For each mode of the puzzle view, what a reply means: its headline, its boards' labels, and what to do next.

import { button, element, list, note } from "../dom.js";
import { inJapanese, words } from "../language.js";

const TONES = { unique: "good", multiple: "doubt", none: "bad", unknown: "doubt" };

function verdictReport(verdict, reply) {
  return {
    tone: TONES[verdict],
    headline: words.verdicts[verdict],
    detail: words.seconds(reply.seconds),
    hasSpoilers: true,
    label: ({ caption }) => words.captions[caption] ?? (caption && words.answer(caption.split(" ")[1])),
  };
}

function check(reply, { submit, moreAnswers }) {
  const report = verdictReport(reply.verdict, reply);
  const advice = words.advice[reply.verdict];
  const side = advice && button("diagnose", advice, () => submit(reply.input, "diagnose"));
  if (reply.verdict !== "multiple") return { ...report, side };
  const total = `${reply.answers.length}${reply.exhausted ? "" : "+"}`;
  const more = !reply.exhausted && !reply.capped && moreAnswers;
  return { ...report, side, more, label: (_, index) => words.answer(`${index + 1} / ${total}`) };
}

function forced(reply) {
  const verdict = reply.complete ? ["none", "unique", "multiple"][reply.answers.length] : "unknown";
  return { ...verdictReport(verdict, reply), side: reply.forced && note(words.forcedHelp) };
}

function diagnose(reply, { submit }) {
  const apply = (url) => () => submit(url, "check");
  const row = (fix) =>
    element(
      "li",
      {},
      element("span", {}, words.change(fix)),
      button("apply", words.apply, apply(fix.url), { title: words.change(fix) }),
    );
  const changes = (title, fixes) =>
    fixes.length > 0 && [element("h3", {}, title), element("ul", { class: "changes" }, fixes.map(row))];
  const unique = reply.verdict === "unique";
  const nothing = reply.complete && !reply.fixes.length && !reply.redundant.length;
  return {
    ...verdictReport(reply.verdict, reply),
    legendWords: { ...words.legend, ...(unique && { fix: words.captions["redundant clues"] }) },
    side: [
      !reply.complete && element("p", { class: "warning" }, words.incomplete),
      reply.conflict_minimal && [
        element("h3", {}, words.captions.conflict),
        element("p", {}, words.entries(reply.conflict)),
      ],
      changes(words.fixes, reply.fixes),
      nothing &&
        element("p", {}, !unique ? words.noFix : reply.exhaustive ? words.allNeeded : words.noneSpare),
      changes(words.solvable, reply.solvable),
      changes(words.redundant, reply.redundant),
      reply.redundant.length > 0 &&
        reply.minimal_url &&
        button("minimal", words.minimal, apply(reply.minimal_url)),
    ],
  };
}

function hint(reply, { nextHint, back }) {
  const [step] = reply.steps;
  const controls = element(
    "div",
    { class: "row" },
    step && !reply.solved && button("next-hint", words.nextHint, nextHint, { class: "primary" }),
    back && button("back", words.previousHint, back),
  );
  const report = (tone, headline, ...side) => ({ tone, headline, label: () => "", side: [controls, side] });
  const why = (told) => told && element("p", {}, inJapanese ? told.explanation_ja : told.explanation);
  if (reply.mistakes.length)
    return report(
      "bad",
      words.mistake,
      element("h3", {}, words.entries(reply.mistakes)),
      why(reply.refutation),
    );
  if (step) {
    const caution =
      reply.verdict === "multiple" && element("p", { class: "warning" }, words.verdicts.multiple);
    const shown = report(
      reply.solved ? "good" : "",
      reply.solved ? words.solved : words.hint,
      why(step),
      caution,
    );
    return { ...shown, detail: inJapanese ? step.technique_ja : step.technique };
  }
  if (!reply.complete) return report("doubt", words.outOfTime);
  if (reply.solved) return report("good", words.solved);
  return report(
    TONES[reply.verdict],
    words.verdicts[reply.verdict],
    reply.verdict === "multiple" && note(words.nothingForced),
  );
}

function verify(reply) {
  // The fault's own sentence is in English only, so in Japanese the rule that it breaks stands for it.
  const faults = reply.violations.map((fault) => (inJapanese ? fault.text_ja : fault.rule));
  return {
    tone: reply.valid ? "good" : "bad",
    headline: reply.valid ? words.right : words.wrong,
    label: () => "",
    side: list("ul", [...new Set(faults)]),
  };
}

export const reports = { check, hint, forced, diagnose, verify };

export function warnings(reply) {
  return reply.warnings.map((warning) =>
    element("p", { class: "warning" }, words.warning, element("span", { lang: "en" }, warning)),
  );
}
