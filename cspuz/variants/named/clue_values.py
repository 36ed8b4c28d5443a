"""Rules about the values of number clues: they all differ, or all of one value are given."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from cspuz.genre import Answer, Count, Genre, Model, Rule, Trait, Violation, puzzle_fact, removable
from cspuz.variants.named._counts import (
    ARROWS,
    Reinterpreted,
    among,
    any_value,
    bind,
    counting_rules,
    counts_of,
    layer_of,
    reading_zero,
    unlike,
)
from cspuz.variants.values import Values, number, word
from cspuz.variants.variant import Variant, added
from urlcodecs import UNKNOWN, Puzzle

_DIFFER = (
    "The true values of the clues all differ, those of ? included.",
    "ヒントの本当の値は、?も含めてすべて異なります。",
)
_ALL_GIVEN = "all-clues-given"


class _Source(NamedTuple):
    rule: Rule
    counted: Count
    true_values: Callable[[int], Iterable[int]] | None


def _sources(genre: Genre) -> list[_Source]:
    plain = [_Source(rule, rule.count, lambda n: [n]) for rule in counting_rules(genre) if rule.count]
    twisted = [rule for rule in genre.all_rules if isinstance(rule, Reinterpreted)]
    return plain + [_Source(rule, count, rule.true_values) for rule in twisted for count in rule.counts]


def _valued(puzzle: Puzzle, count: Count) -> Iterator[Any]:
    """The positions of the clues that have a value, written or not."""
    read = reading_zero(count).number
    for position, clue in puzzle[count.layer].items():
        if count.layer == ARROWS and clue[1] == UNKNOWN:
            clue = (clue[0], 1, *clue[2:])
        if clue == UNKNOWN or read(clue) is not None:
            yield position


def _values_differ(genre: Genre, _: object) -> Genre:
    sources = _sources(genre)

    def constrain(m: Model, puzzle: Puzzle) -> None:
        takers: defaultdict[int, list[int]] = defaultdict(list)
        for _, count, true_values in sources:
            for position in _valued(puzzle, count):
                *values, void = any_value(puzzle, count, position)
                if true_values and (written := count.number(puzzle[count.layer][position])) is not None:
                    values = [value for value in true_values(written) if value < void]
                literals = among(m, puzzle, count, position, [*values, void])
                for value in values:
                    takers[value].append(literals[value])
        for rivals in takers.values():
            m.formula.at_most(rivals, 1)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        holders = defaultdict(list)
        for _, count, _ in sources:
            for position in _valued(puzzle, count):
                holders[count.measure(puzzle, answer, position)].append(position)
        for value, positions in holders.items():
            if value == -1:
                yield Violation("The counts of a clue differ.", positions)
            elif value is not None and len(positions) > 1:
                yield Violation("Two clues have the same value.", positions)

    rules = [source.rule for source in sources]
    frameless = all(rule.frameless for rule in rules)
    rule = Rule(
        "all-differ=clue", *_DIFFER, constrain=constrain, check=check, assumes=rules, frameless=frameless
    )
    return added(genre, rule)


def _could_stand_anywhere(genre: Genre) -> bool:
    """Whether a number is only a statement about the answer, and no part of the board as an island is."""
    counts = counts_of(genre)
    if any(count.traits & (Trait.JOINT | Trait.PLACED) or count.layer == ARROWS for count in counts):
        return False
    again = any(rule.name.partition("=")[0] == _ALL_GIVEN for rule in genre.all_rules)
    return bool(counts) and (again or all(layer_of(genre, count).loosen is removable for count in counts))


def _all_given(genre: Genre, value: int | None) -> Genre:
    counts = counts_of(genre)

    @puzzle_fact
    def vacancies(puzzle: Puzzle) -> list[tuple[Count, Any, list[tuple[str, Any, Any]]]]:
        """Each position that could take a number, with the marks that a number there would give."""
        found, given = [], {layer.name: layer.fixed(puzzle) for layer in genre.answer}
        for count in counts:
            layer = layer_of(genre, count)
            taken = {
                at for other in genre.clues if other is layer or other.alone for at in puzzle[other.name]
            }
            areas = layer.place.areas(puzzle)
            for position in layer.positions(puzzle):
                if taken.isdisjoint(areas.get(position, [position])):
                    clued = puzzle.with_clue(layer.name, position, 1)
                    marks = [
                        (marks.name, at, mark)
                        for marks in genre.answer
                        for at, mark in marks.fixed(clued).items()
                        if at not in given[marks.name]
                    ]
                    found.append((count, position, marks))
        return found

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for count, position, marks in vacancies(puzzle):
            if value is None:
                ways_out = [m.formula.new()]
                bind(m, puzzle, count, position, {any_value(puzzle, count, position)[-1]: ways_out[0]})
            else:
                ways_out = unlike(m, puzzle, count, position, value)
            for name, at, mark in marks:
                layer = m.bools(name) if type(mark) is bool else m.values(name)
                ways_out.append(-layer.literal_for(at, mark))
            m.formula.clauses.append(ways_out)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for count, position, marks in vacancies(puzzle):
            if all(answer[name][at] == mark for name, at, mark in marks):
                found = count.measure(puzzle, answer, position)
                if found is not None and value in (None, found):
                    yield Violation(f"A {found} would be right where none is given.", [position])

    what, what_ja = ("number", "数字") if value is None else (value, value)
    rule = Rule(
        _ALL_GIVEN if value is None else f"{_ALL_GIVEN}={value}",
        f"Every {what} is given: none would be right in a place that has no clue.",
        f"{what_ja}はすべて表示されています。ヒントのない場所に{what_ja}が当てはまってはいけません。",
        constrain=constrain,
        check=check,
        assumes=counting_rules(genre),
        frameless=all(rule.frameless for rule in counting_rules(genre)),
    )
    # A clue of another layer keeps a number from its place, so removing it opens one.
    places = [layer.place for layer in genre.clues if layer.name in [count.layer for count in counts]]
    return added(genre, rule, reading=[layer.name for layer in genre.clues if layer.place in places])


VARIANTS = [
    Variant(
        "all-differ",
        *_DIFFER,
        fits=lambda genre: bool(_sources(genre)),
        apply=_values_differ,
        values=word("clue"),
    ),
    Variant(
        _ALL_GIVEN,
        "No number would be right in a place that has no clue. With N, this is said of the number N alone.",
        "ヒントのない場所には、どの数字も当てはまりません。Nを書くと、数字Nだけについての条件になります。",
        fits=_could_stand_anywhere,
        apply=_all_given,
        values=Values(
            "[=N]", lambda text: None if text is None else number(least=0).read(text), ("1", "3", None)
        ),
    ),
]
