"""Yajilin's named techniques."""

from collections.abc import Iterator
from itertools import groupby

from cspuz.genre import Deduction, Technique
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

_LOOP = ("shaded-or-loop", "single-loop")
ROUND_SHADED = Technique(
    "round a shaded cell",
    "黒マスの周り",
    ("shaded-apart", *_LOOP),
    "no line enters it, and no cell beside it is shaded.",
    "黒マスには線が入らず、隣のマスは黒マスになりません。",
)
ON_THE_LOOP = Technique(
    "on the loop",
    "輪の通るマス",
    _LOOP,
    "a cell with a line is not shaded.",
    "線の通るマスは黒マスになりません。",
)
DEAD_END = Technique(
    "dead-end cell",
    "行き止まりのマス",
    _LOOP,
    "the loop cannot both enter and leave it, so it is shaded.",
    "線が入って出ることができないので、黒マスになります。",
)
TWO_EXITS = Technique(
    "two exits",
    "出口が2つのマス",
    _LOOP,
    "an unshaded cell is on the loop, and {cell} has just two ways left.",
    "黒マスでないマスは輪が通り、{cell}に残る出口は2つだけです。",
)
BESIDE_A_PASSAGE = Technique(
    "beside a passage",
    "通路の隣",
    ("shaded-apart", *_LOOP),
    "{cell} has just two exits. Shading either would make it a dead end, shaded as well.",
    "{cell}の出口は2つだけです。どちらかを塗ると、そのマスも行き止まりで黒マスになり、隣り合います。",
    2,
)
PACKED_ARROW = Technique(
    "packed arrow",
    "ぎりぎりの矢印",
    ("arrow-counts", "shaded-apart"),
    "that many shaded cells only just fit, so each free stretch of odd length is shaded at every other cell.",
    "その数の黒マスがぎりぎり入るので、奇数の長さの空きは1マスおきに塗ります。",
    1.5,
)


def _at_cell(puzzle: Puzzle, marks: Marks, cell: Cell) -> Iterator[Deduction]:
    shaded, line, clues = marks.get("shaded", {}), marks.get("line", {}), puzzle["arrow"]
    edges = [edge for edge in puzzle.board.edges_of[cell] if edge[0] not in clues and edge[1] not in clues]
    if cell in shaded and not shaded[cell] and all(edge in line for edge in edges):
        return
    shut = {edge: False for edge in edges if line.get(edge) is False}
    exits = [edge for edge in edges if edge not in shut]
    beyond = {b if a == cell else a: False for a, b in exits}
    if shaded.get(cell):
        beside = dict.fromkeys(puzzle.board.neighbors[cell], False)
        if exits or any(other not in shaded and other not in clues for other in beside):
            new: Marks = {"shaded": beside, "line": dict.fromkeys(edges, False)}
            yield ROUND_SHADED.gives(new, using={"shaded": {cell: True}})
    elif cell in shaded:
        if len(exits) == 2:
            new = {"line": dict.fromkeys(exits, True), "shaded": beyond}
            yield TWO_EXITS.about(puzzle.board, cell).gives(
                new, using={"shaded": {cell: False}, "line": shut}
            )
    elif drawn := next((edge for edge in exits if line.get(edge)), None):
        yield ON_THE_LOOP.gives({"shaded": dict.fromkeys(drawn, False)}, using={"line": {drawn: True}})
    elif len(exits) < 2:
        yield DEAD_END.gives({"shaded": {cell: True}}, using={"line": shut})
    elif len(exits) == 2 and not beyond.keys() <= shaded.keys():
        yield BESIDE_A_PASSAGE.about(puzzle.board, cell).gives({"shaded": beyond}, using={"line": shut})


def _packed_arrows(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    shaded, clues = marks.get("shaded", {}), puzzle["arrow"]
    for cell, (way, count) in clues.items():
        if way and isinstance(count, int) and count > 1:
            ray = puzzle.grid.ray(cell, way)
            free = groupby(ray, key=lambda other: other not in clues and shaded.get(other, True))
            stretches = [list(run) for is_free, run in free if is_free]
            if sum((len(run) + 1) // 2 for run in stretches) == count:
                new = {other: True for run in stretches if len(run) % 2 for other in run[::2]}
                using = {other: False for other in ray if shaded.get(other) is False}
                yield PACKED_ARROW.gives({"shaded": new}, [("arrow", cell)], {"shaded": using})


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    for cell in puzzle.board.cells:
        if cell not in puzzle["arrow"]:
            yield from _at_cell(puzzle, marks, cell)
    yield from _packed_arrows(puzzle, marks)
