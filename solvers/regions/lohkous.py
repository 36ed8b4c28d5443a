"""Lohkous."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations, count
from typing import TYPE_CHECKING

from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.genre.layouts import Piece
from cspuz.rules.regions import (
    REGION_AT,
    REGIONS,
    WALLS_PART_REGIONS,
    one_clue_per_region,
)
from cspuz.vocabulary.regions.membership import region_of
from solvers.regions._lohkous_spans import Spans
from solvers.regions._pieces_drafts import any_shape, from_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.lohkous import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


def wanted_lengths(puzzle: Puzzle) -> dict[Cell, tuple[set[int], int]]:
    """For each clue, the lengths that it shows, and how many there are in all."""
    return {cell: (set(entries) - {UNKNOWN}, len(entries)) for cell, entries in puzzle["numbers"].items()}


def list_lengths(m: Model, puzzle: Puzzle) -> None:
    division = m.view(REGIONS)
    spans = Spans(division)
    for home, clue in wanted_lengths(puzzle).items():
        claim = {division.spot[cell]: held for cell, held in region_of(division, home).literals.items()}
        spans.require_lengths(claim, *clue)


def listed_regions(m: Model, puzzle: Puzzle) -> None:
    """A clue claims only the cells that leave room for its lengths."""
    Spans(m.view(REGIONS)).divide(wanted_lengths(puzzle))


def span_lengths(region: list[Cell]) -> set[int]:
    cells, lengths = set(region), set()
    for dy, dx in ((0, 1), (1, 0)):
        for y, x in region:
            if (y - dy, x - dx) not in cells:
                length = 1
                while (y + dy * length, x + dx * length) in cells:
                    length += 1
                lengths.add(length)
    return lengths


def wrong_lengths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, entries in puzzle["numbers"].items():
        region = answer.view(REGION_AT)[cell]
        lengths = span_lengths(region)
        if any(entry != UNKNOWN and entry not in lengths for entry in entries):
            yield Violation("A listed length does not occur in its region.", region)
        elif len(lengths) != len(entries):
            yield Violation("A region has more or fewer lengths than its clue has entries.", region)


ONE_CLUE = one_clue_per_region("numbers")
LENGTHS = Rule(
    "span-lengths",
    "A clue lists every length that its region's rows and columns have, from wall to wall, once each."
    " A ? stands for one more length, unlike the others.",
    "ヒントは、ブロックを縦や横に壁から壁まで測ったときに現れる長さを、すべて1回ずつ並べたものです。"
    "?は、ほかのどれとも違う長さ1つを表します。",
    constrain=list_lengths,
    check=wrong_lengths,
    assumes=[WALLS_PART_REGIONS],
)


def lists(puzzle: Puzzle, cell: Cell) -> list[tuple[int | str, ...]]:
    lengths = range(1, min(stock.longer_side(puzzle), 9) + 1)
    return [
        (*known, *[UNKNOWN] * (count - shown))
        for count in range(1, min(len(lengths), 4) + 1)
        for shown in range(count, -1, -1)
        for known in combinations(lengths, shown)
    ]


def its_lengths(region: Piece, random: Random) -> Mapping[str, Mapping[Cell, tuple[int, ...]]]:
    lengths = {
        next(length for length in count() if (y + length * dy, x + length * dx) not in region)
        for y, x in region
        for dy, dx in ((0, 1), (1, 0))
        if (y - dy, x - dx) not in region
    }
    return {"numbers": {random.choice(list(region)): tuple(sorted(lengths))}}


GENRE = Genre(
    FORMAT,
    name="Lohkous",
    name_ja="Lohkous",
    rules=[WALLS_PART_REGIONS, ONE_CLUE, LENGTHS],
    shortcuts=[Shortcut(listed_regions, replaces=[WALLS_PART_REGIONS, ONE_CLUE, LENGTHS])],
    example="https://puzz.link/p?lohkous/5/5/a123c2f13i12c2c",
    clues=[
        ClueLayer(
            "numbers",
            Place.CELL,
            looks.numbers,
            lists,
            lambda entries: (UNKNOWN,) * len(entries),
            legal=domains.lists(domains.numbers(1, unknown=True)),
        )
    ],
    answer=[stock.walls()],
    recipe=Recipe(0.2, drafting=from_regions(any_shape(range(2, 7)), its_lengths)),
)
