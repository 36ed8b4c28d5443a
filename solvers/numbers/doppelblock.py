"""Doppelblock."""

from dataclasses import replace
from itertools import combinations
from random import Random

from cspuz.clauses import Thresholds
from cspuz.expr import BoolExprLike
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Shortcut
from cspuz.rules.counting import counting
from cspuz.rules.line_counts import line_numbers, numbered_lines
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.numbers.number_rules import takers
from solvers.numbers._doppelblock_marks import pencil_marks
from solvers.numbers._latin_drafts import random_latin_square
from solvers.numbers._shaded_digits import (
    LINES_DIFFER,
    SHADING,
    add_up,
    digits_or_shading,
    given_up_to,
    set_sizes,
)
from urlcodecs import Puzzle
from urlcodecs.formats.doppelblock import FORMAT
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # On a wider board, a sum has too many sets of numbers to list.
    pencilled_side = 12


def highest(puzzle: Puzzle) -> int:
    return max(puzzle.grid.width - 2, 0)


def largest_sum(puzzle: Puzzle, slot: Cell) -> int:
    return sum(range(highest(puzzle) + 1))


def two_blocks_at_most(m: Model, puzzle: Puzzle) -> None:
    for line in puzzle.grid.lines:
        m.formula.at_most(m.view(SHADED).at(line).literals, 2)


def use_everything(m: Model, puzzle: Puzzle) -> None:
    """A line that is as long as a row has no cell to spare."""
    grid, options = puzzle.grid, m.values("number").options
    m.ensure(grid.height <= max(grid.width, 2))
    for line in grid.lines:
        if len(line) == grid.width > 1:
            m.formula.at_least(m.view(SHADED).at(line).literals, 2)
            places = takers(line, options)
            m.formula.clauses += [places.get(n, []) for n in range(1, highest(puzzle) + 1)]


def enclose(m: Model, puzzle: Puzzle, slot: Cell, total: int, when: BoolExprLike) -> None:
    """The two shaded cells stand as far apart as some set of numbers with this sum is large."""
    formula, line = m.formula, numbered_lines(puzzle)[slot]
    shaded, sizes, unless = (
        m.view(SHADED).at(line).literals,
        set_sizes(highest(puzzle), total),
        m.unless(when),
    )
    spans = {}
    for i, j in combinations(range(len(line)), 2):
        if j - i - 1 in sizes:
            spans[i, j] = formula.all_of([shaded[i], shaded[j]])
        else:
            formula.clauses.append((-shaded[i], -shaded[j], *unless))
    if len(line) == puzzle.grid.width > 1:
        formula.clauses += [
            (-literal, *[span for ends, span in spans.items() if i in ends], *unless)
            for i, literal in enumerate(shaded)
        ]
    else:
        unless += (-formula.any_of(spans.values()),)
    members = {
        cell: formula.any_of([span for (i, j), span in spans.items() if i < k < j])
        for k, cell in enumerate(line)
    }
    add_up(m, members, total, unless)


def pencilled_sums(m: Model, puzzle: Puzzle) -> None:
    """Only what the pencil marks leave open is encoded."""
    unsettled = list(puzzle["outside"])
    if m.presolves() and 1 < puzzle.grid.width == puzzle.grid.height <= Tuning.pencilled_side:
        marks, unsettled = pencil_marks(puzzle)
        m.values("number", {cell: [n or "shaded" for n in own] for cell, own in marks.items()})
    for slot in unsettled:
        enclose(m, puzzle, slot, puzzle["outside"][slot], True)


def enclosed(puzzle: Puzzle, answer: Answer, slot: Cell) -> int | None:
    values = [answer["number"][cell] for cell in numbered_lines(puzzle)[slot]]
    ends = [i for i, value in enumerate(values) if value == "shaded"]
    return sum(values[ends[0] + 1 : ends[1]]) if len(ends) > 1 else None


def all_sums(blank: Puzzle, random: Random) -> Puzzle:
    square, sums = random_latin_square(blank.grid, random), {}
    for slot, line in numbered_lines(blank).items():
        if len(ends := [i for i, cell in enumerate(line) if square[cell] > highest(blank)]) > 1:
            sums[slot] = sum(square[cell] for cell in line[ends[0] + 1 : ends[1]])
    return replace(blank, clues={"outside": sums})


TWO_BLOCKS = Rule(
    "two-blocks",
    "No row or column has more than two shaded cells, so on a square board each has exactly two.",
    "どの行や列でも黒マスは2つまでです。正方形の盤面では、ちょうど2つずつになります。",
    constrain=two_blocks_at_most,
    check=lambda puzzle, answer: [
        line for line in puzzle.grid.lines if len(answer.view(SHADED).intersection(line)) > 2
    ],
)
SUMS = counting(
    "sum-between",
    "A number outside is the sum of the numbers between the two shaded cells of its line.",
    "外の数字は、その行や列で2つの黒マスにはさまれた数字の和です。",
    layer="outside",
    require=enclose,
    measure=enclosed,
    most=largest_sum,
    fault="A number is not the sum between the shaded cells of its line.",
    cells=lambda puzzle, answer, slot: numbered_lines(puzzle)[slot],
    assumes=[LINES_DIFFER, TWO_BLOCKS],
)

GENRE = Genre(
    FORMAT,
    name="Doppelblock",
    name_ja="ドッペルブロック",
    rules=[
        MARKS.worded(
            "Shade each empty cell, or fill it with a number from 1 to two less than the board's width.",
            "空いているマスを塗るか、1から「盤面の幅より2小さい数」までの数字を入れます。",
        ),
        LINES_DIFFER,
        TWO_BLOCKS,
        SUMS,
    ],
    shortcuts=[
        Shortcut(pencilled_sums, replaces=[SUMS], assumes=[LINES_DIFFER, TWO_BLOCKS]),
        Shortcut(use_everything, assumes=[LINES_DIFFER, TWO_BLOCKS]),
    ],
    views=[SHADING],
    example="https://puzz.link/p?doppelblock/5/5/100h40h1",
    clues=[
        line_numbers(lambda puzzle, slot: range(largest_sum(puzzle, slot) + 1)),
        given_up_to(highest),
    ],
    answer=[digits_or_shading(highest)],
    symmetric=lambda turn, puzzle: not turn.transpose or puzzle.grid.height == puzzle.grid.width,
    recipe=Recipe(0.01, layout=all_sums),
)
