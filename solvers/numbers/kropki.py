"""Kropki."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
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
from cspuz.vocabulary.numbers.filling import NumberRule
from cspuz.vocabulary.numbers.number_rules import Related
from solvers.numbers._kropki_dots import ALLOWED, BLACK_DOTS, WHITE_DOTS, relation_up_to
from solvers.numbers._orders import InOrder, is_listed, orders_pairing
from urlcodecs import Puzzle
from urlcodecs.formats.kropki import FORMAT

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


def fitting_orders(m: Model, puzzle: Puzzle) -> None:
    """Few orders of a line fit all its dots, whereas the dots one by one strike out little."""
    pencil, dots, size = m.view(PENCIL), dict(puzzle["dot"]), stock.longer_side(puzzle)
    for line in puzzle.grid.lines:
        if is_listed(pencil.among(line), size):
            orders = -1
            for place, dot in enumerate(map(dots.get, pairwise(line))):
                orders &= orders_pairing(size, ALLOWED[dot])[place]
            pencil.first.append(InOrder(line, orders))


def try_a_chessboard_first(m: Model, puzzle: Puzzle) -> None:
    """Low numbers on one colour and high ones on the other seldom call for a dot, so such answers abound."""
    size = stock.longer_side(puzzle)
    if size <= Tuning.side_searched_freely or not has_few_dots(puzzle):
        return
    dotted, chessboard = {cell for edge in puzzle["dot"] for cell in edge}, m.formula.new()
    for cell, options in m.view(DIGITS).options.items():
        # On an odd side the colours do not balance, so the last row and column stay free.
        if cell not in dotted and max(cell) < size - size % 2:
            ranked = range(1, size + 1) if sum(cell) % 2 else range(size, 0, -1)
            barred = [options[number] for number in ranked[: 3 * size // 8] if number in options]
            m.formula.clauses += [(-chessboard, -literal) for literal in barred]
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
        *LATIN_SQUARE,
        WHITE_DOTS,
        BLACK_DOTS,
        ALL_GIVEN,
    ],
    shortcuts=[
        Shortcut(fitting_orders, assumes=[*LATIN_SQUARE, WHITE_DOTS, BLACK_DOTS, ALL_GIVEN], decides=True),
        Shortcut(try_a_chessboard_first),
    ],
    example="https://puzz.link/p?kropki/5/5/l0l15n5c04af90",
    clues=[ClueLayer("dot", Place.EDGE, looks.dot, ("white", "black"))],
    answer=[stock.digits(stock.longer_side)],
    recipe=Recipe(0.7, drafting=Drafting(dots_of_a_square)),
)
