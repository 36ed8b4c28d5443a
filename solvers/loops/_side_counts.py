"""Numbers that count the sides of their cells on one loop, stated all at once."""

from cspuz.genre import Model, Shortcut
from cspuz.rules.sides import SIDE_COUNTS, SIDE_LOOP, SINGLE_SIDE_LOOP
from cspuz.vocabulary.lines.sides import count_sides
from urlcodecs import UNKNOWN, Puzzle


def _count_all_sides(m: Model, puzzle: Puzzle) -> None:
    """The sides of a 0 need no variables, and every other number is a place that the loop must reach."""
    grid, clues = puzzle.grid, puzzle["number"]
    counts = {cell: count for cell, count in clues.items() if count not in (UNKNOWN, 0)}
    line = m.bools(
        "line", {side: False for cell in clues if clues[cell] == 0 for side in grid.sides_of(cell)}
    )
    m.view(SIDE_LOOP).touches(counts)
    count_sides(line, counts)


ALL_SIDE_COUNTS = Shortcut(_count_all_sides, replaces=[SIDE_COUNTS], assumes=[SINGLE_SIDE_LOOP])
