"""Tile City."""

from collections.abc import Iterable, Iterator
from math import isqrt
from random import Random
from typing import NamedTuple

from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, View, Violation, removable, stock
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import any_pieces, walled
from cspuz.rules.blocks import UNSHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting, positive
from cspuz.rules.shading import CLUES_UNSHADED, NO_SHADED_2X2, SHADED, UNSHADED
from cspuz.vocabulary.connectivity import reach
from solvers.shading._island_drafts import scattered_islands
from solvers.shading._room_groups import rooms_beside
from solvers.shading._whole_tiles import WHOLE_ROOMS
from urlcodecs import Puzzle
from urlcodecs.formats.tilecity import FORMAT
from urlcodecs.geometry import Cell

BLOCK_AT = by_cell(UNSHADED_BLOCKS)


class City(NamedTuple):
    """The block that a room of one cell may start."""

    rooms: dict[Cell, int]
    """By their first cells, whether the rooms within its reach belong to it."""
    has_size: list[int]
    """By size, whether it has a room of so many cells. Sizes are listed for as long as it can."""


def _cities(m: Model, puzzle: Puzzle) -> list[City]:
    formula, unshaded, room = m.formula, m.view(UNSHADED).literals, room_at(puzzle)
    firsts, beside = [own[0] for own in rooms(puzzle)], rooms_beside(puzzle)
    sizes = {len(room[first]) for first in firsts}
    longest = next(size for size in range(len(sizes) + 1) if size + 1 not in sizes)
    seeds = [first for first in firsts if len(room[first]) == 1]
    size_of = {first: len(room[first]) for first in firsts}
    onward = {a: {b for b in beside[a] if 1 < size_of[b] <= longest} for a in firsts}
    cities = []
    for seed in seeds:
        near, latest = {seed}, {seed}
        for _ in range(longest - 1):
            latest = {b for a in latest for b in onward[a]} - near
            near |= latest
        held = {seed: unshaded[seed], **dict(zip(sorted(near - {seed}), formula.news(len(near) - 1)))}
        formula.clauses += [(-held[a], -unshaded[b], held.get(b, FALSE)) for a in held for b in beside[a]]
        has_size = [TRUE]
        for size in range(1, longest + 1):
            alike = [own for first, own in held.items() if size_of[first] == size]
            formula.at_most(alike, 1)
            has_size.append(formula.any_of(alike))
            formula.clauses.append((-has_size[-1], has_size[-2]))
        cities.append(City(held, has_size))
    for first in firsts:
        formula.exactly([*[city.rooms[first] for city in cities if first in city.rooms], -unshaded[first]], 1)
    reach(m.view(UNSHADED), seeds)
    return cities


CITIES: View[list[City], None] = View("cities", _cities)
"""Its variables also state that the rooms of a block count up from 1."""


def room_sizes(puzzle: Puzzle, block: Iterable[Cell]) -> list[int]:
    return sorted(len(room_at(puzzle)[first]) for first in {room_at(puzzle)[cell][0] for cell in block})


def broken_sequences(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in answer.view(UNSHADED_BLOCKS):
        if (sizes := room_sizes(puzzle, block)) != list(range(1, len(sizes) + 1)):
            yield Violation("The rooms of an unshaded block do not have the sizes 1, 2, 3 and so on.", block)


def require_rooms(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    m.all_of(m.view(UNSHADED if count else SHADED)[cell], when=when)
    for city in m.view(CITIES):
        if held := city.rooms.get(room_at(puzzle)[cell][0]):
            last, following, *_ = *city.has_size[count:], FALSE, FALSE
            m.formula.clauses += ((-held, last, *m.unless(when)), (-held, -following, *m.unless(when)))


def random_city(blank: Puzzle, random: Random) -> Puzzle:
    grid, lots = blank.grid, dict[tuple[Cell, ...], list[list[Cell]]]()

    def grow(start: Cell) -> list[Cell]:
        """Room after room, in a random order of sizes."""
        own: list[list[Cell]] = []
        cells: list[Cell] = []
        for size in random.sample(range(1, (count := random.choice((2, 2, 3, 3, 4))) + 1), count):
            room: list[Cell] = []
            for _ in range(size):
                free = (
                    [b for a in room or cells for b in grid.neighbors[a] if b not in cells]
                    if cells
                    else [start]
                )
                if not free:
                    lots[start,] = [[start]]
                    return [start]
                room.append(random.choice(free))
                cells.append(room[-1])
            own.append(room)
        lots[tuple(cells)] = own
        return cells

    islands = scattered_islands(grid, grow, random) or []
    sea = any_pieces(grid, set(grid.cells).difference(*islands), (1, 2, 2, 3), random)
    return walled(blank, [*sea, *[room for island in islands for room in lots[tuple(island)]]])


SEQUENCES = Rule(
    "rooms-count-up",
    "Each unshaded block is made of one room of 1 cell, one of 2 cells and so on, with no size left out.",
    "白マスのかたまりはどれも、1マスの部屋、2マスの部屋…と、途中を飛ばさずに各1つずつの部屋でできています。",
    constrain=lambda m, puzzle: m.view(CITIES),
    check=broken_sequences,
    assumes=[WHOLE_ROOMS],
)
COUNTS = counting(
    "rooms-in-block",
    "A number counts the rooms of its unshaded block.",
    "数字は、その白マスのかたまりにある部屋の数です。",
    require=require_rooms,
    measure=lambda puzzle, answer, cell: len(room_sizes(puzzle, answer.view(BLOCK_AT).get(cell, ()))),
    number=positive,
    most=lambda puzzle, cell: isqrt(2 * stock.area(puzzle)),
    fault="A number is not the count of rooms in its block.",
    assumes=[WHOLE_ROOMS, SEQUENCES],
)

GENRE = Genre(
    FORMAT,
    name="Tile City",
    name_ja="タイルシティー",
    rules=[
        WHOLE_ROOMS,
        CLUES_UNSHADED,
        NO_SHADED_2X2,
        SEQUENCES,
        COUNTS,
    ],
    example="https://pzprxs.vercel.app/p?tilecity/5/5/rntlvetef3r",
    clues=[stock.ROOM_WALLS, stock.number_clues(1, 9, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.05, range(1, 5), layer="number", layout=random_city),
)
