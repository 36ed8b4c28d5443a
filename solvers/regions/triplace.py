"""Tri-place."""

from dataclasses import replace
from itertools import product
from random import Random

from cspuz.checking.regions import is_rectangle
from cspuz.expr import BoolExpr
from cspuz.genre import Answer, Genre, Model, Recipe, View, stock
from cspuz.genre.layouts import afresh
from cspuz.rules.regions import REGION_AT, REGIONS
from cspuz.rules.run_counts import RUN_CLUES, run_count, runs_after
from cspuz.vocabulary.shapes import polyominoes
from solvers.regions._lettered_pieces import THREE_CELLS
from urlcodecs import Puzzle
from urlcodecs.formats.triplace import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction


def _middles(m: Model, puzzle: Puzzle) -> dict[tuple[Cell, Direction], BoolExpr]:
    wall = m.view(REGIONS).wall
    return {
        (cell, way): ~wall[way.edge(cell)] & ~wall[way.opposite.edge(cell)]
        for cell, way in product(puzzle.grid.cells, (RIGHT, DOWN))
        if way.step(cell) in puzzle.grid and way.opposite.step(cell) in puzzle.grid
    }


MIDDLES: View[dict[tuple[Cell, Direction], BoolExpr], None] = View("middles", _middles)
"""Whether a cell is the middle of a straight piece that runs this way."""


def straight_pieces(m: Model, puzzle: Puzzle, run: list[Cell]) -> list[BoolExpr]:
    near = {(way.step(cell, step), way) for cell, way, step in product(run, (RIGHT, DOWN), (-1, 0, 1))}
    return [m.view(MIDDLES)[place] for place in sorted(near & m.view(MIDDLES).keys())]


def count_straight_pieces(answer: Answer, run: list[Cell]) -> int:
    pieces = {tuple(answer.view(REGION_AT)[cell]) for cell in run}
    return sum(len(piece) == 3 and is_rectangle(piece) for piece in pieces)


def random_counts(blank: Puzzle, random: Random) -> Puzzle:
    """Lays pieces while any fits, turns the other cells into holes, and counts."""
    places = list(product(blank.grid.cells, polyominoes(3, turns=False, flips=False)))
    free, straight = set(blank.grid.cells), []
    for corner, shape in random.sample(places, len(places)):
        if free.issuperset(piece := shape.at(*corner)):
            free.difference_update(piece)
            straight += [set(piece)] * is_rectangle(piece)
    puzzle = replace(blank, clues={"hole": dict.fromkeys(sorted(free), True)})
    counts = {
        name: {
            cell: sum(not piece.isdisjoint(run) for piece in straight) for cell, run in runs.items() if run
        }
        for name, runs in runs_after(puzzle).items()
    }
    return replace(puzzle, clues={**puzzle.clues, **counts})


COUNTS = [
    run_count(
        name,
        "straight pieces that have a cell",
        "まっすぐなピース（1マスでもかかるもの）",
        straight_pieces,
        count_straight_pieces,
        [THREE_CELLS],
    )
    for name in ("across", "down")
]

GENRE = Genre(
    FORMAT,
    name="Tri-place",
    name_ja="トリプレイス",
    rules=[THREE_CELLS, *COUNTS],
    example="https://puzz.link/p?triplace/5/5/i__h_k_g$1i__j..1......./",
    clues=RUN_CLUES,
    answer=[stock.walls(stock.beside_clues(True, "hole"))],
    symmetric=False,
    recipe=Recipe(0.2, drafting=afresh(random_counts)),
)
