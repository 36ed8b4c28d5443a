"""Hasu no Mura."""

from itertools import product

from cspuz.clauses import FALSE, Thresholds
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, removable, stock
from cspuz.rules.blocks import UNSHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting
from cspuz.rules.shading import CLUES_UNSHADED, NO_SHADED_2X2, SHADED_CONNECTED, SOME_SHADED, UNSHADED
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.formats.hasunomura import FORMAT
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # While a number times the cells in its reach is at most this, layers of distance join its islands.
    layered_village_work = 20_000


ISLAND_AT = by_cell(UNSHADED_BLOCKS)


def size_islands(m: Model, puzzle: Puzzle, cell: Cell, total: int, when: BoolExprLike) -> None:
    """A variable for each cell within reach of a corner says whether it is counted."""
    formula, grid, unshaded, unless = m.formula, puzzle.grid, m.view(UNSHADED).literals, m.unless(when)
    corners = [other for other in grid.ring(cell)[::2] if other in grid]
    distance = {
        other: min(abs(other[0] - y) + abs(other[1] - x) for y, x in corners)
        for other in grid.cells
        if corners
    }
    counted = BoolLayer.new(m, grid, [other for other, steps in distance.items() if steps < total])
    own = counted.literals
    formula.clauses += [(-unshaded[corner], own.get(corner, FALSE), *unless) for corner in corners]
    for member, literal in own.items():
        formula.clauses.append((-literal, unshaded[member]))
        formula.clauses += [
            (-literal, -unshaded[other], own.get(other, FALSE)) for other in grid.neighbors[member]
        ]
    formula.at_most(list(own.values()), total)
    formula.at_least(list(own.values()), total, unless)
    if total * len(own) > Tuning.layered_village_work:
        reach(counted, corners)
        return
    # The corners have one chessboard colour, so a cell can be reached only in every other layer.
    within = {corner: own[corner] for corner in corners if corner in own}
    for steps in range(1, total):
        for member in own:
            if 0 < distance[member] <= steps and (steps - distance[member]) % 2 == 0:
                near = own[member] if steps + 2 >= total else formula.new()
                before = [within[other] for other in grid.neighbors[member] if other in within]
                formula.clauses += ((-near, own[member]), (-near, *before))
                within[member] = near


def islands_at_corners(puzzle: Puzzle, answer: Answer, cell: Cell) -> set[Cell]:
    y, x = cell
    corners = product((y - 1, y + 1), (x - 1, x + 1))
    return {member for corner in corners for member in answer.view(ISLAND_AT).get(corner, ())}


GENRE = Genre(
    FORMAT,
    name="Hasu no Mura",
    name_ja="はすのむら",
    rules=[
        SOME_SHADED,
        CLUES_UNSHADED,
        counting(
            "islands-at-corners",
            "A number is the total size of the unshaded groups that hold a cell diagonally next to it. "
            "A group counts once, however many of those cells it holds.",
            "数字は、そのマスの斜め隣のマスを含む白マスのかたまりの、マス数の合計です。同じかたまりは1回だけ数えます。",
            require=size_islands,
            measure=lambda puzzle, answer, cell: len(islands_at_corners(puzzle, answer, cell)),
            fault="A number is not the total size of the unshaded groups at its corners.",
            cells=lambda puzzle, answer, cell: sorted({cell, *islands_at_corners(puzzle, answer, cell)}),
        ),
        SHADED_CONNECTED,
        NO_SHADED_2X2,
    ],
    example="https://pzprxs.vercel.app/p?hasunomura/5/5/k3i3h5j0l0",
    clues=[stock.number_clues(0, stock.area, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.15, range(8)),
)
