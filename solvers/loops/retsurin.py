"""Retsurin."""

from collections.abc import Iterator
from functools import cache

from cspuz import count_true
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.rules.loop_and_shading import loop_through_unshaded, visit_one_of_each_pair
from cspuz.rules.shading import SHADED
from solvers.loops._shaded_or_loop import plain_numbers, yajilin_answer, yajilin_rules
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.retsurin import FORMAT
from urlcodecs.geometry import Cell


def count_row_or_column(m: Model, puzzle: Puzzle) -> None:
    @cache
    def holds(line: tuple[Cell, ...], count: int) -> int:
        return m.literal(count_true(m.view(SHADED).at(line)) == count)

    for (y, x), count in puzzle["number"].items():
        if count != UNKNOWN:
            row, column = holds(puzzle.grid.rows[y], count), holds(puzzle.grid.columns[x], count)
            m.formula.clauses += ((row, column), (-row, -column))


def wrong_counts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, count in puzzle["number"].items():
        counts = [sum(other[axis] == cell[axis] for other in answer.view(SHADED)) for axis in (0, 1)]
        if count != UNKNOWN and counts.count(count) != 1:
            which = "both its row and" if count in counts else "neither its row nor"
            yield Violation(f"A number is the count of shaded cells in {which} its column.", [cell])


COUNTS = Rule(
    "row-or-column",
    "A number counts the shaded cells of its row or of its column, but not of both.",
    "数字は、その行の黒マスの数と、その列の黒マスの数の、どちらか一方だけと一致します。",
    constrain=count_row_or_column,
    check=wrong_counts,
)

GENRE = Genre(
    FORMAT,
    name="Retsurin",
    name_ja="Retsurin",
    rules=yajilin_rules("number", COUNTS),
    views=loop_through_unshaded("number"),
    shortcuts=[visit_one_of_each_pair("number")],
    example="https://pzprxs.vercel.app/p?retsurin/5/5/k.l0g.g0n",
    clues=[plain_numbers(lambda puzzle: stock.longer_side(puzzle) // 2)],
    answer=yajilin_answer("number"),
    recipe=Recipe(0.1),
)
