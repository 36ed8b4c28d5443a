"""Nurikabe's named techniques."""

from collections.abc import Iterator
from typing import NamedTuple

from cspuz.genre import Deduction, Technique
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks

_RULES = ("block-size", "one-clue-per-area")
FINISHED_ISLAND = Technique(
    "finished island",
    "完成したシマ",
    _RULES,
    "the island has all its cells, so every cell beside it is shaded.",
    "シマのマスがそろったので、周りはすべて黒マスです。",
)
BETWEEN_ISLANDS = Technique(
    "between two islands",
    "2つのシマの間",
    _RULES[::-1],
    "left unshaded, the cell would join two clues in one island.",
    "白マスにすると、2つのヒントが1つのシマに入ります。",
)
ONLY_EXIT = Technique(
    "only exit",
    "唯一の出口",
    _RULES,
    "the island must still grow, and has one way left.",
    "シマはまだ広がる必要があり、進める先は1つだけです。",
)
STRAY_CELLS = Technique(
    "stray cells",
    "はぐれた白マス",
    _RULES[::-1],
    "these unshaded cells must reach a clue, and have one way left.",
    "この白マスはヒントにつながる必要があり、進める先は1つだけです。",
    1.5,
)
ENCLOSED = Technique(
    "enclosed cell",
    "囲まれたマス",
    _RULES[::-1],
    "shaded cells shut it off from every clue.",
    "黒マスに囲まれ、どのヒントにもつながりません。",
)
LAST_CELL = Technique(
    "last cell round a corner",
    "最後の1マスの斜め",
    _RULES,
    "the island lacks one cell and has two places for it. This cell is beside both.",
    "シマの残り1マスの候補は2つで、このマスはその両方に接します。",
    2,
)
UNREACHABLE = Technique(
    "unreachable cell",
    "届かないマス",
    _RULES,
    "no island is large enough to get there without touching another.",
    "どのシマも、ほかのシマに触れずにそこまで届く大きさがありません。",
    2,
)


class Island(NamedTuple):
    clue: Cell | None
    cells: dict[Cell, bool]
    """As marks."""
    shore: dict[Cell, bool]
    """The shaded cells beside it, as marks."""
    exits: list[Cell]
    lacks: int | None


def _flood(puzzle: Puzzle, start: Cell, within: set[Cell]) -> tuple[list[Cell], list[Cell]]:
    """The group of `start`, and the cells beside it."""
    group, seen = [start], {start}
    rim: list[Cell] = []
    for cell in group:
        for other in puzzle.board.neighbors[cell]:
            if other not in seen:
                seen.add(other)
                (group if other in within else rim).append(other)
    return group, rim


def _islands(puzzle: Puzzle, shaded: Layer) -> Iterator[Island]:
    numbers = puzzle["number"]
    unshaded = {cell for cell, value in shaded.items() if not value}.union(numbers)
    for start in (*numbers, *sorted(unshaded)):
        if start in unshaded:
            cells, rim = _flood(puzzle, start, unshaded)
            unshaded.difference_update(cells)
            size = numbers.get(start)
            yield Island(
                start if start in numbers else None,
                dict.fromkeys(cells, False),
                {cell: True for cell in rim if cell in shaded},
                [cell for cell in rim if cell not in shaded],
                size - len(cells) if isinstance(size, int) else None,
            )


def _of_one(puzzle: Puzzle, island: Island) -> Iterator[Deduction]:
    clue, exits, outline = [("number", island.clue)], island.exits, {"shaded": island.cells | island.shore}
    if island.lacks == 0:
        yield FINISHED_ISLAND.gives({"shaded": dict.fromkeys(exits, True)}, clue, {"shaded": island.cells})
    elif len(exits) == 1 and (island.lacks or island.clue is None):
        technique = ONLY_EXIT if island.lacks else STRAY_CELLS
        # The shore alone shuts it in, but stray cells need one of them known to be unshaded.
        anchor = {} if island.lacks else {min(island.cells): False}
        yield technique.gives({"shaded": {exits[0]: False}}, clue, {"shaded": island.shore | anchor})
    elif len(exits) == 2 and island.lacks == 1:
        first, second = (puzzle.board.neighbors[cell] for cell in exits)
        corners = {cell: True for cell in first if cell in second and cell not in island.cells}
        yield LAST_CELL.gives({"shaded": corners}, clue, outline)


def _enclosed(puzzle: Puzzle, shaded: Layer) -> Iterator[Deduction]:
    left = {cell for cell in puzzle.board.cells if not shaded.get(cell)}
    while left:
        group, rim = _flood(puzzle, min(left), left)
        left.difference_update(group)
        if puzzle["number"].keys().isdisjoint(group):
            yield ENCLOSED.gives(
                {"shaded": dict.fromkeys(group, True)}, using={"shaded": dict.fromkeys(rim, True)}
            )


def _unreachable(puzzle: Puzzle, shaded: Layer, islands: list[Island]) -> Iterator[Deduction]:
    numbers, neighbors = puzzle["number"], puzzle.board.neighbors
    owner = {cell: island for island in islands for cell in island.exits}
    reached: set[Cell] = set()
    # Where each island was stopped, how far it could have gone on from there, and by which marks.
    stops: list[tuple[Island, Cell, int, dict[Cell, bool]]] = []
    for island in islands:
        budget = len(neighbors) if island.lacks is None else island.lacks
        left = dict.fromkeys(island.cells, budget)
        queue = list(left)
        for cell in queue:
            for other in neighbors[cell] if left[cell] else ():
                if other not in left:
                    left[other] = left[cell] - 1
                    if shaded.get(other):
                        stops.append((island, other, left[other], {other: True}))
                    elif owner.get(other, island) is not island:
                        stops.append((island, other, left[other], owner[other].cells))
                    else:
                        queue.append(other)
        reached.update(queue)
    groups: dict[frozenset[tuple[Cell, bool]], dict[Cell, bool]] = {}
    for cell in puzzle.board.cells:
        if cell not in reached and cell not in shaded:
            # An island whose number is less than its distance needs no marks to explain it.
            near = [i for i in islands if i.lacks is None or _steps(i.clue, cell) < numbers[i.clue]]
            using = {at: False for island in near for at in island.cells if at not in numbers}
            for island, stop, more, why in stops:
                if _steps(stop, cell) <= more and island in near:
                    using |= {at: value for at, value in why.items() if at not in numbers}
            groups.setdefault(frozenset(using.items()), {})[cell] = True
    for marked, cells in groups.items():
        clues = [("number", cell) for cell in numbers]
        yield UNREACHABLE.gives({"shaded": cells}, clues, {"shaded": dict(sorted(marked))})


def _steps(a: Cell | None, b: Cell) -> int:
    assert a
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    shaded = marks.get("shaded", {})
    islands = list(_islands(puzzle, shaded))
    clued = [island for island in islands if island.clue]
    found = [deduction for island in islands if island.exits for deduction in _of_one(puzzle, island)]
    owners: dict[Cell, Island] = {}
    for island in clued:
        for cell in island.exits:
            if (first := owners.setdefault(cell, island)) is not island:
                clues = [("number", first.clue), ("number", island.clue)]
                found.append(
                    BETWEEN_ISLANDS.gives(
                        {"shaded": {cell: True}}, clues, {"shaded": first.cells | island.cells}
                    )
                )
    yield from found
    yield from _enclosed(puzzle, shaded)
    if all(deduction.described is LAST_CELL for deduction in found):
        yield from _unreachable(puzzle, shaded, clued)
