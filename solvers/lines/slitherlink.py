"""Slitherlink."""

from collections.abc import Iterator

from cspuz.checking.lines import joined, loop_faults
from cspuz.checking.loops import cells_round, side_count_faults
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, removable, stock
from cspuz.vocabulary.lines.loops import loop_along_sides
from cspuz.vocabulary.lines.sides import count_sides
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.slitherlink import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, clues = puzzle.grid, puzzle["number"]
    counts = {cell: count for cell, count in clues.items() if count not in (UNKNOWN, 0)}
    line = m.bools(
        "line", {side: False for cell in clues if clues[cell] == 0 for side in grid.sides_of(cell)}
    )
    loop_along_sides(line, visits_all="f" in puzzle.flags, touches=counts)
    count_sides(line, counts)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, sides = puzzle.grid, answer.marked("line")
    line = joined(map(grid.ends, sides))
    for rule, vertices in loop_faults(line):
        yield Violation(rule, cells_round(grid, vertices))
    yield from side_count_faults(sides, puzzle["number"])
    if "f" in puzzle.flags and (missed := [vertex for vertex in grid.vertices if vertex not in line]):
        yield Violation("The loop misses a vertex.", cells_round(grid, missed))


GENRE = Genre(
    FORMAT,
    name="Slitherlink",
    name_ja="スリザーリンク",
    rules=(
        "Join the dots into a single loop that neither branches nor touches itself.",
        "A number tells how many sides of its cell the loop uses.",
    ),
    rules_ja=(
        "点をつないで、枝分かれも交差もしない1つの輪を作ります。",
        "数字は、そのマスの4辺のうち輪が通る辺の数です。",
    ),
    example="https://puzz.link/p?slither/5/5/1cg270djch73c",
    clues=[stock.number_clues(0, 4, removable)],
    answer=[stock.fences()],
    model=model,
    checker=checker,
    recipe=Recipe(0.4, (0, 1, 1, 2, 2, 2, 3, 3, 3)),
    flags={"f": "The loop passes through every vertex."},
)
