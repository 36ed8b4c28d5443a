"""Shikaku's named techniques: three deductions about the rectangles that each clue has left."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from cspuz.genre import Deduction, Technique
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Marks

Rectangles = Callable[[Puzzle], Iterable[list[Cell]]]

_RULES = ("region-size", "rectangles", "one-clue-per-region")
SINGLE_CANDIDATE = Technique(
    "single candidate",
    "唯一の長方形",
    _RULES,
    "just one rectangle of that size fits round the number without taking in another.",
    "ほかの数字を含まずに入るその大きさの長方形は、1つだけです。",
)
INTERSECTION = Technique(
    "intersection",
    "候補の共通部分",
    _RULES,
    "all the rectangles that still fit round the number agree here.",
    "この数字に残るどの長方形でも、ここは同じになります。",
    1.5,
)
UNION = Technique(
    "union",
    "届く数字が1つ",
    _RULES[::-1],
    "only one number can reach {cell}, and all its rectangles that do so agree here.",
    "{cell}に届く数字は1つだけで、届くどの長方形でも、ここは同じになります。",
    2.5,
)


class Candidate(NamedTuple):
    clue: Cell
    cells: frozenset[Cell]
    walls: dict[Edge, bool]
    """True round the rectangle, and False inside it."""


def deductions(rectangles: Rectangles, puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    walls, clues = marks.get("wall", {}), sorted(puzzle["number"])
    left: dict[Cell, list[Candidate]] = {clue: [] for clue in clues}
    ruled_out: list[tuple[Candidate, list[Edge]]] = []
    for candidate in _candidates(rectangles, puzzle):
        if against := [edge for edge, wall in candidate.walls.items() if walls.get(edge, wall) != wall]:
            ruled_out.append((candidate, against))
        else:
            left[candidate.clue].append(candidate)

    def deduce(
        technique: Technique, options: list[Candidate], about: Cell, needed: list[Cell]
    ) -> Iterator[Deduction]:
        """One of the options is right, because marks rule out every other rectangle over the cell."""
        agreed = {
            edge: wall
            for edge, wall in options[0].walls.items()
            if edge not in walls and all(option.walls.get(edge) == wall for option in options)
        }
        if agreed:
            using: set[Edge] = set()
            for candidate, against in ruled_out:
                if about in candidate.cells and using.isdisjoint(against):
                    using.add(against[0])
            reasons = [("number", clue) for clue in needed or _in_sight(clues, about)]
            yield technique.about(puzzle.board, about).gives(
                {"wall": agreed}, reasons, {"wall": {edge: walls[edge] for edge in using}}
            )

    for clue, options in left.items():
        if len(options) == 1:
            yield from deduce(SINGLE_CANDIDATE, options, clue, [clue])
    for clue, options in left.items():
        if len(options) > 1:
            yield from deduce(INTERSECTION, options, clue, [clue])
    covering: dict[Cell, list[Candidate]] = {}
    for option in chain(*left.values()):
        for cell in option.cells:
            covering.setdefault(cell, []).append(option)
    for cell, over in sorted(covering.items()):
        if len({option.clue for option in over}) == 1:
            yield from deduce(UNION, over, cell, [])


@lru_cache(maxsize=1)
def _candidates(rectangles: Rectangles, puzzle: Puzzle) -> list[Candidate]:
    candidates = []
    for cells in map(frozenset, rectangles(puzzle)):
        (clue,) = cells.intersection(puzzle["number"])
        edges = sorted({edge for cell in cells for edge in puzzle.board.edges_of[cell]})
        candidates.append(Candidate(clue, cells, {edge: not cells.issuperset(edge) for edge in edges}))
    return candidates


def _in_sight(clues: list[Cell], cell: Cell) -> list[Cell]:
    """The clues that could reach the cell if their numbers were hidden."""

    def box(clue: Cell) -> Iterator[tuple[int, ...]]:
        return product(*[range(min(ends), max(ends) + 1) for ends in zip(clue, cell)])

    taken = set(clues)
    return [clue for clue in clues if len(taken.intersection(box(clue))) == 1]
