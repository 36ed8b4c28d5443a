"""Orbital."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate, chain, product
from random import Random
from typing import NamedTuple

from cspuz.checking.course import DrawnCourse
from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Drafting, Genre, Glyph, Model, Recipe, Rule, View, Violation, hideable, stock
from cspuz.rules.counting import counting
from cspuz.rules.course import COURSE
from cspuz.rules.crossing_loops import RECTANGLE_LINES, SOME_RECTANGLES
from cspuz.rules.loops import LOOP, loop_avoids, loop_visits
from solvers.loops._arms import arm, require
from solvers.loops._drafts import near, random_rectangles
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.orbital import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction
from urlcodecs.puzzle import Marks


class Orbit(NamedTuple):
    """A rectangle round just one black circle."""

    drawn: int
    white_circles: int


def _part_planets(m: Model, puzzle: Puzzle) -> dict[Cell, list[Orbit]]:
    """Lists each black circle's rectangles, and forbids those round two. Empty ones need no variable."""
    formula, line, grid = m.formula, m.view(LOOP).line, puzzle.grid
    orbits: dict[Cell, list[Orbit]] = {cell: [] for cell in puzzle["number"]}
    in_column = [[cell for cell in column if cell in orbits] for column in grid.columns]
    before = [[0, *accumulate(cell in puzzle["circle"] for cell in cells)] for cells in grid.lines]

    def behind(cell: Cell, way: Direction) -> int:
        return line.literals.get(way.opposite.edge(cell), FALSE)

    @cache
    def side(cell: Cell, way: Direction, length: int) -> int:
        run = arm(m, cell, way)
        return formula.all_of((-behind(cell, way), run.reaches(length), -run.reaches(length + 1)))

    for (top, left), height in product(grid.cells, range(2, grid.height)):
        corner, bottom, inside = (top, left), top + height, list[Cell]()
        down, across = arm(m, corner, DOWN), arm(m, corner, RIGHT)
        for width in range(2, across.longest + 1 if height <= down.longest else 0):
            right = left + width
            inside += [cell for cell in in_column[right - 1] if top < cell[0] < bottom]
            if len(inside) > 1:
                no_corner = behind(corner, DOWN), behind(corner, RIGHT)
                require(m, [(*no_corner, -down.reaches(height), -across.reaches(width))])
                break
            if inside:
                near = side(corner, DOWN, height), side(corner, RIGHT, width)
                far = side((top, right), DOWN, height), side((bottom, left), RIGHT, width)
                if FALSE in far:
                    require(m, [(-near[0], -near[1])])
                    continue
                drawn = formula.all_of(near)
                require(m, [(-drawn, literal) for literal in far])
                whites = sum(before[y][right + 1] - before[y][left] for y in (top, bottom))
                whites += sum(
                    before[grid.height + x][bottom] - before[grid.height + x][top + 1] for x in (left, right)
                )
                orbits[inside[0]].append(Orbit(drawn, whites))
    return orbits


def _loops_round(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[list[Cell]]]:
    found: dict[Cell, list[list[Cell]]] = {cell: [] for cell in puzzle["number"]}
    for cells in answer.view(COURSE).circuits():
        ys, xs = zip(*cells)
        for y, x in found:
            if min(ys) < y < max(ys) and min(xs) < x < max(xs):
                found[y, x].append(cells)
    return found


ORBITS = View("orbits", _part_planets, _loops_round)
"""For each black circle, its possible orbits. A check gets the cells of each loop round it."""


