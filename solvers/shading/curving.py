"""Curving Road."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, product

from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.rules.shading import SHADED, SHADED_APART, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.curving import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def block_easy_ways(m: Model, puzzle: Puzzle) -> None:
    """A way through a third circle holds a shorter one, so only the nearest circle each way matters."""
    shaded, circles, clauses = m.view(SHADED).literals, puzzle["circle"], m.formula.clauses
    arms: dict[bool, defaultdict[Cell, list[list[int]]]] = {False: defaultdict(list), True: defaultdict(list)}
    for circle, way in product(circles, DIRECTIONS):
        arm: list[int] = []
        for cell in puzzle.grid.ray(circle, way):
            if cell in circles:
                clauses.append(arm)
                break
            arm = [*arm, shaded[cell]]
            arms[bool(way.dy)][cell].append(arm)
    for corner, level in arms[False].items():
        clauses += [one + other[:-1] for one, other in product(level, arms[True][corner])]


def easy_ways(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded, circles, seen_from = answer.view(SHADED), puzzle["circle"], defaultdict(set)
    for line in puzzle.grid.lines:
        for is_shaded, run in groupby(line, shaded.__contains__):
            cells = [] if is_shaded else list(run)
            for cell in cells:
                seen_from[cell].update(circles.keys() & cells)
    for ends in sorted({tuple(sorted(seen)) for seen in seen_from.values() if len(seen) > 1}):
        yield Violation("A way between two circles has fewer than two turns.", ends)


GENRE = Genre(
    FORMAT,
    name="Curving Road",
    name_ja="カービングロード",
    rules=[
        MARKS.worded("Shade some cells, but no circle.", "丸のないマスをいくつか塗ります。"),
        SHADED_APART,
        UNSHADED_CONNECTED,
        Rule(
            "two-turns-between-circles",
            "Every way along unshaded cells from one circle to another turns at least twice.",
            "丸から別の丸へ白マスをたどる道は、どれも2回以上曲がります。",
            constrain=block_easy_ways,
            check=easy_ways,
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://pzprxs.vercel.app/p?curving/5/5/0k242",
    clues=[stock.circle_clues("white")],
    answer=[stock.shading(stock.on_clues(False, "circle"))],
    recipe=Recipe(0.15, spaced=True),
)
