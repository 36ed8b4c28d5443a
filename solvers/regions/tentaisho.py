"""Tentaisho."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from itertools import filterfalse, product
from typing import TYPE_CHECKING

from cspuz.checking.regions import stray_walls
from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    looks,
    stock,
)
from cspuz.genre.facts import puzzle_fact
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.regions import (
    REGION_AT,
    REGIONS,
    WALLS_PART_REGIONS,
)
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.membership import region_of
from cspuz.vocabulary.regions.territories import any_region, spread, territories
from solvers.regions._pieces_drafts import from_regions
from urlcodecs import Puzzle
from urlcodecs.formats.tentaisho import FORMAT
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layer, Marks

if TYPE_CHECKING:
    from random import Random

Dot = tuple[int, int]


@puzzle_fact
def cores(puzzle: Puzzle) -> dict[Dot, list[Cell]]:
    """The one, two or four cells under each dot."""
    return {
        (y, x): list(product(range((y - 1) // 2, y // 2 + 1), range((x - 1) // 2, x // 2 + 1)))
        for y, x in puzzle["dot"]
    }


def divide(region: Callable[[Division, list[Cell], set[Cell]], BoolLayer], m: Model, puzzle: Puzzle) -> None:
    """Each dot has a `region` of its own."""
    division = m.view(REGIONS)
    taken = [cell for core in cores(puzzle).values() for cell in core]
    m.ensure(len(set(taken)) == len(taken))
    free = division.spot.keys() - taken
    territories(division, {core[0]: region(division, core, free) for core in cores(puzzle).values()})


def mirror_regions(m: Model, puzzle: Puzzle) -> None:
    division = m.view(REGIONS)
    for (down, across), core in cores(puzzle).items():
        held = region_of(division, core[0]).literals if core[0] in division.spot else {}
        for (y, x), literal in held.items():
            m.formula.clauses.append((-literal, held.get((down - 1 - y, across - 1 - x), FALSE)))


def half_turn_region(division: Division, core: Sequence[Cell], free: Container[Cell]) -> BoolLayer:
    """A region that holds the rectangle `core` and some `free` cells, and shares the core's half turn."""
    (top, left), (bottom, right) = min(core), max(core)
    literals = dict.fromkeys(core, TRUE)
    for y, x in spread(
        division, core, lambda y, x: (y, x) in free and (top + bottom - y, left + right - x) in free
    ):
        if (y, x) not in literals:
            literals[y, x] = literals[top + bottom - y, left + right - x] = division.formula.new()
    return BoolLayer(division.wall.solver, division.wall.board, literals)


def pair_off(m: Model, puzzle: Puzzle) -> None:
    """Half turns pair off the cells under no dot. A search would take for ever to find that one is over."""
    under_dots = {cell for core in cores(puzzle).values() for cell in core}
    m.ensure(len(m.view(REGIONS).spot.keys() - under_dots) % 2 == 0)


def read_dots(puzzle: Puzzle, answer: Answer) -> dict[Cell | None, list[Dot]]:
    """The dots inside each region, by its first cell. Those inside none are under None."""
    region_at = answer.view(REGION_AT)
    dots: dict[Cell | None, list[Dot]] = {None: [], **{region[0]: [] for region in answer.view(REGIONS)}}
    for dot, core in cores(puzzle).items():
        under = {region_at[cell][0] if cell in region_at else None for cell in core}
        dots[under.pop() if len(under) == 1 else None].append(dot)
    return dots


DOTS: View[None, dict[Cell | None, list[Dot]]] = View("dots by region", read=read_dots)


def misplaced_dots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    dots = answer.view(DOTS)
    for dot in dots[None]:
        yield Violation("A dot does not lie inside one region.", cores(puzzle)[dot])
    for region in answer.view(REGIONS):
        if len(dots[region[0]]) != 1:
            yield Violation("A region does not hold exactly one dot.", region)


def lopsided_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    dots = answer.view(DOTS)
    for region in answer.view(REGIONS):
        held = dots[region[0]]
        if len(held) == 1 and region != [(held[0][0] - 1 - y, held[0][1] - 1 - x) for y, x in region[::-1]]:
            yield Violation("A region is not symmetric about its dot.", region)


