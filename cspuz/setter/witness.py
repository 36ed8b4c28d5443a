"""What the checker says of one answer as the clues around it change."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.answers import Answer, ViewedAnswer
from cspuz.genre.definition import Genre
from cspuz.genre.judging import violations
from cspuz.genre.layers import ClueLayer
from cspuz.genre.meanings import Count
from cspuz.genre.rule import Rule
from cspuz.setter.design import Site
from cspuz.workbench.bench import Workbench
from urlcodecs.puzzle import Puzzle


class Witness:
    def __init__(self, bench: Workbench, answer: Answer) -> None:
        self.bench, self.answer = bench, answer
        self._objector: Rule | None = None
        """The rule that was last broken, and so is likely to be again."""

    def solves(self, puzzle: Puzzle) -> bool:
        """False too if the genre cannot have the puzzle."""
        bench, genre = self.bench, self.bench.genre
        bench.deadline.check()
        puzzle = genre.bound(puzzle)
        # A check may fail on a puzzle that it does not expect. The full judgement below sorts that out.
        with suppress(Exception):
            if self._objector and any(True for _ in self._objector.check(puzzle, self._viewed(puzzle))):
                return False
            if self._denies_a_given(puzzle):
                return False
        try:
            if not bench.admits(puzzle):
                return False
            fault = next(violations(genre, puzzle, self.answer), None)
        except InputError:
            return False
        if fault:
            rules = (rule for rule in genre.rules_under(puzzle.flags) if rule.name == fault.name)
            self._objector = next(rules, self._objector)
        return fault is None

    def _denies_a_given(self, puzzle: Puzzle) -> bool:
        layers = self.bench.genre.answer
        return any(not layer.fixed(puzzle).items() <= self.answer[layer.name].items() for layer in layers)

    def with_true_clue(self, puzzle: Puzzle, site: Site, values: Sequence[Any]) -> Puzzle | None:
        """The puzzle with the first of the values at the site that keeps this answer."""
        layer, position = site
        if len(values) > 2 and (count := count_of(self.bench.genre, layer)):
            values = self._by_measure(puzzle, site, values, count)
        fits: dict[Any, bool] = {}
        for value in values:
            # One look at what several values have in common may rule them all out.
            weak = layer.loosen(value) if layer.loosen and len(values) > 3 else None
            if weak is not None and weak not in fits:
                fits[weak] = self.solves(puzzle.with_clue(layer.name, position, weak))
            if fits.get(weak, True) and self.solves(clued := puzzle.with_clue(layer.name, position, value)):
                return clued
        return None

    def says_nothing(self, puzzle: Puzzle, site: Site) -> bool:
        """Whether there is nothing at the site for a number to count."""
        count = count_of(self.bench.genre, site[0])
        return count is not None and self._measured(puzzle, site[1], count) is None

    def _by_measure(self, puzzle: Puzzle, site: Site, values: Sequence[Any], count: Count) -> Sequence[Any]:
        """Less the plain numbers that are not the count."""
        if (number := next((value for value in values if type(value) is int and value), None)) is None:
            return values
        measured = self._measured(puzzle.with_clue(site[0].name, site[1], number), site[1], count)
        if measured is None:
            return values[:9]
        return [value for value in values if type(value) is not int or value == measured]

    def _measured(self, puzzle: Puzzle, position: Any, count: Count) -> int | None:
        # A measure may rely on the answer having room for the clue, as by leaving its cell unshaded.
        with suppress(Exception):
            return count.measure(puzzle, self._viewed(puzzle), position)
        return -1

    def _viewed(self, puzzle: Puzzle) -> ViewedAnswer:
        return ViewedAnswer(self.answer, puzzle, self.bench.genre.own_views)


def count_of(genre: Genre, layer: ClueLayer) -> Count | None:
    """What the numbers of this layer count, unless a variant has given them another meaning."""
    checks = [rule.check for rule in (genre.standard or genre).all_rules]
    rules = [rule for rule in genre.all_rules if rule.count and rule.count.layer == layer.name]
    is_plain = len(rules) == 1 and not (rules[0].with_flag or rules[0].without_flag)
    return rules[0].count if is_plain and rules[0].check in checks else None
