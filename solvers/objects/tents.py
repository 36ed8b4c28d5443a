"""Tents."""

from collections.abc import Iterator

from cspuz.checking.objects import touching_objects, unpaired
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.vocabulary.objects.spacing import keep_apart, pair_off
from urlcodecs import Puzzle
from urlcodecs.formats.tents import FORMAT
from urlcodecs.geometry import Cell


def slots(puzzle: Puzzle) -> list[Cell]:
    """Where the numbers of the rows and then the columns stand."""
    return [(y, -1) for y in range(puzzle.grid.height)] + [(-1, x) for x in range(puzzle.grid.width)]


def model(m: Model, puzzle: Puzzle) -> None:
    grid, trees, counts = puzzle.grid, puzzle["symbol"], puzzle["outside"]
    lines = dict(zip(slots(puzzle), grid.lines))
    sites = {cell for tree in trees for cell in grid.neighbors[tree]}
    sites.difference_update(trees, *[lines[slot] for slot, count in counts.items() if count == 0])
    tent = m.bools("tent", {cell: False for cell in grid.cells if cell not in sites})
    pair_off(tent, trees)
    keep_apart(tent)
    for slot, count in counts.items():
        m.exactly(count, tent.at(lines[slot]))
    # Implied, but a solver is slow to find it by counting: the lines without a number hold the other tents.
    for axis in (0, 1):
        parallel = [slot for slot in lines if slot[axis] < 0]
        others = len(trees) - sum(counts.get(slot, 0) for slot in parallel)
        m.exactly(others, [tent.at(lines[slot]) for slot in parallel if slot not in counts])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, trees, tents = puzzle.grid, puzzle["symbol"].keys(), answer.marked("tent")
    if lonely := unpaired(trees, tents, grid.neighbors):
        yield Violation("A tree has no tent of its own.", lonely)
    elif len(tents) > len(trees):
        yield Violation("A tent has no tree of its own.", unpaired(tents, trees, grid.neighbors))
    yield from touching_objects(tents, "tents")
    for (y, x), count in puzzle["outside"].items():
        line = grid.columns[x] if y < 0 else grid.rows[y]
        if len(tents.intersection(line)) != count:
            yield Violation("A number is not the count of tents in its line.", line)


def likely_counts(puzzle: Puzzle, slot: Cell) -> range:
    length = puzzle.grid.height if slot[0] < 0 else puzzle.grid.width
    return range((length + 1) // 2 + 1)


GENRE = Genre(
    FORMAT,
    name="Tents",
    name_ja="Tents",
    rules=(
        "Give each tree a tent of its own, in an empty cell directly beside it. There are no other tents.",
        "Tents never touch, not even at a corner.",
        "A number outside counts the tents in its row or column.",
    ),
    rules_ja=(
        "それぞれの木の上下左右の空きマスに、その木のテントを1つ張ります。ほかにテントはありません。",
        "テントどうしは、縦・横・斜めに隣り合いません。",
        "外の数字は、その行や列にあるテントの数です。",
    ),
    example="https://puzz.link/p?tents/6/6/11i311h12s2501046",
    clues=[
        ClueLayer("symbol", Place.CELL, looks.symbol, ("tree",), values_ja={"tree": "木"}),
        ClueLayer("outside", Place.OUTSIDE, looks.number, likely_counts, removable, slots, domains.numbers()),
    ],
    answer=[
        AnswerLayer("tent", Place.CELL, looks.tent, given=stock.on_clues(False, "symbol"), name_ja="テント")
    ],
    symmetric=False,
    model=model,
    checker=checker,
)
