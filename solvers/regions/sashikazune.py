"""Sashikazune."""

from collections.abc import Iterator

from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, domains, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.rectangles import runs_through
from cspuz.rules.regions import REGIONS
from solvers.regions._elbow_rules import ELBOWS, L_SHAPES
from urlcodecs import Puzzle
from urlcodecs.formats.sashikazune import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def require_place(m: Model, puzzle: Puzzle, cell: Cell, place: int, when: BoolExprLike) -> None:
    """So many cells less one point the same way, and the next, which is the bend, no longer does."""
    division, toward, ways = m.view(REGIONS), m.view(ELBOWS), []
    if place == 1:
        ways.append(m.formula.all_of(-table[division.spot[cell]] for table in toward.values()))
    for way in DIRECTIONS if place > 1 else ():
        table = toward[way.dy * division.stride + way.dx]
        arm = [table[division.spot[at]] for at in (cell, *puzzle.grid.ray(cell, way))[:place]]
        ways.append(m.formula.all_of((*arm[:-1], -arm[-1])) if len(arm) == place else FALSE)
    m.formula.clauses.append((*ways, *m.unless(when)))


def place_in_arm(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    bend = answer.view(ELBOWS).get(cell)
    return 1 + abs(bend[0] - cell[0]) + abs(bend[1] - cell[1]) if bend else None


def two_numbers_at_most(m: Model, puzzle: Puzzle) -> None:
    """From its bend, all of an L is in sight."""
    for y, x in puzzle.grid.cells:
        if len(in_line := [cell for cell in puzzle["number"] if cell[0] == y or cell[1] == x]) > 2:
            row, column = runs_through(m, (y, x))
            m.formula.at_most([row.get(cell) or column[cell] for cell in in_line], 2)


def crowded_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if region[0] in answer.view(ELBOWS) and len(puzzle["number"].keys() & region) > 2:
            yield Violation("An L holds more than two numbers.", region)


GENRE = Genre(
    FORMAT,
    name="Sashikazune",
    name_ja="さしカズね",
    rules=[
        L_SHAPES,
        counting(
            "place-from-bend",
            "A number is its cell's place along the L, counted from 1 at the bend.",
            "数字は、L字の曲がり角を1として数えたときに、そのマスが何番目かを表します。",
            require=require_place,
            measure=place_in_arm,
            most=lambda puzzle, cell: stock.longer_side(puzzle),
            fault="A number is not its cell's place from the bend.",
            assumes=[L_SHAPES],
        ),
        Rule(
            "two-numbers-at-most",
            "No L holds more than two numbers.",
            "1つのL字に入る数字は2つまでです。",
            constrain=two_numbers_at_most,
            check=crowded_shapes,
            assumes=[L_SHAPES],
        ),
    ],
    example="https://puzz.link/p?sashikazune/5/5/5h2k2g2m3k",
    clues=[stock.number_clues(1, stock.longer_side, removable, legal=domains.numbers(1, unknown=True))],
    answer=[stock.walls()],
    recipe=Recipe(0.25, planted=True),
)
