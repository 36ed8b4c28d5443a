"""Distopia."""

from collections.abc import Container
from dataclasses import replace
from random import Random

from cspuz.expr import BoolExprLike
from cspuz.genre import Genre, Model, Recipe, removable, stock
from cspuz.genre.layouts import afresh
from cspuz.rules.bank import BANK_PIECES
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED
from solvers.objects._bank_drafts import apart, bank_of, scatter, usual_bank
from solvers.objects._piece_rules import SOME_PIECES, clues_uncovered
from urlcodecs import Puzzle
from urlcodecs.formats.distopia import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Grid


def require_product(m: Model, puzzle: Puzzle, cell: Cell, number: int, when: BoolExprLike) -> None:
    """The first step that meets shading divides the number, and the quotient counts the ways that do."""
    formula, excuses = m.formula, m.unless(when)
    for step in range(1, min(number + 1, max(puzzle.grid.size)) if number else max(puzzle.grid.size)):
        ahead = m.view(SHADED).at([way.step(cell, step) for way in DIRECTIONS]).literals
        met = formula.any_of(ahead)
        if number and number % step == 0:
            formula.exactly(ahead, number // step, (-met, *excuses))
            excuses += (met,)
        else:
            formula.clauses.append((-met, *excuses))
    if number:
        formula.clauses.append(excuses)


def distance_times_ways(grid: Grid, shaded: Container[Cell], cell: Cell) -> int:
    seen = [
        step for way in DIRECTIONS for step, other in enumerate(grid.ray(cell, way), 1) if other in shaded
    ]
    return min(seen) * seen.count(min(seen)) if seen else 0


def largest_product(puzzle: Puzzle) -> int:
    """Of one way, of two at a right angle, and of three. Four ways give no more than two."""
    shorter, longer = sorted(puzzle.grid.size)
    return max(longer - 1, 2 * (shorter - 1), 3 * min((longer - 1) // 2, shorter - 1))


def numbers_round_pieces(blank: Puzzle, random: Random) -> Puzzle:
    grid, bank = blank.grid, usual_bank(blank.grid)
    shaded = {cell for place in scatter(grid, bank, apart, random) for cell in place}
    numbers = {cell: distance_times_ways(grid, shaded, cell) for cell in grid.cells if cell not in shaded}
    return replace(blank, clues={"number": numbers, "bank": bank_of([shape.cells for shape in bank])})


GENRE = Genre(
    FORMAT,
    name="Distopia",
    name_ja="Distopia",
    rules=[
        SOME_PIECES,
        counting(
            "distance-times-ways",
            "A number is the distance to the nearest shaded cell in its row or column, times the count of "
            "directions in which one lies just that far. With none in sight, it is 0.",
            "数字は、上下左右でいちばん近い黒マスまでの距離に、その距離に黒マスがある向きの数をかけたものです。黒マスが見えなければ0です。",
            require=require_product,
            measure=lambda puzzle, answer, cell: distance_times_ways(puzzle.grid, answer.view(SHADED), cell),
            most=lambda puzzle, cell: largest_product(puzzle),
            fault="A number is not the distance to the nearest shading times its directions.",
        ),
        clues_uncovered("number").unless("t"),
    ],
    flags={"t": "Pieces may cover clues."},
    flags_ja={"t": "ピースをヒントのマスに重ねてもかまいません。"},
    example="https://pzprxs.vercel.app/p?distopia/6/6/21g0g2i1n2h1l1g2k/5/41u/32u/32t/22u/32pg",
    clues=[stock.number_clues(0, largest_product, removable), BANK_PIECES],
    answer=[stock.shading()],
    recipe=Recipe(0.15, drafting=afresh(numbers_round_pieces)),
)