ONE_DOT = Rule(
    "one-dot-per-region",
    "Every region has exactly one dot inside it, and no wall touches a dot. Holes belong to no region.",
    "どのブロックにも星がちょうど1つ入り、境界線は星の上を通りません。穴はどのブロックにも入りません。",
    constrain=partial(divide, any_region),
    check=misplaced_dots,
    assumes=[WALLS_PART_REGIONS],
)
SYMMETRIC = Rule(
    "symmetric-about-dots",
    "A region looks the same after a half turn about its dot. The dots' colours only paint a picture.",
    "どのブロックも、星を中心とした点対称な形にします。星の色は絵を描くためだけのものです。",
    constrain=mirror_regions,
    check=lopsided_regions,
    assumes=[ONE_DOT],
)


def without_strays(puzzle: Puzzle, marks: Marks) -> Layer:
    """Players may leave walls inside a region, though not through its dot."""
    walls = dict(marks["wall"])
    under_dots = {cell: dot for dot, core in cores(puzzle).items() for cell in core}
    for fault in stray_walls(puzzle.board.rooms(filter(walls.get, walls), puzzle["hole"]), walls):
        a, b = fault.cells
        if under_dots.get(a, 0) != under_dots.get(b, 1):
            walls[a, b] = False
    return walls


def _dot_sites(puzzle: Puzzle) -> list[tuple[int, int]]:
    """Anywhere but in the middle of a hole, where a file has the hole itself."""
    taken = {(2 * y + 1, 2 * x + 1) for y, x in puzzle["hole"]}
    return list(filterfalse(taken.__contains__, Place.POINT.positions(puzzle)))


def galaxy_at(board: Board, random: Random, cell: Cell, free: Set[Cell], _: object) -> Piece:
    """The largest of a few. Each cell tells where the dot is."""
    found = []
    for size in random.choices(range(2, 12), k=3):
        path = grown(board, cell, random.randint(1, 1 + size // 2), free, random)
        (ay, ax), (by, bx) = cell, path[-1]
        twins = {(y, x): (ay + by - y, ax + bx - x) for y, x in free}
        paired = {at for at, twin in twins.items() if twin in free}
        dot = ay + by + 1, ax + bx + 1
        core = Place.POINT.cells(board, dot)
        cells = {*core, *grown(board, core[0], size // 2 + 1, paired, random)}
        if cells <= paired and cell in (cells := cells | set(map(twins.__getitem__, cells))):
            found.append(dict.fromkeys(sorted(cells), dot))
    return max(found, key=len, default={cell: Place.CELL.spot(cell)})


def its_dot(galaxy: Piece, _: Random) -> Mapping[str, Mapping[Cell, str]]:
    return {"dot": dict.fromkeys(galaxy.values(), "white")}


GENRE = Genre(
    FORMAT,
    name="Tentaisho",
    name_ja="天体ショー",
    rules=[WALLS_PART_REGIONS, ONE_DOT, SYMMETRIC],
    shortcuts=[
        Shortcut(partial(divide, half_turn_region), replaces=[WALLS_PART_REGIONS, ONE_DOT, SYMMETRIC]),
        Shortcut(pair_off, assumes=[WALLS_PART_REGIONS, ONE_DOT, SYMMETRIC]),
    ],
    example="https://puzz.link/p?tentaisho/4/4/jejfi0fne",
    clues=[ClueLayer("dot", Place.POINT, looks.dot, ("white", "black"), where=_dot_sites), stock.HOLES],
    answer=[replace(stock.walls(stock.beside_clues(True, "hole")), tidy=without_strays)],
    departures=[
        Departure(
            "puzz.link passes some dots that lie on a hole or its outline, and so inside no region.",
            we_reject=["one-dot-per-region"],
            where=lambda puzzle, _: any(puzzle["hole"].keys() & set(core) for core in cores(puzzle).values()),
        ),
    ],
    recipe=Recipe(0.21, drafting=from_regions(galaxy_at, its_dot, Place.POINT)),
    difficulty_scale=1.2,
)
