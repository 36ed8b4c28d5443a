"""U-Bahn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, Any

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined, joined_cells
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    Turn,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.rules.line_counts import numbered_lines
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._cell_shapes import NO_LOOSE_ENDS, SHAPES, shape_at
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.ubahn import COUNTED, FORMAT
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Layer, Marks

if TYPE_CHECKING:
    from random import Random


_MOST_OFFERED = 6
_KEY = ("+", "T", "I", "L")


def hang_together(m: Model, puzzle: Puzzle) -> None:
    used = BoolLayer(m, puzzle.board, {cell: -shapes["empty"] for cell, shapes in m.view(SHAPES).items()})
    Network(m, used).link_across(m.bools("line")).connected()
    m.any_of(used)


def network_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = joined_cells(answer["line"])
    if len(parts := groups(line, line)) != 1:
        yield Violation("The lines do not form one network.", min(parts, key=len, default=()))


def count_shapes(m: Model, puzzle: Puzzle) -> None:
    for slot, counts in puzzle["numbers"].items():
        cells = [m.view(SHAPES)[cell] for cell in numbered_lines(puzzle)[slot]]
        for shape, count in zip(COUNTED, counts):
            if count != UNKNOWN:
                m.formula.exactly([shapes[shape] for shapes in cells], count)
        if UNKNOWN not in counts:
            m.formula.exactly(
                [m.formula.any_of((s["empty"], s["end"])) for s in cells], len(cells) - sum(counts)
            )


def wrong_counts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for slot, counts in puzzle["numbers"].items():
        cells = numbered_lines(puzzle)[slot]
        found = Counter(map(answer.view(SHAPES).get, cells))
        if any(count not in (UNKNOWN, found[shape]) for shape, count in zip(COUNTED, counts)):
            yield Violation("A number is not the count of its shape in its row or column.", cells)


NETWORK = Rule(
    "one-network",
    "Draw one connected network of lines through the centres of white cells. Lines may branch and cross.",
    "白マスの中心を通る、全体でひとつながりの線を引きます。線は枝分かれも交差もできます。",
    constrain=hang_together,
    check=network_faults,
    essential=True,
)
COUNTS = Rule(
    "shape-counts",
    "The four numbers of a row or column, from the outside in, count its crossings (+), branches (T), "
    "straight cells (I) and turns (L). A ? allows any count.",
    "行や列の4つの数字は、外側から順に、十字（+）、T字（T）、直線（I）、曲がり角（L）のマスの数です。"
    "?はいくつでもかまいません。",
    constrain=count_shapes,
    check=wrong_counts,
)


@cache
def _offered(length: int) -> list[tuple[Any, ...]]:
    """The clues that say least come first."""
    counts = [
        c for c in product(range(-1, min(length, _MOST_OFFERED) + 1), repeat=len(COUNTED)) if max(c) >= 0
    ]
    fitting = sorted((c for c in counts if sum(n for n in c if n > 0) <= length), key=sum)
    return [tuple(UNKNOWN if count < 0 else count for count in clue) for clue in fitting]


def relaid(turn: Turn, puzzle: Puzzle) -> Layer:
    move, clues = turn.on(puzzle.board), {}
    for slot, counts in puzzle["numbers"].items():
        y, x = Place.OUTSIDE.moved(slot, move)
        clues[(-1, x) if (slot[0] < 0) != turn.transpose else (y, -1)] = counts
    return clues


def _counted_network(puzzle: Puzzle, links: set[Edge]) -> Puzzle | None:
    """With all the counts of the largest network that is left of the links without their loose ends."""
    line = joined(sorted(links))
    while loose := {cell for cell, others in line.items() if len(others) == 1}:
        line = joined(edge for edge in sorted(links) if line.keys() - loose >= {*edge})
    line = {cell: line[cell] for cell in max(groups(line, line), key=len, default=())}
    found = {slot: [shape_at(line, cell) for cell in cells] for slot, cells in numbered_lines(puzzle).items()}
    numbers = {slot: tuple(map(shapes.count, COUNTED)) for slot, shapes in found.items()}
    return replace(puzzle, clues={"numbers": numbers}) if line else None


def random_network(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    return _counted_network(blank, {edge for edge in blank.board.edges if random.random() < 0.7})


def with_links_switched(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    switched = {edge for edge in puzzle.board.edges_of[spot] if random.random() < 0.4}
    return _counted_network(puzzle, switched ^ set(filter(answer["line"].get, answer["line"])))


GENRE = Genre(
    FORMAT,
    name="U-Bahn",
    name_ja="U-Bahn",
    rules=[NETWORK, NO_LOOSE_ENDS, COUNTS],
    example="https://pzprxs.vercel.app/p?ubahn/4/4/200030101011j2010r",
    clues=[
        ClueLayer(
            "numbers",
            Place.OUTSIDE,
            looks.numbers,
            lambda puzzle, slot: _offered(puzzle.grid.height if slot[0] < 0 else puzzle.grid.width),
            removable,
            lambda puzzle: list(numbered_lines(puzzle)),
            domains.tuples(*[domains.numbers(unknown=True)] * len(COUNTED)),
            relaid=relaid,
        ),
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    overlays=[Overlay(Place.OUTSIDE, looks.numbers, lambda puzzle, marks: {(-1, -1): _KEY})],
    recipe=Recipe(1, drafting=Drafting(random_network, with_links_switched, whole=True)),
)
