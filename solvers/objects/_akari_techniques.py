"""Akari's named techniques."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, takewhile

from cspuz.genre import Deduction, Technique
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzle import Layer, Marks

LIT_CELLS = Technique(
    "lit cells",
    "照らされたマス",
    ("bulbs-apart",),
    "a bulb there would shine on this one.",
    "そこに照明を置くと、この照明と照らし合います。",
)
FULL_NUMBER = Technique(
    "full number",
    "満たされた数字",
    ("count-beside",),
    "the number has all the bulbs that it allows.",
    "この数字の周りには、これ以上照明を置けません。",
)
LAST_PLACES = Technique(
    "last places",
    "残りのマス",
    ("count-beside",),
    "the number needs a bulb in every place that is left beside it.",
    "この数字には、残りのマスすべてに照明が必要です。",
)
DIAGONAL = Technique(
    "diagonal of a number",
    "数字の斜め",
    ("count-beside", "bulbs-apart"),
    "the number can spare only one of its places, and a bulb on the diagonal would light two of them.",
    "この数字が空けられるマスは1つだけですが、斜めに照明を置くと2マスが照らされます。",
    2,
)
DIAGONAL_PAIR = Technique(
    "diagonal numbers",
    "斜めに並ぶ数字",
    ("count-beside",),
    "one needs a bulb in the two cells that they share, and the other allows only one. That settles "
    "the rest.",
    "共有する2マスに、一方は照明を必要とし、もう一方は1つしか許しません。これで残りが決まります。",
    2.5,
)
ONLY_LIGHT = Technique(
    "only light",
    "唯一の光源",
    ("all-lit",),
    "{cell} is still dark, and just one place is left from which it can be lit.",
    "{cell}はまだ暗く、そこを照らせる場所は1つしか残っていません。",
    1.5,
)


@lru_cache(maxsize=1)
def _in_sight(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    white = set(puzzle.board.cells).difference(puzzle["number"])
    return {
        cell: [
            other for way in DIRECTIONS for other in takewhile(white.__contains__, puzzle.grid.ray(cell, way))
        ]
        for cell in sorted(white)
    }


def _at_numbers(puzzle: Puzzle, bulb: Layer) -> Iterator[Deduction]:
    white, wanting = _in_sight(puzzle), {}
    for cell, count in puzzle["number"].items():
        beside = [other for other in puzzle.board.neighbors[cell] if other in white]
        if isinstance(count, int) and (places := [other for other in beside if other not in bulb]):
            placed = {other: True for other in beside if bulb.get(other)}
            barred = {other: False for other in beside if bulb.get(other) is False}
            clue, wanted = [("number", cell)], count - len(placed)
            if not wanted:
                yield FULL_NUMBER.gives({"bulb": dict.fromkeys(places, False)}, clue, {"bulb": placed})
            elif wanted == len(places):
                yield LAST_PLACES.gives({"bulb": dict.fromkeys(places, True)}, clue, {"bulb": barred})
            else:
                wanting[cell] = wanted, places, placed, barred
    for (y, x), (wanted, places, _, barred) in wanting.items():
        if wanted == len(places) - 1:
            corners = {(a[0] + b[0] - y, a[1] + b[1] - x): (a, b) for a, b in combinations(places, 2)}
            clue = [("number", (y, x))]
            yield DIAGONAL.gives({"bulb": {c: False for c in corners if c in white}}, clue, {"bulb": barred})
            for corner, shared in corners.items():
                if corner != (y, x) and corner in wanting and wanting[corner][0] == 1:
                    _, its_places, placed, _ = wanting[corner]
                    new = {c: c in places for c in (*places, *its_places) if c not in shared}
                    yield DIAGONAL_PAIR.gives(
                        {"bulb": new}, [*clue, ("number", corner)], {"bulb": barred | placed}
                    )


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    bulb = marks.get("bulb", {})
    for cell, seen in _in_sight(puzzle).items():
        if bulb.get(cell):
            if any(other not in bulb for other in seen):
                yield LIT_CELLS.gives({"bulb": dict.fromkeys(seen, False)}, using={"bulb": {cell: True}})
        else:
            sources = [other for other in (cell, *seen) if bulb.get(other, True)]
            if len(sources) == 1 and sources[0] not in bulb:
                barred = {other: False for other in (cell, *seen) if other in bulb}
                technique = ONLY_LIGHT.about(puzzle.board, cell)
                yield technique.gives({"bulb": {sources[0]: True}}, using={"bulb": barred})
    yield from _at_numbers(puzzle, bulb)
