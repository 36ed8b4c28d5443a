"""Hitori."""

from collections import defaultdict
from collections.abc import Iterator

from cspuz.checking.numbers import repeats
from cspuz.clauses import whole_grid
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    removable,
    stock,
)
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.connectivity import lattice_of
from solvers.shading._scattered_shading import NO_PARTING_CHAIN, Scattered
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.hitori import FORMAT


def rivals(puzzle: Puzzle) -> list[int]:
    """The sets of two or more cells that have one number in one line, in the form of `Settled`."""
    (height, width), places = puzzle.grid.size, defaultdict[int | str, int](int)
    stride, top_row = width + 1, (1 << width) - 1
    for (y, x), number in puzzle["number"].items():
        places[number] |= 1 << y * stride + x
    left_column = whole_grid(height, width) // top_row
    lines = [top_row << y * stride for y in range(height)] + [left_column << x for x in range(width)]
    return [
        group
        for number, cells in places.items()
        if number not in (0, UNKNOWN)
        for line in lines
        if (group := cells & line).bit_count() > 1
    ]


def keep_distinct(m: Model, groups: list[int]) -> None:
    if groups:
        unshaded = lattice_of(m.view(UNSHADED))
        for group in groups:
            m.formula.one_of(unshaded.at(group & unshaded.possible), or_none=True)


def settle(m: Model, puzzle: Puzzle) -> None:
    """A player's first steps, which leave little or nothing of most puzzles."""
    known, groups = Scattered(puzzle.grid), rivals(puzzle)
    for group in groups:
        step = 1 if (group & -group) << known.stride > group else known.stride
        # A cell between two rivals would leave both unshaded. Of two that touch, one is unshaded.
        known.unshaded |= group << step & group >> step
        if first := group & group >> step:
            first &= -first
            known.shaded |= group ^ first ^ first << step

    def shade_rivals() -> None:
        known.keep_apart()
        for group in list(filter(known.unshaded.__and__, groups)):
            kept = group & known.unshaded
            known.shaded |= group ^ (kept & -kept)
            groups.remove(group)

    known.follow(m, shade_rivals, known.keep_joined)
    known.state_rules(m)
    keep_distinct(m, [group for group in groups if (group & ~known.shaded).bit_count() > 1])


def repeats_left(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded = puzzle.grid, answer.view(SHADED)
    left = {cell: n for cell, n in puzzle["number"].items() if cell not in shaded and n != UNKNOWN}
    for axis, lines, what in ((0, grid.rows, "row"), (1, grid.columns, "column")):
        if len({(cell[axis], n) for cell, n in left.items()}) < len(left):
            yield from repeats(left, lines, what)


DISTINCT = Rule(
    "no-unshaded-repeats",
    "No number is left unshaded twice in a row or a column.",
    "どの行・列でも、塗らずに残す数字が重複してはいけません。",
    constrain=lambda m, puzzle: keep_distinct(m, rivals(puzzle)),
    check=repeats_left,
    frameless=True,
)

GENRE = Genre(
    FORMAT,
    name="Hitori",
    name_ja="ひとりにしてくれ",
    rules=[SOME_SHADED, SHADED_APART, UNSHADED_CONNECTED, DISTINCT],
    shortcuts=[
        Shortcut(settle, replaces=[SHADED_APART, UNSHADED_CONNECTED, DISTINCT], decides=True),
        NO_PARTING_CHAIN,
    ],
    example="https://puzz.link/p?hitori/5/5/1234532512552142345225143",
    clues=[stock.number_clues(1, stock.longer_side, removable, legal=domains.numbers(unknown=True))],
    answer=[stock.shading()],
    recipe=Recipe(1, full=["number"], marked=1, planted=True),
)
