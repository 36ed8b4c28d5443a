"""Subomino."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from functools import reduce
from itertools import permutations
from operator import and_
from random import Random

from cspuz.clauses import Assignment, Thresholds
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.regions.found import WHOLE, Figure, FoundRegions, figure_of
from cspuz.vocabulary.shapes import polyominoes
from solvers.regions._drawn_walls import BESIDE_HOLES, forgiving_ring_cuts
from solvers.regions._numbered_regions import SIZE_CLUES
from solvers.regions._pieces_drafts import from_regions
from solvers.regions._sized_regions import SIZED_REGIONS, SIZES
from urlcodecs import Puzzle
from urlcodecs.formats.subomino import FORMAT
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layers


class Tuning(Thresholds):
    # Shapes of up to this size are kept from fitting at once, and larger ones when the need shows.
    foreseen_subomino = 3


class Misfits:
    """For each shape, a flag spreads over the regions that it fits in, and is off beside its own regions."""

    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        self.found = FoundRegions(m.view(REGIONS))
        self.stated: set[Figure] = set()
        for size in range(1, Tuning.foreseen_subomino + 1):
            for shape in polyominoes(size, turns=False, flips=False):
                self.state(figure_of([(*cell, *WHOLE) for cell in shape]))
        m.formula.rules.append(self.cut)

    def state(self, figure: Figure) -> None:
        division, formula = self.found.division, self.found.formula
        self.stated.add(figure)
        fits = dict(zip(division.sides, formula.news(len(division.sides))))
        for a, b, wall in division.edges:
            formula.clauses += ((wall, -fits[a], fits[b]), (wall, fits[a], -fits[b]))
        for placed in self.found.places(figure):
            if (otherwise := self.found.unless(placed)) is not None:
                spots, is_region = self.found.spots(placed), formula.new()
                beside = {other for spot in spots for other in division.sides[spot]}.difference(spots)
                formula.clauses += ((*division.inner_walls(spots), fits[spots[0]]), (*otherwise, is_region))
                formula.clauses += [(-is_region, -fits[spot]) for spot in sorted(beside)]

    def cut(self, true: Assignment) -> None:
        division = self.found.division
        home = {}
        for region in division.regions(true):
            home.update(dict.fromkeys(region, division.mask(region)))
        for placed in self.found.in_candidate(true):
            if placed.figure not in self.stated:
                spots = self.found.spots(placed)
                others = {home[other] for spot in spots for other in division.sides[spot]} - {home[spots[0]]}
                if any(reduce(and_, [other >> spot - spots[0] for spot in spots]) for other in others):
                    self.state(placed.figure)


def fits_in(small: list[Cell], large: list[Cell]) -> bool:
    (top, left), cells = small[0], set(large)
    return any(all((y - top + dy, x - left + dx) in cells for y, x in small) for dy, dx in large)


def fitting_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    at = answer.view(REGION_AT)
    pairs = {
        (at[a][0], at[b][0])
        for edge in puzzle.grid.edges
        for a, b in permutations(edge)
        if a in at and b in at
    }
    for a, b in pairs:
        if a != b and fits_in(at[a], at[b]):
            yield Violation("A region fits inside one beside it.", at[a] + at[b])


def misfit(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    for _ in range(20):
        cells = grown(board, cell, random.choice((3, 3, 4, 4, 4, 5)), free, random)
        beside = [list(laid[other]) for at in cells for other in board.neighbors[at] if other in laid]
        if len(cells) > 1 and not any(fits_in(cells, other) or fits_in(other, cells) for other in beside):
            return dict.fromkeys(cells)
    return None


def most_sizes(region: Piece, random: Random) -> Layers:
    return {"number": {cell: len(region) for cell in region if random.random() < 0.8}}


GENRE = Genre(
    FORMAT,
    name="Subomino",
    name_ja="Subomino",
    rules=[
        WALLS_PART_REGIONS,
        MARKS.worded("Holes belong to no region.", "穴はどのブロックにも入りません。"),
        SIZES,
        Rule(
            "no-neighbour-fits",
            "Of two regions that share a side, neither fits inside the other if moved without turning.",
            "辺で接する2つのブロックの一方を、向きを変えずに動かして、もう一方の中に収められてはいけません。",
            constrain=Misfits,
            check=fitting_neighbours,
            assumes=[WALLS_PART_REGIONS],
        ),
    ],
    shortcuts=[replace(SIZED_REGIONS, includes=[SIZES])],
    example="https://pzprxs.vercel.app/p?subomino/5/5/g5g3g5g53j55h4m",
    clues=[SIZE_CLUES, stock.HOLES],
    answer=[forgiving_ring_cuts(BESIDE_HOLES)],
    recipe=Recipe(0.4, range(2, 8), drafting=from_regions(misfit, most_sizes), fewest=0.5, planted=True),
)
