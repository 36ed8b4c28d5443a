"""Rules by which a written number is not simply its count: it is off by one, a lie, or a label."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cspuz.genre import Answer, Count, Genre, Model, Place, Trait, Violation, puzzle_fact
from cspuz.rules.shading import SHADED
from cspuz.variants.named._counts import (
    ARROWS,
    Reinterpreted,
    among,
    any_value,
    bind,
    can_swap,
    choice,
    counting_rules,
    counts_of,
    layer_of,
    numbers,
    reading_zero,
    swapped,
    unlike,
)
from cspuz.variants.values import NO_VALUE, word
from cspuz.variants.variant import Stage, Variant, added, on_squares
from urlcodecs import Direction, Puzzle
from urlcodecs.geometry import DIRECTIONS, Grid

Counts = Sequence[Count]


def _one_off(number: int) -> list[int]:
    return [number - 1, number + 1] if number else [1]


def _miss_by_one(counts: Counts, m: Model, puzzle: Puzzle) -> None:
    for count, position, number in numbers(puzzle, counts):
        among(m, puzzle, count, position, _one_off(number))


def _not_off_by_one(counts: Counts, puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for count, position, number in numbers(puzzle, counts):
        value = count.measure(puzzle, answer, position)
        if value is not None and (value < 0 or abs(value - number) != 1):
            yield Violation("A number is not one more or one less than its true value.", [position])


def _all_lie(counts: Counts, m: Model, puzzle: Puzzle) -> None:
    for count, position, number in numbers(puzzle, counts):
        m.formula.clauses.append(unlike(m, puzzle, count, position, number))


def _truths(counts: Counts, puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for count, position, number in numbers(puzzle, counts):
        if count.measure(puzzle, answer, position) == number:
            yield Violation("A number is right, but must be wrong.", [position])


def _lie_once_per_line(counts: Counts, m: Model, puzzle: Puzzle) -> None:
    lies = {}
    for count, cell, number in numbers(puzzle, counts):
        lies[cell] = m.formula.any_of(unlike(m, puzzle, count, cell, number))
        bind(m, puzzle, count, cell, {number: -lies[cell]})
    for line in puzzle.grid.lines:
        m.formula.exactly([lies[cell] for cell in line if cell in lies], 1)


def _lines_without_one_lie(counts: Counts, puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    found = [(cell, n, count.measure(puzzle, answer, cell)) for count, cell, n in numbers(puzzle, counts)]
    wrong = {cell for cell, number, value in found if value not in (number, None)}
    grid, fault = puzzle.grid, "A row or column does not have exactly one wrong number."
    for line in grid.lines:
        if len(wrong.intersection(line)) > 1:
            yield Violation(fault, sorted(wrong.intersection(line)))
    # A number that has nothing to count may be taken for the wrong one of its row and its column.
    rows = [y for y, row in enumerate(grid.rows) if wrong.isdisjoint(row)]
    columns = [x for x, column in enumerate(grid.columns) if wrong.isdisjoint(column)]
    open_cells = {cell for cell, _, value in found if value is None}
    row_of: dict[int, int] = {}

    def match(y: int, tried: set[int]) -> bool:
        for x in columns:
            if (y, x) in open_cells and x not in tried:
                tried.add(x)
                if x not in row_of or match(row_of[x], tried):
                    row_of[x] = y
                    return True
        return False

    yield from [Violation(fault, grid.rows[y]) for y in rows if not match(y, set())]
    yield from [Violation(fault, grid.columns[x]) for x in columns if x not in row_of]


def _count_unless_shaded(counts: Counts, m: Model, puzzle: Puzzle) -> None:
    for count, cell, number in numbers(puzzle, counts):
        count.require(m, puzzle, cell, number, ~m.view(SHADED)[cell])


def _unshaded_lies(counts: Counts, puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for count, cell, number in numbers(puzzle, counts):
        if cell not in answer.view(SHADED) and count.measure(puzzle, answer, cell) not in (number, None):
            yield Violation("An unshaded number is wrong.", [cell])


@puzzle_fact
def _all_pointing(puzzle: Puzzle) -> dict[Direction, Puzzle]:
    """For each direction, the puzzle with every arrow turned that way."""
    return {
        way: replace(
            puzzle,
            clues={**puzzle.clues, ARROWS: {at: (way, *clue[1:]) for at, clue in puzzle[ARROWS].items()}},
        )
        for way in DIRECTIONS
    }


def _point_wrongly(counts: Counts, m: Model, puzzle: Puzzle) -> None:
    _all_lie(counts, m, puzzle)
    for count, cell, number in numbers(puzzle, counts):
        others = [turned for way, turned in _all_pointing(puzzle).items() if way != puzzle[ARROWS][cell][0]]
        for index, literal in choice(m, range(len(others))).items():
            bind(m, others[index], count, cell, {number: literal})


def _misdirections(counts: Counts, puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from _truths(counts, puzzle, answer)
    for count, cell, number in numbers(puzzle, counts):
        measures = {count.measure(turned, answer, cell) for turned in _all_pointing(puzzle).values()}
        if measures.isdisjoint((number, None)):
            yield Violation("A number is right in no direction.", [cell])


def _decipher(counts: Counts, m: Model, puzzle: Puzzle) -> None:
    clues: defaultdict[int, list[tuple[Count, Any]]] = defaultdict(list)
    for count, position, label in numbers(puzzle, counts):
        clues[label].append((count, position))
    takers: defaultdict[int, list[int]] = defaultdict(list)
    for alike in clues.values():
        values = max((any_value(puzzle, count, position) for count, position in alike), key=len)
        literals = choice(m, values)
        for count, position in alike:
            bind(m, puzzle, count, position, literals)
        for value in values[:-1]:
            takers[value].append(literals[value])
    for rivals in takers.values():
        m.formula.at_most(rivals, 1)


def _inconsistent_labels(counts: Counts, puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    by_label: dict[int, tuple[int, Any]] = {}
    by_value: dict[int, tuple[int, Any]] = {}
    for count, position, label in numbers(puzzle, counts):
        if (value := count.measure(puzzle, answer, position)) is None:
            continue
        if value < 0:
            yield Violation("The counts of a clue differ.", [position])
        elif by_label.setdefault(label, (value, position))[0] != value:
            yield Violation("Equal labels have different values.", [by_label[label][1], position])
        elif by_value.setdefault(value, (label, position))[0] != label:
            yield Violation("Different labels have the same value.", [by_value[value][1], position])


def _can_be_wrong(genre: Genre) -> bool:
    """Of counts that must agree, it is not clear which a lie is about."""
    return not any(Trait.JOINT in count.traits for count in counts_of(genre))


def _stand_in(genre: Genre, *places: Place) -> bool:
    """Whether its numbers are of one kind, and stand in such a place on a square grid."""
    counts = counts_of(genre)
    return len(counts) == 1 and layer_of(genre, counts[0]).place in places and on_squares(genre)


def _may_be_shaded(genre: Genre) -> bool:
    if not (genre.has(SHADED) and _stand_in(genre, Place.CELL, Place.ROOM)):
        return False
    layer, cell = layer_of(genre, counts_of(genre)[0]), (1, 1)
    empty = Puzzle(genre.id, Grid.of(3, 3), {})
    probe = empty.with_clue(layer.name, cell, layer.choices(empty, cell)[0])
    return not any(cell in marks.fixed(probe) for marks in genre.answer)


def _reinterpreting(
    name: str,
    text: str,
    text_ja: str,
    constrain: Callable[[Counts, Model, Puzzle], None],
    check: Callable[[Counts, Puzzle, Answer], Iterable[Violation]],
    *,
    fits: Callable[[Genre], bool] = lambda genre: True,
    true_values: Callable[[int], Iterable[int]] | None = None,
    has_true_values: bool = True,
    labels: bool = False,
    then: Callable[[Genre, Counts], Genre] = lambda genre, counts: genre,
) -> Variant:
    def apply(genre: Genre, _: object) -> Genre:
        old, counts = counting_rules(genre), list(map(reading_zero, counts_of(genre)))
        rule = Reinterpreted(
            name,
            f"{' '.join(rule.text for rule in old)} However: {text[0].lower()}{text[1:]}",
            f"{''.join(rule.text_ja for rule in old)}ただし、{text_ja}",
            constrain=partial(constrain, counts),
            check=partial(check, counts),
            frameless=all(rule.frameless for rule in old),
            counts=counts if has_true_values else (),
            true_values=true_values,
        )
        # Such a 0 could be meant as a number or as the exemption.
        unclear = any(
            Trait.ZERO_EXEMPTS in count.traits and (labels or count.number(0) is None) for count in counts
        )
        return then(swapped(genre, rule, refuse_zero=unclear), counts)

    stem, _, value = name.partition("=")
    return Variant(
        stem,
        text,
        text_ja,
        fits=lambda genre: can_swap(genre) and fits(genre),
        apply=apply,
        values=word(value) if value else NO_VALUE,
        stage=Stage.REINTERPRET_CLUES,
    )


def _tied_to_cells(genre: Genre, counts: Counts) -> Genre:
    """A room's number moves to another cell when the board is turned."""
    return replace(genre, symmetric=layer_of(genre, counts[0]).place is Place.CELL and genre.symmetric)


