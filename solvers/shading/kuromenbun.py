"""Kuromenbun."""

from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from functools import cache
from random import Random

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, View, Violation, removable, stock
from cspuz.genre.facts import open_neighbors, room_at, rooms
from cspuz.genre.layouts import any_pieces
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.layers import BoolLayer, Bools
from solvers.shading._fitted_rooms import fitted_rooms
from solvers.shading._room_groups import one_group_in_room, whole_groups
from urlcodecs import Puzzle
from urlcodecs.formats.kuromenbun import FORMAT
from urlcodecs.geometry import Cell


def _regions(m: Model, puzzle: Puzzle) -> Callable[[Cell], BoolLayer]:
    @cache
    def region_of(cell: Cell) -> BoolLayer:
        region, unshaded = BoolLayer.new(m, puzzle.board, room_at(puzzle)[cell]), m.view(UNSHADED)
        region.literals[cell] = unshaded.literals[cell]
        m.none_of(region, when=~unshaded[cell])
        whole_groups(puzzle, region, unshaded)
        one_group_in_room(puzzle, region)
        return region

    return region_of


def _region_cells(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    return {
        cell: region for region in groups(answer.view(UNSHADED), open_neighbors(puzzle)) for cell in region
    }


REGION_OF: View[Callable[[Cell], BoolLayer], dict[Cell, list[Cell]]] = View(
    "region of each cell", _regions, _region_cells
)


def _fences(m: Model, puzzle: Puzzle) -> Callable[[Cell], Bools]:
    formula, shaded, neighbors = m.formula, m.view(SHADED).literals, puzzle.board.neighbors

    @cache
    def fence_of(clue: Cell) -> Bools:
        region = m.view(REGION_OF)(clue)
        near = dict.fromkeys(
            other for cell in region.literals for other in neighbors[cell] if shaded[other] != FALSE
        )
        return Bools(
            [
                formula.all_of((shaded[cell], formula.any_of(region.at(neighbors[cell]).literals)))
                for cell in near
            ]
        )

    return fence_of


FENCE_OF: View[Callable[[Cell], Bools], None] = View("fence of each cell", _fences)
"""Whether each cell in or near a clue's room is shaded and beside the clue's region."""


def shaded_beside(puzzle: Puzzle, answer: Answer, clue: Cell) -> list[Cell]:
    near = {other for cell in answer.view(REGION_OF).get(clue, ()) for other in puzzle.board.neighbors[cell]}
    return sorted(near & answer.view(SHADED))


def part_clues(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        if len(clues := [cell for cell in room if cell in puzzle["number"]]) > 1:
            regions = [m.view(REGION_OF)(clue).literals for clue in clues]
            for cell in room:
                m.formula.at_most([region[cell] for region in regions], 1)


def shared_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in puzzle["number"]:
        clues = puzzle["number"].keys() & (region := answer.view(REGION_OF)[cell])
        if len(clues) > 1 and cell == min(clues):
            yield Violation("A region has more than one clue.", region)


def with_every_region_clued(puzzle: Puzzle, shaded: Set[Cell], random: Random) -> Puzzle:
    """A region keeps the place of a clue that it has."""
    numbers = {}
    for region in groups(set(puzzle.grid.cells) - shaded, open_neighbors(puzzle)):
        places = sorted(puzzle["number"].keys() & region or region)
        numbers[random.choice(places)] = len(shaded & {b for a in region for b in puzzle.grid.neighbors[a]})
    return replace(puzzle, clues={**puzzle.clues, "number": numbers})


DRAFTING = fitted_rooms(
    lambda grid, cells, shaded, random: any_pieces(grid, cells, (2, 3, 4, 5, 6), random),
    with_every_region_clued,
    lambda grid, random: {cell for cell in grid.cells if random.random() < 0.3},
)

GENRE = Genre(
    FORMAT,
    name="Kuromenbun",
    name_ja="クロメンブン",
    rules=[
        MARKS.worded(
            "Shade some cells, but no clue. They and the walls part the other cells into regions.",
            "ヒントのないマスをいくつか塗ります。白マスは、黒マスと境界線でいくつかの領域に分かれます。",
        ),
        Rule(
            "clues-apart",
            "No region holds more than one clue.",
            "1つの領域に入るヒントは、多くても1つです。",
            constrain=part_clues,
            check=shared_regions,
        ),
        counting(
            "shaded-beside-region",
            "A number counts the shaded cells that share a side with its region, across a wall or not.",
            "数字は、その領域に辺で接する黒マスの数です。境界線の向こうの黒マスも数えます。",
            require=lambda m, puzzle, cell, count, when: m.exactly(count, m.view(FENCE_OF)(cell), when=when),
            measure=lambda puzzle, answer, cell: len(shaded_beside(puzzle, answer, cell)),
            tally=lambda m, puzzle, cell: m.view(FENCE_OF)(cell),
            fault="A number is not the count of shaded cells beside its region.",
            cells=lambda puzzle, answer, cell: [cell, *shaded_beside(puzzle, answer, cell)],
        ),
    ],
    example="https://pzprxs.vercel.app/p?kuromenbun/5/5/4huo7qdm2h2k2g4j1g1g1j",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.3, layer="number", drafting=DRAFTING),
)
