"""Kropki."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from operator import and_
from typing import TYPE_CHECKING

from cspuz.clauses import Hunch, Thresholds
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Shortcut,
    Violation,
    looks,
    stock,
)
from cspuz.rules.digits import DIGITS, LATIN_SQUARE, PENCIL, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, narrow_all
from cspuz.vocabulary.numbers.number_rules import Related
from solvers.numbers._kropki_dots import ALLOWED, BLACK_DOTS, WHITE_DOTS, relation_up_to
from solvers.numbers._orders import InOrder, is_listed, orders_pairing
from urlcodecs import Puzzle
from urlcodecs.formats.kropki import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


class Tuning(Thresholds):
    # A board with few dots and a side longer than this tries high and low numbers on a chessboard first.
    side_searched_freely = 9


def has_few_dots(puzzle: Puzzle) -> bool:
    return 8 * len(puzzle["dot"]) < len(puzzle.grid.edges)


def unrelated_and_unequal(a: int, b: int) -> bool:
    return a != b and ALLOWED[None](a, b)


def bare_edges(pencil: Pencil, puzzle: Puzzle) -> list[NumberRule]:
    grid, dots, size = puzzle.grid, set(puzzle["dot"]), stock.longer_side(puzzle)
    # Few dots leave a long search, unless the numbers are so many that a bare edge excludes little.
    sparse = has_few_dots(puzzle) and size <= 16
    is_latin = sparse and all(map(pencil.model.holds, LATIN_SQUARE))
    unrelated = relation_up_to(size, unrelated_and_unequal if is_latin else ALLOWED[None])
    return [Related([edge for edge in grid.edges if edge not in dots], unrelated, thorough=sparse)]


def only_square(puzzle: Puzzle) -> dict[Cell, int] | None:
    """The numbers, if crossing the orders that fit each line's dots leaves just one for each line."""
    grid, dots, lines = puzzle.grid, dict(puzzle["dot"]), []
    fitting = {dot: orders_pairing(grid.width, allowed) for dot, allowed in ALLOWED.items()}
    for line in grid.lines:
        each = [fitting[dots.get(edge)][place] for place, edge in enumerate(pairwise(line))]
        lines.append(InOrder(line, reduce(and_, each)))
    marks = dict.fromkeys(grid.cells, (2 << grid.width) - 2)
    with suppress(Contradiction):
        narrow_all(marks, lines)
        if all(line.is_settled for line in lines):
            return {cell: mask.bit_length() - 1 for cell, mask in marks.items()}
    return None


def by_whole_lines(m: Model, puzzle: Puzzle) -> None:
    """Few orders of a line fit all its dots, whereas the dots one by one strike out little."""
    pencil, size = m.view(PENCIL), stock.longer_side(puzzle)
    is_plain = size > 1 and not pencil.givens and all(is_listed(line, size) for line in puzzle.grid.lines)
    if is_plain and (numbers := only_square(puzzle)):
        pencil.givens = numbers
    else:
        for prepare in filter(None, [rule.prepare for rule in LINE_RULES]):
            prepare(m, puzzle)
    m.view(DIGITS)


def try_a_chessboard_first(m: Model, puzzle: Puzzle) -> None:
    """Low numbers on one colour and high ones on the other seldom call for a dot, so such answers abound.

    The lowest, the highest and one between may stand anywhere, which leaves room for the dots.
    """
    size = stock.longer_side(puzzle)
    if size <= Tuning.side_searched_freely or not has_few_dots(puzzle):
        return
    dotted = {cell for edge in puzzle["dot"] for cell in edge}
    low, high = range(2, size // 2 + 1), range(size // 2 + 2, size)
    for parity, chessboard in enumerate(m.formula.news(2)):
        for cell, options in m.view(DIGITS).options.items():
            # On an odd side the colours do not balance, so the last row and column stay free.
            if cell not in dotted and max(cell) < size - size % 2:
                barred = high if sum(cell) % 2 == parity else low
                m.formula.clauses += [(-chessboard, -options[n]) for n in barred if n in options]
        m.formula.hunches.append(Hunch(chessboard))


def missing_dots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers, dots = answer.view(DIGITS), puzzle["dot"]
    for edge in puzzle.grid.edges:
        a, b = numbers[edge[0]], numbers[edge[1]]
        if (a in (b - 1, b + 1, b + b) or b == a + a) and edge not in dots:
            yield Violation("Two numbers call for a dot that is not there.", edge)


ALL_GIVEN = digit_rule(
    "all-dots-given",
    "Neighbours without a dot do neither. Between 1 and 2 the dot may have either colour.",
    "丸のない所はどちらにも当てはまりません。1と2の間の丸はどちらの色でもかまいません。",
    narrow=bare_edges,
    check=missing_dots,
)
LINE_RULES = (*LATIN_SQUARE, WHITE_DOTS, BLACK_DOTS, ALL_GIVEN)


def dots_of_a_square(blank: Puzzle, _: int, random: Random) -> Puzzle:
    """The square starts as shifted rows. Two rows then swap their numbers along a cycle, again and again."""
    size = stock.longer_side(blank)
    numbers, shifts = random.sample(range(1, size + 1), size), random.sample(range(size), size)
    rows = [[numbers[(x + shift) % size] for x in range(size)] for shift in shifts]
    for _ in range(size**2 if size > 1 else 0):
        rows = list(map(list, zip(*rows)))
        (one, other), cycle = random.sample(rows, 2), [random.randrange(size)]
        while (column := one.index(other[cycle[-1]])) != cycle[0]:
            cycle.append(column)
        for x in cycle:
            one[x], other[x] = other[x], one[x]
    dots = {}
    for edge in blank.board.edges:
        low, high = sorted(rows[y][x] for y, x in edge)
        if colours := ["white"] * (high == low + 1) + ["black"] * (high == 2 * low):
            dots[edge] = random.choice(colours)
    return replace(blank, clues={"dot": dots})


GENRE = Genre(
    FORMAT,
    name="Kropki",
    name_ja="Kropki",
    rules=[
        MARKS.worded(
            "Fill each empty cell with a number from 1 to the board's size.",
            "空いているマスに、1から盤面の大きさまでの数字を入れます。",
        ),
        *LINE_RULES,
    ],
    shortcuts=[Shortcut(by_whole_lines, replaces=LINE_RULES, decides=True), Shortcut(try_a_chessboard_first)],
    example="https://puzz.link/p?kropki/5/5/l0l15n5c04af90",
    clues=[ClueLayer("dot", Place.EDGE, looks.dot, ("white", "black"))],
    answer=[stock.digits(stock.longer_side)],
    recipe=Recipe(0.7, drafting=Drafting(dots_of_a_square)),
)
