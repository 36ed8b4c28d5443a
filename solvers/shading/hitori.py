"""Hitori."""

from collections import defaultdict
from collections.abc import Iterator

from cspuz.checking.numbers import repeats
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.connectivity import lattice_of
from solvers.shading._scattered_shading import NO_PARTING_CHAIN, Scattered
from solvers.shading._settling import Settled
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.hitori import FORMAT


@puzzle_fact
def rivals(puzzle: Puzzle) -> list[int]:
    """The sets of two or more cells that have one number in one line, in the form of `Settled`."""
    bits, places = Settled(puzzle.grid), defaultdict[int | str, int](int)
    for (y, x), number in puzzle["number"].items():
        places[number] |= 1 << y * bits.stride + x
    lines = [bits.top_row << y * bits.stride for y in range(puzzle.grid.height)]
    lines += [bits.left_column << x for x in range(puzzle.grid.width)]
    return [
        group
        for number, cells in places.items()
        if number not in (0, UNKNOWN)
        for line in lines
        if (group := cells & line).bit_count() > 1
    ]


def keep_distinct(m: Model, puzzle: Puzzle) -> None:
    unshaded = lattice_of(m.view(UNSHADED))
    for group in rivals(puzzle):
        if (left := group & unshaded.possible).bit_count() > 1:
            m.formula.at_most(unshaded.at(left), 1)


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
        for group in filter(known.unshaded.__and__, groups):
            kept = group & known.unshaded
            known.shaded |= group ^ (kept & -kept)
        known.keep_apart()

    known.follow(m, shade_rivals, known.keep_joined)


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
    constrain=keep_distinct,
    check=repeats_left,
    frameless=True,
)

GENRE = Genre(
    FORMAT,
    name="Hitori",
    name_ja="ひとりにしてくれ",
    rules=[SOME_SHADED, SHADED_APART, UNSHADED_CONNECTED, DISTINCT],
    shortcuts=[
        Shortcut(settle, assumes=[SHADED_APART, UNSHADED_CONNECTED, DISTINCT], decides=True),
        NO_PARTING_CHAIN,
    ],
    example="https://puzz.link/p?hitori/5/5/1234532512552142345225143",
    clues=[stock.number_clues(1, stock.longer_side, removable, legal=domains.numbers(unknown=True))],
    answer=[stock.shading()],
    recipe=Recipe(1, full=["number"], marked=1, planted=True),
)
