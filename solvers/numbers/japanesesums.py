"""Japanese Sums."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from random import Random
from typing import Any

from cspuz.clauses import FALSE
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.rules.line_counts import above_and_left, numbered_lines
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.counters import running_counts
from solvers.numbers._latin_drafts import random_latin_square
from solvers.numbers._shaded_digits import (
    LINES_DIFFER,
    SHADING,
    add_up,
    digits_or_shading,
    given_up_to,
    set_sizes,
)
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.japanesesums import FORMAT
from urlcodecs.geometry import Cell

_LARGEST_DIGIT = 9


def highest(puzzle: Puzzle) -> int:
    return int(puzzle["digits"].get(0, _LARGEST_DIGIT))


def form_runs(m: Model, puzzle: Puzzle) -> None:
    """A cell belongs to the run whose place in the list is the count of runs begun so far."""
    formula, top = m.formula, highest(puzzle)
    for slot, sums in puzzle["numbers"].items():
        line = numbered_lines(puzzle)[slot]
        filled = (~m.view(SHADED).at(line)).literals
        starts = [formula.all_of([-before, here]) for before, here in pairwise([FALSE, *filled])]
        _, *begun = running_counts(formula, starts, len(sums) + 1)
        formula.clauses += ((begun[-1][-2],), (-begun[-1][-1],))
        sizes = [range(1, top + 1) if total == UNKNOWN else set_sizes(top, total) for total in sums]
        needs = [min(lengths, default=len(line)) + 1 for lengths in sizes]
        for rank, total in enumerate(sums):
            first, end = sum(needs[:rank]), len(line) - sum(needs[rank + 1 :])
            members = {}
            for i, cell in enumerate(line):
                parts = [filled[i], begun[i][rank + 1], -begun[i][rank + 2]]
                members[cell] = formula.all_of(parts) if first <= i < end else FALSE
                formula.clauses += [] if first <= i < end else [[-part for part in parts]]
            if total != UNKNOWN:
                formula.at_least(list(members.values()), needs[rank] - 1)
                formula.at_most(list(members.values()), max(sizes[rank], default=0))
                add_up(m, members, total)


def sums_along(values: Iterable[Any]) -> tuple[int, ...]:
    return tuple(
        sum(run) for is_shaded, run in groupby(values, lambda value: value == "shaded") if not is_shaded
    )


def wrong_sums(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for slot, clues in puzzle["numbers"].items():
        line = numbered_lines(puzzle)[slot]
        sums = sums_along(map(answer["number"].get, line))
        if len(sums) != len(clues) or any(clue not in (total, UNKNOWN) for clue, total in zip(clues, sums)):
            yield Violation("The runs of a line do not have the sums beside it.", line)


def short_lists(puzzle: Puzzle, slot: Cell) -> list[tuple[int, ...]]:
    """Longer lists are legal, but too many to offer."""
    most = sum(range(highest(puzzle) + 1))
    pairs = [(a, total - a) for total in range(3, min(most, 15) + 1) for a in range(1, total)]
    return [
        *[(total,) for total in range(1, most + 1)],
        *pairs * (len(numbered_lines(puzzle).get(slot, ())) > 2),
    ]


def sums_of_random_numbers(blank: Puzzle, random: Random) -> Puzzle:
    top = min(max(stock.longer_side(blank) - 2, 1), _LARGEST_DIGIT)
    square = random_latin_square(blank.grid, random)
    values = {cell: n if n <= top and random.random() < 0.9 else "shaded" for cell, n in square.items()}
    lists = {slot: sums_along(map(values.get, line)) for slot, line in numbered_lines(blank).items()}
    return replace(
        blank, clues={"digits": {0: top}, "numbers": {slot: sums for slot, sums in lists.items() if sums}}
    )


GENRE = Genre(
    FORMAT,
    name="Japanese Sums",
    name_ja="ジャパニーズサム",
    rules=[
        MARKS.worded(
            "Shade each empty cell, or fill it with a number from the range beside the board.",
            "空いているマスを塗るか、盤面の外に示された範囲の数字を入れます。",
        ),
        LINES_DIFFER,
        Rule(
            "run-sums",
            "A list outside gives the sum of each run of numbers in its line, in order. A ? is any sum.",
            "外の数字は、その行や列で連続する数字のかたまりの和を順に表します。?は任意の和です。",
            constrain=form_runs,
            check=wrong_sums,
            assumes=[LINES_DIFFER],
        ),
    ],
    views=[SHADING],
    example="https://puzz.link/p?japanesesums/5/5/3/51g24g6h6h42g24j6n",
    clues=[
        ClueLayer(
            "numbers",
            Place.OUTSIDE,
            looks.numbers,
            short_lists,
            removable,
            lambda puzzle: list(numbered_lines(puzzle)),
            domains.lists(domains.numbers(1, unknown=True)),
            relaid=above_and_left("numbers"),
        ),
        given_up_to(highest),
        ClueLayer(
            "digits",
            Place.ITEM,
            lambda top: Glyph(text=(f"1-{top}",)),
            range(1, _LARGEST_DIGIT + 1),
            where=lambda puzzle: [0],
            name_ja="数字の種類",
        ),
    ],
    answer=[digits_or_shading(highest)],
    departures=[
        Departure(
            "puzz.link passes a number beyond the range, which its editor does not offer.",
            we_reject=[MARKS.name],
            where=lambda puzzle, answer: any(
                n != "shaded" and n > highest(puzzle) for n in answer["number"].values()
            ),
        ),
        Departure(
            "On a board of one column, puzz.link holds each cell to the column's list instead of its row's.",
            we_accept=["nmSumOrderRowNe"],
            we_reject=["run-sums"],
            where=lambda puzzle, _: puzzle.grid.width == 1,
        ),
    ],
    recipe=Recipe(0.01, layout=sums_of_random_numbers),
)
