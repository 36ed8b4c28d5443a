"""Kuroshiro Loop."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from random import Random

from cspuz.checking.course import in_line
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Drafting, Genre, Glyph, Model, Recipe, Rule, Violation, domains, looks, stock
from cspuz.rules.course import COURSE
from cspuz.rules.loops import LOOP_VISITS_ALL, SINGLE_LOOP, loop_visits
from solvers.loops._arms import arm, require
from solvers.loops._drafts import near, random_loop, turning_cells
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.bwloop import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction
from urlcodecs.puzzle import Marks


def turn_between_colours(m: Model, puzzle: Puzzle) -> None:
    """Wherever a line from a circle turns, it must run straight on to a circle of the other colour."""
    circles = puzzle["circle"]

    def first_circle(cell: Cell, way: Direction) -> tuple[int, str | None]:
        ray = puzzle.grid.ray(cell, way)
        return next(((n, circles[at]) for n, at in enumerate(ray, 1) if at in circles), (len(ray) + 1, None))

    for (cell, colour), way in product(circles.items(), DIRECTIONS):
        out, (distance, ahead) = arm(m, cell, way), first_circle(cell, way)
        if {colour, ahead} == {"white", "black"}:
            require(m, [(-out.reaches(distance),)])
        for length, side in product(range(1, distance), way.sideways):
            corner = way.step(cell, length)
            onward, (rest, met) = arm(m, corner, side), first_circle(corner, side)
            arrives = onward.reaches(rest) if met and (met != colour or met == UNKNOWN) else FALSE
            require(m, [(-out.reaches(length), -onward.reaches(1), arrives)])


def wrong_turn_counts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    circles = puzzle["circle"]
    for cells in answer.view(COURSE).circuits():
        stops, twice = [i for i, cell in enumerate(cells) if cell in circles], cells + cells
        for start, end in pairwise([*stops, stops[0] + len(cells)]) if stops else ():
            turns = sum(not in_line(twice[i - 1], twice[i + 1]) for i in range(start + 1, end))
            colours = {circles[twice[start]], circles[twice[end]]}
            if turns > 1 or (UNKNOWN not in colours and turns != len(colours) - 1):
                yield Violation(
                    "The loop makes the wrong number of turns between two circles.", twice[start : end + 1]
                )


def circles_of_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Of two successive turns of a random loop at least one gets a circle. The others change the colour."""
    loop = random_loop(blank.grid, stock.area(blank) * 3 // 4, random)
    turns, circles, changes, is_free = turning_cells(loop), dict[Cell, str](), 0, False
    for cell in loop:
        if cell in turns and is_free and cell != loop[-1] and random.random() < 0.8:
            changes, is_free = changes + 1, False
        elif cell in turns or cell == loop[0] or random.random() < 0.2:
            circles[cell], is_free = ("white", "black")[changes % 2], True
    return None if changes % 2 else replace(blank, clues={"circle": circles})


def with_circles_moved(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    for cell in sorted({spot, near(puzzle, spot, random)}):
        puzzle = puzzle.with_clue("circle", cell, random.choice((None, "white", "black")))
    return puzzle


def _circle(colour: str) -> Glyph:
    return looks.number(colour) if colour == UNKNOWN else looks.circle(colour)


GENRE = Genre(
    FORMAT,
    name="Kuroshiro Loop",
    name_ja="クロシロループ",
    rules=[
        SINGLE_LOOP,
        loop_visits("visit-circles", lambda puzzle: puzzle["circle"], "circle", "丸"),
        Rule(
            "turns-between-circles",
            "Between one circle and the next, the loop never turns if they have the same colour, and turns "
            "once if not. Turns in the circles themselves do not count.",
            "続けて通る2つの丸の間では、同じ色なら曲がらず、違う色ならちょうど1回曲がります。丸の上で曲がっても数えません。",
            constrain=turn_between_colours,
            check=wrong_turn_counts,
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://pzprxs.vercel.app/p?bwloop/5/5/0a1023060",
    clues=[
        replace(
            stock.circle_clues("white", "black", loosen=None),
            look=_circle,
            legal=domains.one_of("white", "black", UNKNOWN),
        )
    ],
    answer=[stock.links()],
    recipe=Recipe(0.3, drafting=Drafting(circles_of_a_loop, with_circles_moved)),
)
