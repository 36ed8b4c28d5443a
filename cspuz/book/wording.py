"""What a booklet says, in each language."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from cspuz.genre import Genre, Rule
from cspuz.variants.changes import changes


class Wording(NamedTuple):
    code: str
    puzzles: str
    answers: str
    example: str
    its_answer: str
    by: str
    see_rules: str
    also: str
    dropped: str
    difficulties: Mapping[str, str]

    def name(self, genre: Genre) -> str:
        return genre.name_ja if self.code == "ja" else genre.name

    def rules(self, genre: Genre) -> list[str]:
        english, japanese = genre.texts()
        return list(filter(None, (self.code == "ja" and any(japanese) and japanese) or english))

    def twists(self, genre: Genre, flags: frozenset[str]) -> list[str]:
        """How the rules of a puzzle with these flags differ from the standard ones of its genre."""
        standard = genre.standard or genre
        added, dropped, gone = changes(genre, flags)
        usual, flagged = standard.rules_under(), standard.rules_under(flags)
        switched_on = [rule for rule in flagged if rule not in usual and rule not in gone]
        switched_off = [rule for rule in usual if rule not in flagged]
        told = {rule.with_flag for rule in switched_on}
        meanings = standard.flags_ja if self.code == "ja" else standard.flags
        untold = [meanings[flag] for flag in sorted(flags - told) if flag in meanings]
        if untold:  # What such a flag means is said in full, and may restate what it switches off.
            switched_off = []
        return [
            *(self.also.format(text) for text in (*map(self._text, (*switched_on, *added)), *untold)),
            *(self.dropped.format(self._text(rule)) for rule in (*switched_off, *dropped)),
        ]

    def _text(self, rule: Rule) -> str:
        return (self.code == "ja" and rule.text_ja) or rule.text


WORDINGS = {
    "en": Wording(
        "en",
        "Puzzles",
        "Answers",
        "Example",
        "Answer",
        "by {}",
        "rules on page {}",
        "Variant: {}",
        "Does not apply: {}",
        {name: name.title() for name in ("easy", "medium", "hard", "expert")},
    ),
    "ja": Wording(
        "ja",
        "パズル",
        "答え",
        "例題",
        "答え",
        "作：{}",
        "ルールは{}ページ",
        "変則ルール：{}",
        "使わないルール：{}",
        {"easy": "初級", "medium": "中級", "hard": "上級", "expert": "超上級"},
    ),
}
