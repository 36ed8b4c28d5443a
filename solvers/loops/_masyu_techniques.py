"""Masyu's named patterns."""

from collections.abc import Iterator

from cspuz.genre import Deduction, Technique
from cspuz.genre.patterns import Bearing, bearings, fixed_patterns, of_edges
from urlcodecs import Puzzle
from urlcodecs.geometry import Edge

_BLACK, _WHITE = ("black-circles", "visit-circles"), ("white-circles", "visit-circles")
BLOCKED_BLACK = Technique(
    "blocked black circle",
    "行き場のない黒丸",
    _BLACK,
    "on one side there is no room for two straight steps, so the line goes two steps the opposite way.",
    "片側には2マス直進できないので、線は反対側へ2マス伸びます。",
)
BLOCKED_WHITE = Technique(
    "blocked white circle",
    "行き場のない白丸",
    _WHITE,
    "the line cannot pass straight through in one direction, so it passes in the other.",
    "一方の向きには直進できないので、線はもう一方の向きに通ります。",
)
ADJACENT_BLACKS = Technique(
    "adjacent black circles",
    "隣り合う黒丸",
    _BLACK,
    "a line from one would have to run straight through the other, so each goes two steps away.",
    "一方から出た線はもう一方を直進することになるので、互いに反対側へ2マス伸びます。",
    1.5,
)
THREE_WHITES = Technique(
    "three white circles in a row",
    "3連の白丸",
    _WHITE,
    "a line along the row could not bend beside the middle one, so the loop crosses each of them.",
    "並びに沿って通ると中央の白丸の隣で曲がれないので、線はそれぞれを横切ります。",
    1.5,
)
BLACK_BETWEEN_WHITES = Technique(
    "black circle with two diagonal whites",
    "斜めに白丸が2つある黒丸",
    (*_BLACK, "white-circles"),
    "a line between the whites would turn both across the black circle's other arm, so it goes the "
    "opposite way.",
    "白丸の間へ進むと、両方の白丸の線が黒丸のもう1本の腕をふさぐので、反対側へ伸びます。",
    2,
)
BLACK_FACING_WHITES = Technique(
    "black circle facing two whites",
    "2連の白丸に向かう黒丸",
    (*_BLACK, "white-circles"),
    "a line towards them could bend on neither side of the first white, so it goes the opposite way.",
    "白丸の方へ進むと手前の白丸の両隣で曲がれないので、反対側へ伸びます。",
    2,
)


def _step(at: Bearing, start: int) -> Edge:
    return at.edge((start, 0), (start + 1, 0))


def _away(at: Bearing) -> dict[Edge, bool]:
    return {_step(at, -2): True, _step(at, -1): True, _step(at, 0): False}


def _across(at: Bearing, row: int = 0) -> dict[Edge, bool]:
    lines = {at.edge((row, 0), (row, side)): True for side in (-1, 1)}
    return lines | {_step(at, row - 1): False, _step(at, row): False}


def _patterns(puzzle: Puzzle) -> Iterator[Deduction]:
    circles, edges = puzzle["circle"], set(puzzle.board.edges)
    for cell, colour in circles.items():
        clue = [("circle", cell)]
        for at in bearings(cell)[::2]:
            if colour == "white":
                yield from of_edges(BLOCKED_WHITE, edges, _across(at), clue, {_step(at, 0): False})
                row = [at.cell(-1), cell, at.cell(1)]
                if row[0] < cell and all(circles.get(other) == "white" for other in row):
                    lines = _across(at, -1) | _across(at) | _across(at, 1)
                    yield from of_edges(THREE_WHITES, edges, lines, [("circle", other) for other in row])
                continue
            for start in (0, 1):
                yield from of_edges(BLOCKED_BLACK, edges, _away(at), clue, {_step(at, start): False})
            for side in (-1, 1):
                yield from of_edges(BLOCKED_BLACK, edges, _away(at), clue, {at.edge((1, 0), (1, side)): True})
            for technique, others, wanted in (
                (ADJACENT_BLACKS, [at.cell(1)], "black"),
                (BLACK_BETWEEN_WHITES, [at.cell(1, -1), at.cell(1, 1)], "white"),
                (BLACK_FACING_WHITES, [at.cell(2), at.cell(3)], "white"),
            ):
                if all(circles.get(other) == wanted for other in others):
                    yield from of_edges(technique, edges, _away(at), [("circle", c) for c in (cell, *others)])


techniques = fixed_patterns(_patterns)
