"""Angle Loop."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import TYPE_CHECKING

from cspuz.checking.lines import cells_round
from cspuz.clauses import FALSE
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.figures.figure import Text
from cspuz.drawing.palette import COLOURS, INK, OUTLINE
from cspuz.drawing.shapes import arc
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
)
from solvers.loops._segment_crossings import forbid_crossings
from solvers.loops._segment_drafts import random_loop
from solvers.loops._segment_geometry import angle_at, cross
from solvers.loops._segment_loops import EVERY_POINT, IN_SIGHT, LOOP, SEGMENTS, VISITS
from urlcodecs.formats.angleloop import ANGLES, FORMAT
from urlcodecs.geometry import Cell, Vertex
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


def crossings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for one, other in combinations(answer.marked("line"), 2):
        if cross(one, other):
            yield Violation("Two segments cross.", cells_round(puzzle.grid, (*one, *other)))


def turn_as_shown(m: Model, puzzle: Puzzle) -> None:
    """Each segment needs a partner at the right angle, which takes far fewer clauses than each wrong pair."""
    rays: dict[Vertex, list[tuple[int, int, int]]] = defaultdict(list)
    for (a, b), link in m.bools("line").literals.items():
        if link != FALSE:
            rays[a].append((b[0] - a[0], b[1] - a[1], link))
            rays[b].append((a[0] - b[0], a[1] - b[1], link))
    for point, own in rays.items():
        sign = 1 - ANGLES.index(puzzle["point"][point])
        for dy, dx, link in own:
            products = [(dy * y + dx * x, other) for y, x, other in own if dy * x != dx * y]
            m.formula.clauses.append([-link, *[other for n, other in products if (n > 0) - (n < 0) == sign]])


def wrong_angles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for point, others in answer.view(VISITS).items():
        if len(others) == 2 and angle_at(point, *others) != puzzle["point"][point]:
            yield Violation("The loop makes the wrong angle at a point.", cells_round(puzzle.grid, [point]))


def marked_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    loop = random_loop(blank, max(wanted, 4), random, crossing=False)
    angles = (
        {loop[i - 1]: angle_at(loop[i - 1], loop[i - 2], after) for i, after in enumerate(loop)}
        if loop[2:]
        else {}
    )
    points = {point: angle for point, angle in angles.items() if angle}
    return replace(blank, clues={"point": points}) if points else None


def another_loop(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """A point cannot move without changing its neighbours' angles, so start afresh."""
    return marked_loop(puzzle, len(puzzle["point"]), random)


def polygon(corners: int, start: float, colour: str, text: Text) -> Figure:
    def paint(stamp: Stamp) -> None:
        stamp.pen.polygon(arc((0, 0), 0.28, start, start + 360, corners)[:-1], colour, INK, OUTLINE)

    return Figure(f"polygon-{corners}", text, paint)


FIGURES = {
    "acute": polygon(3, -90, INK, ("▲", "A")),
    "right-angle": polygon(4, 45, COLOURS["grey"], ("■", "R")),
    "obtuse": polygon(5, -90, COLOURS["white"], ("⬠", "O")),
}

GENRE = Genre(
    FORMAT,
    name="Angle Loop",
    name_ja="鋭直鈍ループ",
    rules=[
        MARKS.worded(
            "Draw straight segments, of any length and slope, between the points: "
            "triangles, squares and pentagons.",
            "点（三角形、四角形、五角形）どうしを線分で結びます。線分の長さと向きは自由です。",
        ),
        LOOP,
        EVERY_POINT,
        IN_SIGHT,
        Rule(
            "no-crossings",
            "Segments do not cross.",
            "線分どうしは交差できません。",
            constrain=lambda m, puzzle: forbid_crossings(m.bools("line")),
            check=crossings,
        ),
        Rule(
            "angles",
            "The two segments make an acute angle at a triangle, a right angle at a square, and an obtuse "
            "one, short of a straight line, at a pentagon.",
            "2本の線分がなす角は、三角形では鋭角、四角形では直角、五角形では180度未満の鈍角です。",
            constrain=turn_as_shown,
            check=wrong_angles,
            assumes=[LOOP],
        ),
    ],
    example="https://puzz.link/p?angleloop/5/5/1b2b6ac2c9aa1a0",
    clues=[
        ClueLayer(
            "point",
            Place.VERTEX,
            lambda angle: Glyph(shape=FIGURES[angle]),
            ANGLES,
            name_ja="点",
            values_ja=dict(zip(ANGLES, ("鋭角", "直角", "鈍角"))),
        )
    ],
    answer=[SEGMENTS],
    recipe=Recipe(0.3, drafting=Drafting(marked_loop, another_loop)),
)
