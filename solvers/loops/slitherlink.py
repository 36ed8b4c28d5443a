"""Slitherlink."""

from cspuz.genre import Genre, Model, Recipe, Shortcut, removable, stock
from cspuz.rules.sides import SIDE_COUNTS, SIDE_LOOP, SIDE_LOOP_VISITS_ALL, SINGLE_SIDE_LOOP
from cspuz.vocabulary.lines.sides import count_sides
from solvers.loops._slitherlink_techniques import techniques
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.slitherlink import FORMAT


def count_all_sides(m: Model, puzzle: Puzzle) -> None:
    """The sides of a 0 need no variables, and every other number is a place that the loop must reach."""
    grid, clues = puzzle.grid, puzzle["number"]
    counts = {cell: count for cell, count in clues.items() if count not in (UNKNOWN, 0)}
    line = m.bools(
        "line", {side: False for cell in clues if clues[cell] == 0 for side in grid.sides_of(cell)}
    )
    m.view(SIDE_LOOP).touches(counts)
    count_sides(line, counts)


GENRE = Genre(
    FORMAT,
    name="Slitherlink",
    name_ja="スリザーリンク",
    rules=[
        SINGLE_SIDE_LOOP,
        SIDE_COUNTS.worded(
            "A number tells how many sides of its cell the loop uses.",
            "数字は、そのマスの4辺のうち輪が通る辺の数です。",
        ),
        SIDE_LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[Shortcut(count_all_sides, replaces=[SIDE_COUNTS], assumes=[SINGLE_SIDE_LOOP])],
    example="https://puzz.link/p?slither/5/5/1cg270djch73c",
    techniques=techniques,
    clues=[stock.number_clues(0, 4, removable)],
    answer=[stock.fences()],
    recipe=Recipe(0.4, (0, 1, 1, 2, 2, 2, 3, 3, 3)),
)
