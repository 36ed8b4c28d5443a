"""Tents."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    looks,
    stock,
)
from cspuz.rules.line_counts import behind_zeros, line_count, line_numbers, numbered_lines
from cspuz.rules.objects import objects, objects_apart
from solvers.objects._tent_pairs import pair_off, unpaired
from urlcodecs import Puzzle
from urlcodecs.formats.tents import FORMAT
from urlcodecs.geometry import Cell

TENTS = objects("tent")


def only_beside_trees(m: Model, puzzle: Puzzle) -> None:
    sites = {cell for tree in puzzle["symbol"] for cell in puzzle.grid.neighbors[tree]}
    m.know("tent", {cell: False for cell in puzzle.grid.cells if cell not in sites})


def unmatched(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    trees, tents, neighbors = puzzle["symbol"].keys(), answer.view(TENTS), puzzle.grid.neighbors
    if lonely := unpaired(trees, tents, neighbors):
        yield Violation("A tree has no tent of its own.", lonely)
    elif len(tents) > len(trees):
        yield Violation("A tent has no tree of its own.", unpaired(tents, trees, neighbors))


def none_behind_zeros(m: Model, puzzle: Puzzle) -> None:
    m.know("tent", behind_zeros(puzzle))


PAIRS = Rule(
    "tent-per-tree",
    "Give each tree a tent of its own, in an empty cell directly beside it. There are no other tents.",
    "それぞれの木の上下左右の空きマスに、その木のテントを1つ張ります。ほかにテントはありません。",
    prepare=only_beside_trees,
    constrain=lambda m, puzzle: pair_off(m.view(TENTS), puzzle["symbol"]),
    check=unmatched,
)
COUNTS = line_count(TENTS, "tents", "テント")


def the_other_lines(m: Model, puzzle: Puzzle) -> None:
    """The lines without a number hold the other tents, which a solver is slow to find by counting."""
    counts = puzzle["outside"]
    for axis in (0, 1):
        parallel = {slot: line for slot, line in numbered_lines(puzzle).items() if slot[axis] < 0}
        others = len(puzzle["symbol"]) - sum(counts.get(slot, 0) for slot in parallel)
        m.exactly(others, [m.view(TENTS).at(line) for slot, line in parallel.items() if slot not in counts])


def likely_counts(puzzle: Puzzle, slot: Cell) -> range:
    length = puzzle.grid.height if slot[0] < 0 else puzzle.grid.width
    return range((length + 1) // 2 + 1)


GENRE = Genre(
    FORMAT,
    name="Tents",
    name_ja="Tents",
    rules=[PAIRS, objects_apart(TENTS, "tents", "テント"), replace(COUNTS, prepare=none_behind_zeros)],
    shortcuts=[Shortcut(the_other_lines, assumes=[PAIRS, COUNTS])],
    example="https://puzz.link/p?tents/6/6/11i311h12s2501046",
    clues=[
        ClueLayer("symbol", Place.CELL, looks.symbol, ("tree",), values_ja={"tree": "木"}),
        line_numbers(likely_counts),
    ],
    answer=[
        AnswerLayer("tent", Place.CELL, looks.tent, given=stock.on_clues(False, "symbol"), name_ja="テント")
    ],
    recipe=Recipe(0.15, layer="outside", others={"symbol": 0.2}, planted=True, fewest=0.12),
)