def shared_orbits(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    owners: dict[tuple[Cell, ...], Cell] = {}
    for cell, loops in answer.view(ORBITS).items():
        for loop in map(tuple, loops):
            if owners.setdefault(loop, cell) != cell:
                yield Violation("A loop encloses more than one black circle.", [owners[loop], cell])


def orbit_once(m: Model, puzzle: Puzzle) -> None:
    for orbits in m.view(ORBITS).values():
        m.formula.exactly([orbit.drawn for orbit in orbits], 1)


def wrong_orbit_counts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, loops in answer.view(ORBITS).items():
        if len(loops) != 1:
            yield Violation("A black circle does not have exactly one loop round it.", [cell])


def pass_white_circles(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    unfit = [orbit.drawn for orbit in m.view(ORBITS)[cell] if orbit.white_circles != count]
    m.formula.at_most(unfit, 0, m.unless(when))


def white_circles_passed(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    loops = answer.view(ORBITS)[cell]
    return len(puzzle["circle"].keys() & loops[0]) if len(loops) == 1 else None


def _within(loop: Collection[Cell]) -> set[Cell]:
    (top, left), (bottom, right) = min(loop), max(loop)
    return set(product(range(top + 1, bottom), range(left + 1, right)))


def random_orbits(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Lays rectangles wherever they fit with a black circle of their own, and white circles on them."""
    upright, level, enclosed, orbits = set[Cell](), set[Cell](), set[Cell](), dict[Cell, set[Cell]]()
    for sides, ends in random_rectangles(blank.grid, random, 5):
        if upright.isdisjoint(sides) and level.isdisjoint(ends):
            inside = _within(loop := sides | ends)
            if orbits.keys().isdisjoint(loop | inside) and (free := inside - enclosed - upright - level):
                orbits[random.choice(sorted(free))] = loop
                upright, level, enclosed = upright | sides, level | ends, enclosed | inside
    # Any room that is left for a loop round nothing would give a second answer.
    for sides, ends in chain.from_iterable(random_rectangles(blank.grid, random, side) for side in (2, 4, 9)):
        is_free = upright.isdisjoint(sides) and level.isdisjoint(ends)
        if is_free and orbits.keys().isdisjoint(sides | ends | _within(sides | ends)):
            upright, level = upright | sides, level | ends
    whites = {cell: "white" for cell in sorted(upright | level) if random.random() < 0.5}
    numbers = {cell: len(whites.keys() & loop) for cell, loop in orbits.items()}
    return replace(blank, clues={"number": numbers, "circle": whites})


def with_white_circle(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """One is added to a loop of the answer or removed, and the numbers are counted again."""
    loops, cell = list(DrawnCourse(puzzle, Answer(answer)).circuits()), near(puzzle, spot, random)
    if not any(cell in loop for loop in loops):
        return None
    puzzle = puzzle.with_clue("circle", cell, None if cell in puzzle["circle"] else "white")
    numbers = {
        planet: len(puzzle["circle"].keys() & loop)
        for loop in loops
        for planet in sorted(_within(loop) & puzzle["number"].keys())
    }
    return replace(puzzle, clues={**puzzle.clues, "number": numbers})


def _black_circle(number: int | str) -> Glyph:
    return Glyph(shape="circle", colour="black", text=() if number == UNKNOWN else (str(number),))


PLANETS_APART = Rule(
    "one-black-circle-at-most",
    "No loop encloses more than one black circle.",
    "1つの輪が囲む黒丸は1つまでです。",
    constrain=lambda m, puzzle: m.view(ORBITS),
    check=shared_orbits,
)
ONE_ORBIT = Rule(
    "one-orbit",
    "Every black circle is enclosed by exactly one loop.",
    "どの黒丸も、ちょうど1つの輪に囲まれます。",
    constrain=orbit_once,
    check=wrong_orbit_counts,
    assumes=[PLANETS_APART],
)

GENRE = Genre(
    FORMAT,
    name="Orbital",
    name_ja="オービタル",
    rules=[
        SOME_RECTANGLES,
        loop_avoids("number", "black circle", "黒丸").worded(
            "No loop enters a black circle.", "輪は黒丸を通れません。"
        ),
        loop_visits("visit-white-circles", lambda puzzle: puzzle["circle"], "white circle", "白丸").worded(
            "Every white circle is on a loop.", "すべての白丸を輪が通ります。"
        ),
        PLANETS_APART,
        ONE_ORBIT,
        counting(
            "orbit-counts",
            "A number tells how many white circles the loop round it passes.",
            "数字は、その黒丸を囲む輪が通る白丸の数です。",
            require=pass_white_circles,
            measure=white_circles_passed,
            most=lambda puzzle, cell: len(puzzle["circle"]),
            fault="A number is not the count of white circles on the loop round it.",
            assumes=[PLANETS_APART, ONE_ORBIT],
        ),
    ],
    views=[RECTANGLE_LINES],
    example="https://pzprxs.vercel.app/p?orbital/5/5/4j0s1q6s",
    clues=[
        replace(
            stock.number_clues(
                0, lambda puzzle: 2 * stock.cross_size(puzzle) - 2, hideable, look=_black_circle
            ),
            alone=True,
        ),
        stock.circle_clues("white", loosen=None),
    ],
    answer=[stock.links(stock.beside_clues(False, "number"))],
    recipe=Recipe(0.08, drafting=Drafting(random_orbits, with_white_circle, whole=True)),
)
