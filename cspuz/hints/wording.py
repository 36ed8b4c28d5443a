"""A step in English and in Japanese."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cspuz.engine.encodings.loops import SingleLoop
from cspuz.genre.rule import Rule
from cspuz.hints.moves import COMBINATION, ELIMINATION, SEARCH, Case, Move
from cspuz.hints.tracing import Origin
from cspuz.workbench.entries import Entry, listed, meet_at_a_point

_LINKS_TOLD = 12
_REASONS_TOLD = 16
_CULPRITS_TOLD = 6
_CORNERS = {"nw": "top-left", "ne": "top-right", "sw": "bottom-left", "se": "bottom-right"}

TECHNIQUES_JA = {
    "direct": "ルールから直接",
    "combination": "ルールの組み合わせ",
    "connection": "つながり",
    "short trial": "短い仮定",
    "long trial": "長い仮定",
    "elimination": "候補の消去",
    "search": "深い探索",
}


class Words(NamedTuple):
    en: str
    ja: str


_GO_ON = Words(
    "The line cannot stop, and this is the only way left for it.",
    "線は途切れてはならず、進める先はここだけです。",
)
_NO_BRANCH = Words(
    "Two lines meet there already, so a third would branch.",
    "すでに線が2本つながっているので、3本目は枝分かれになります。",
)
_DEAD_END = Words("A line there would run into a dead end.", "そこに線を引くと行き止まりになります。")
_OR_CLOSED = Words("or a loop would close too early", "輪が途中で閉じないため")
_ALSO = Words("Also used", "ほかに使うルール")
_EARLY = Words(
    "A line there would close a loop that leaves out the rest.",
    "そこに線を引くと、ほかの部分を残して輪が閉じてしまいます。",
)


def _joined(*parts: Words | None) -> Words:
    told = [part for part in parts if part]
    return Words(" ".join(part.en for part in told), "".join(part.ja for part in told))


def _in_english(entries: Sequence[Entry]) -> str:
    return re.sub(r"\b(nw|ne|sw|se)\b", lambda found: _CORNERS[found[0]], listed(entries))


def _in_japanese(entries: Sequence[Entry], particle: str) -> str:
    places: dict[str, list[str]] = {}
    for one in entries:
        places.setdefault(one.what_ja, []).append(one.at_ja)
    return "、".join(f"{'・'.join(at)}{particle}{what}" for what, at in places.items())


def _listed(entries: Sequence[Entry]) -> Words:
    return Words(_in_english(entries), _in_japanese(entries, "の"))


def _stated(marks: Sequence[Entry]) -> Words:
    return Words(_in_english(marks), _in_japanese(marks, "は"))


def _in_order(marks: Sequence[Entry]) -> Words:
    runs = [_stated(list(run)) for _, run in groupby(marks, key=lambda mark: mark.what)]
    return Words("; ".join(run.en for run in runs), "、".join(run.ja for run in runs))


def _look_at(clues: Sequence[Entry], using: Sequence[Entry]) -> Words | None:
    if len(using) > _REASONS_TOLD:
        many = Words(f"the {len(using)} highlighted marks", f"強調した{len(using)}個の印")
        parts = [_listed(clues), many] if clues else [many]
    else:
        parts = [_listed(entries) for entries in (clues, using) if entries]
    if not parts:
        return None
    return Words(
        f"Given: {'; '.join(p.en for p in parts)}.", f"{'、'.join(p.ja for p in parts)}が手がかりです。"
    )


def _cause(origin: Origin) -> Words:
    if origin.clue:
        return _listed([origin.clue])
    return Words(
        f"rule: {origin.rules[0].name.replace('-', ' ')}", origin.rules[0].text_ja.partition("。")[0]
    )


def _cut_off(stranded: Entry | None) -> Words:
    if stranded:
        return Words(
            f"{stranded.at} would be cut off from the rest",
            f"{stranded.at_ja}がほかから切り離されてしまいます",
        )
    return Words("one part would be cut off from the rest", "一部がほかから切り離されてしまいます")


def _at_one_point(marks: Sequence[Entry]) -> Words | None:
    """What is wrong with these lines and gaps, if they all meet."""
    if len(marks) < 2 or not meet_at_a_point(marks):
        return None
    lines = [mark for mark in marks if mark.value]
    en, ja = ", ".join(line.at for line in lines), "・".join(line.at_ja for line in lines)
    if len(lines) == 1:
        return Words(f"the line at {en} would have no way to go on", f"{ja}の線が行き止まりになります")
    return Words(f"the lines at {en} would branch", f"{ja}の線が枝分かれします") if len(lines) > 2 else None


def _clash(case: Case, rule: Rule) -> Words:
    proof = case.proof
    if isinstance(proof.graph, SingleLoop):
        return Words("a closed loop would leave out the rest", "ほかの部分を残して輪が閉じてしまいます")
    if proof.graph:
        return _cut_off(case.stranded)
    if proof.last.clue:
        clue = _listed([proof.last.clue])
        if proof.last.rules[0].essential:
            return Words(f"it would clash with {clue.en}", f"{clue.ja}と矛盾します")
        return Words(f"{clue.en} could not be satisfied", f"{clue.ja}を満たせなくなります")
    if proof.ends_at_loop and (fault := _at_one_point(case.culprits)):
        return fault
    text = rule.text.rstrip(".")
    if 0 < len(case.culprits) <= _CULPRITS_TOLD:
        marks = _stated(case.culprits)
        return Words(
            f'the rule "{text}" could not be kept, with {marks.en}',
            f"{marks.ja}なので、ルール「{rule.text_ja}」を守れません",
        )
    return Words(f'the rule "{text}" would be broken', f"ルール「{rule.text_ja}」に反します")


def _chain(case: Case, rule: Rule) -> Words:
    supposed, clash = _stated([case.supposed]), _clash(case, rule)
    if not case.links:
        clash = _clash(case._replace(culprits=()), rule)
        return Words(f"With {supposed.en}, {clash.en}.", f"{supposed.ja}だとすると、{clash.ja}。")
    parts = [Words(f"Suppose {supposed.en}.", f"{supposed.ja}だと仮定します。")]
    causes = [
        _OR_CLOSED if fact in case.proof.closings else _cause(origin) for fact, origin in case.proof.links
    ]
    for cause, run in groupby(zip(causes, case.links), key=lambda pair: pair[0]):
        marks = _in_order([mark for _, mark in run])
        parts.append(Words(f"Then {marks.en} ({cause.en}).", f"すると{marks.ja}です（{cause.ja}）。"))
    if (untold := len(parts) - 1 - _LINKS_TOLD) > 1:
        parts[-untold:] = [Words(f"{untold} more consequences follow.", f"さらに{untold}段階続きます。")]
    return _joined(*parts, Words(f"But then {clash.en}.", f"しかしこれでは、{clash.ja}。"))


def _cases(move: Move, rule: Rule) -> Words:
    """Alternatives that fail at a glance are summed up, if there are several."""
    assert move.proof
    told = [case for case in move.cases if case.links] if len(move.cases) > 2 else move.cases
    chains = [
        _chain(case, rule if case.proof.last == move.proof.last else case.proof.last.rules[0])
        for case in told
    ]
    if len(told) < len(move.cases):
        chains.append(
            Words(
                "Every other value there breaks a rule at once.", "ほかの値はどれも、すぐにルールに反します。"
            )
        )
    return _joined(*chains)


def _of_a_loop(move: Move) -> Words | None:
    """For a step about nothing but the lines that meet at one point."""
    assert move.proof and move.using is not None
    mark = move.marks[0]
    if move.clues or any(other.layer != mark.layer for other in move.using) or not move.proof.of_loop:
        return None
    if len({other.value for other in move.marks}) > 1:
        return None
    lines = sum(bool(other.value) for other in move.using)
    if mark.value:
        return _GO_ON if lines == 1 else None
    return _NO_BRANCH if lines == 2 else None if lines else _DEAD_END


def _why(move: Move, rules: Sequence[Rule], clues: Sequence[Entry]) -> Words:
    rule = rules[0]
    if move.named:
        name = move.named.name
        return Words(
            f"{name[0].upper()}{name[1:]}: {move.named.why}", f"{move.named.name_ja}：{move.named.why_ja}"
        )
    if move.technique == SEARCH:
        return Words(
            "No short argument was found, so this took a deep search: with anything else there, "
            "every way of going on breaks a rule.",
            "短い理由が見つからないため、深い探索を行いました。ほかの選び方では、どう進めてもルールに反します。",
        )
    if not move.proof:
        return Words(f'This is the pattern "{move.technique}".', f"「{move.technique}」の定石です。")
    if move.technique == ELIMINATION and len(move.cases) == 1:
        supposed = _stated([move.cases[0].supposed])
        return Words(
            f"Suppose {supposed.en}, and try each way of going on nearby: every one soon breaks a rule.",
            f"{supposed.ja}だと仮定して近くの進め方を1つずつ試すと、どれもすぐにルールに反します。",
        )
    if move.technique == ELIMINATION:
        return Words(
            "Try each way of filling the area round it: all that disagree with this soon break a rule.",
            "周りの埋め方を1つずつ試すと、これと合わないものはどれもすぐにルールに反します。",
        )
    if move.cases:
        return _cases(move, rule)
    if move.proof.graph:
        if isinstance(move.proof.graph, SingleLoop):
            return _EARLY
        cut = _cut_off(move.stranded if len(move.marks) == 1 else None)
        return Words(f"Otherwise {cut.en}.", f"そうしないと、{cut.ja}。")
    if known := _of_a_loop(move):
        return known
    if len(clues) == 1 and len(rules) == 1 and (move.clues is None or not rule.essential):
        return Words(
            "That clue can be satisfied in no other way.", "このヒントを満たす方法はほかにありません。"
        )
    if move.technique == COMBINATION and len(rules) == 1:
        return Words(
            "Work out what is still possible round them: every possibility that is left agrees here.",
            "その周りでまだ可能な形を調べると、どれもここは同じになります。",
        )
    if len(rules) == 1:
        return Words(
            f'Anything else would break the rule "{rule.text.rstrip(".")}".',
            f"そうしないと、ルール「{rule.text_ja}」に反します。",
        )
    return Words("Together they leave no other way.", "これらを合わせると、ほかの選び方はできません。")


def explanation(move: Move, rules: Sequence[Rule], clues: Sequence[Entry], using: Sequence[Entry]) -> Words:
    """`rules` are those to quote, the chief one first."""
    marks, why = _stated(move.marks), _why(move, rules, clues)
    conclusion = Words(f"{marks.en[0].upper()}{marks.en[1:]}.", f"{marks.ja}です。")
    return _joined(conclusion, _look_at(clues, using), why, _unquoted(rules, why))


def refutation(move: Move, rule: Rule, clues: Sequence[Entry], using: Sequence[Entry]) -> Words:
    """Why the move's one mark is wrong."""
    if move.cases:
        why = _chain(move.cases[0], rule)
    else:
        mark = _stated(move.marks)
        why = Words(
            f"It takes a deep search to see it, but with {mark.en}, every way of going on breaks a rule.",
            f"深い探索が必要ですが、{mark.ja}だとすると、どう進めてもルールに反します。",
        )
    return _joined(_look_at(clues, using), why, _unquoted([rule], why))


def _unquoted(rules: Sequence[Rule], said: Words) -> Words | None:
    left = [rule for rule in rules if rule.text.rstrip(".") not in said.en]
    if not left:
        return None
    label = Words("Rule" if len(left) == 1 else "Rules", "ルール") if left[0] is rules[0] else _ALSO
    return Words(
        f"{label.en}: {' '.join(rule.text for rule in left)}",
        f"{label.ja}：" + "".join(f"「{rule.text_ja}」" for rule in left),
    )