VARIANTS = [
    _reinterpreting(
        "off-by-one",
        "Each number is one more or one less than its true value.",
        "どの数字も、本当の値より1大きいか1小さくなっています。",
        _miss_by_one,
        _not_off_by_one,
        true_values=_one_off,
    ),
    _reinterpreting(
        "liar=all",
        "Every number is wrong.",
        "数字はすべて間違っています。",
        _all_lie,
        _truths,
        fits=_can_be_wrong,
    ),
    _reinterpreting(
        "liar=one-per-line",
        "Exactly one number in each row and each column is wrong.",
        "どの行・列でも、ちょうど1つの数字が間違っています。",
        _lie_once_per_line,
        _lines_without_one_lie,
        fits=lambda genre: _can_be_wrong(genre) and _stand_in(genre, Place.CELL),
        then=lambda genre, counts: added(genre, reading=[counts[0].layer]),
    ),
    _reinterpreting(
        "liar=shaded",
        "A number on a shaded cell says nothing.",
        "黒マスになった数字は意味を持ちません。",
        _count_unless_shaded,
        _unshaded_lies,
        fits=_may_be_shaded,
        has_true_values=False,
        then=_tied_to_cells,
    ),
    _reinterpreting(
        "liar=direction",
        "Each number is wrong along its arrow, and right in some other direction.",
        "どの数字も矢印の向きでは間違っていて、ほかのどれかの向きでは正しくなります。",
        _point_wrongly,
        _misdirections,
        fits=lambda genre: (
            _can_be_wrong(genre) and all(Trait.AIMED in count.traits for count in counts_of(genre))
        ),
        has_true_values=False,
    ),
    _reinterpreting(
        "cipher",
        "Numbers are only labels. Equal labels mean equal values, and different labels different values.",
        "数字は記号にすぎません。同じ記号は同じ値を、違う記号は違う値を表します。",
        _decipher,
        _inconsistent_labels,
        labels=True,
    ),
]
