"""Disorderly Loop."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Any

from cspuz.clauses import FALSE, TRUE
from cspuz.drawing.figures import Figure, Stamp, figure_named
from cspuz.drawing.figures.labels import paint_label
from cspuz.genre import Answer, ClueLayer, Genre, Glyph, Model, Place, Recipe, Rule, Violation, domains, stock
from cspuz.rules.course import COURSE
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, loop_avoids, loop_visits
from solvers.loops._arms import arm
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.disloop import FORMAT, PLAIN
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

Lengths = tuple[int | str, ...]


def follow_lengths(m: Model, puzzle: Puzzle) -> None:
    """A variable for each corner, way out and set of lengths still to come. Clues share them."""
    formula = m.formula

    @cache
    def sets_out(cell: Cell, way: Direction, lengths: Lengths) -> int:
        """Only if the loop leaves the cell that way, by segments of these lengths in some order."""
        run = arm(m, cell, way)
        if set(lengths) == {UNKNOWN}:
            return run.reaches(1)
        options = []
        for length in range(1, run.longest + 1):
            if (entry := length if length in lengths else UNKNOWN) in lengths:
                i = lengths.index(entry)
                rest, end = lengths[:i] + lengths[i + 1 :], way.step(cell, length)
                onward = (
                    formula.any_of([sets_out(end, side, rest) for side in way.sideways]) if rest else TRUE
                )
                if onward != FALSE:
                    options.append(formula.all_of((run.reaches(length), -run.reaches(length + 1), onward)))
        return formula.any_of(options)

    for cell, (way, *lengths) in puzzle["arrow"].items():
        if way:
            formula.clauses.append((sets_out(way.step(cell), way, tuple(sorted(lengths, key=str))),))


def wrong_lengths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    course = answer.view(COURSE)
    for cell, (way, *lengths) in puzzle["arrow"].items():
        if not way:
            continue
        corner, ahead = way.step(cell), way.step(cell, 2)
        if ahead not in answer.view(LOOP).get(corner, ()):
            yield Violation("No segment starts where an arrow points.", [cell])
            continue
        found: list[int | str] = []
        while ahead and len(found) < len(lengths):
            cells = course.straight_from(corner, ahead)
            found.append(len(cells) - 1)
            corner, ahead = cells[-1], course.after(*cells[-2:])
        if (Counter(found) - Counter(lengths)).total() > lengths.count(UNKNOWN):
            yield Violation("A clue does not list the lengths of the segments that follow it.", [cell])


def _paint_clue(stamp: Stamp) -> None:
    stamp.aimed.polygon([(0.5, 0), (0.33, -0.17), (0.33, 0.17)], stamp.ink)
    way = Direction(str(stamp.mark.glyph.direction))
    paint_label(stamp._replace(pen=stamp.pen.at(-0.07 * way.dx, -0.07 * way.dy).scaled(0.85)))


_POINTED_LIST = Figure("pointed-list", figure_named("arrow").text, _paint_clue, directions=DIRECTIONS)


def _clue_look(clue: tuple[Any, ...], shape: Figure | str = _POINTED_LIST) -> Glyph:
    way, *lengths = clue
    return Glyph("grey", shape, direction=way, text=tuple(map(str, lengths))) if way else Glyph("grey")


def _as_clue(value: Any) -> Any:
    if not (isinstance(value, tuple) and value):
        raise ValueError
    return _WAYS.read(value[0]), *_LISTS.read(value[1:])


_WAYS, _LISTS = domains.one_of(*DIRECTIONS, None), domains.lists(domains.numbers(1, 9, unknown=True), 5)
_LENGTHS = [lengths for count in (1, 2, 3) for lengths in combinations_with_replacement(range(1, 5), count)]
CLUES: list[Any] = [(way, *lengths) for lengths, way in product(_LENGTHS, DIRECTIONS)]

GENRE = Genre(
    FORMAT,
    name="Disorderly Loop",
    name_ja="Disorderly Loop",
    rules=[
        LOOP_OR_NOTHING,
        loop_avoids("arrow", "grey cell", "灰色のマス"),
        Rule(
            "next-segments",
            "In the cell that an arrow points at, a straight segment starts the way of the arrow. The clue "
            "lists, in any order, the lengths of this segment and of those that follow it. ? is any length.",
            "矢印が指す隣のマスからは、矢印の向きにまっすぐな線が伸びます。"
            "ヒントは、その線とそれに続く線の長さを順不同で表します。?は長さが自由です。",
            constrain=follow_lengths,
            check=wrong_lengths,
        ),
        loop_visits(
            "loop-visits-all",
            lambda puzzle: puzzle.board.index.keys() - puzzle["arrow"],
            "white cell",
            "白マス",
        ).when("f"),
    ],
    example="https://puzz.link/p?disloop/6/6/h+c28r=00fo0h+c29m",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            _clue_look,
            [
                *CLUES,
                PLAIN,
                *[(way, *lengths) for way in DIRECTIONS for lengths in ((UNKNOWN,), (2, UNKNOWN))],
            ],
            lambda clue: PLAIN,
            legal=domains.Domain("a direction and up to five lengths, each from 1 to 9 or ?", _as_clue),
            typed_as={"#": PLAIN},
            penpa_looks=[lambda clue: _clue_look(clue, "arrow")],
        )
    ],
    answer=[stock.links(stock.beside_clues(False, "arrow"))],
    recipe=Recipe(0.12, CLUES[16:], planted=True),
)
