"""Nuri-Maze."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, CellsConnected, Slopes
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    looks,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import Piece, grown, random_pieces, walled
from cspuz.rules.shading import NO_CYCLES, NO_SHADED_2X2, SHADED, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import disjoint, no_block
from cspuz.vocabulary.shading.dead_ends import dead_ends
from urlcodecs import Puzzle
from urlcodecs.formats.nurimaze import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

ENDS = ("start", "goal")


def _loosened(symbol: str) -> str | None:
    return symbol if symbol in ENDS else None


def whole_rooms(m: Model, puzzle: Puzzle) -> None:
    """The cells of a room share one variable."""
    literals = dict.fromkeys(puzzle.grid.cells, FALSE)
    plain = list(filter(puzzle["symbol"].keys().isdisjoint, rooms(puzzle)))
    literals.update([(cell, own) for room, own in zip(plain, m.formula.news(len(plain))) for cell in room])
    m.define("shaded", BoolLayer(m, puzzle.grid, literals))


def partly_shaded(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for room in rooms(puzzle):
        if not shaded.isdisjoint(room) and not shaded.issuperset(room):
            yield Violation("A room is only partly shaded.", room)


def one_tree(m: Model, puzzle: Puzzle) -> None:
    """Each cell has one way down to the start, so a stray group has a cycle, which shuts shaded cells in."""
    whole_rooms(m, puzzle)
    lattice = lattice_of(m.view(UNSHADED))
    start = [cell for cell, symbol in puzzle["symbol"].items() if symbol == "start"]
    slopes = Slopes(m.formula, lattice, lattice.flood(lattice.mask(start), lattice.certain))
    slopes.drain()
    slopes.never_fork()
    no_block(m.view(UNSHADED))
    m.formula.wholes.append(CellsConnected(lattice_of(m.view(SHADED), True), puzzle.grid.rim, sloped=False))


def way_to_goal(m: Model, puzzle: Puzzle) -> None:
    """In a tree, the cells with no dead end but S and G are the path between them."""
    grid, symbols = puzzle.grid, puzzle["symbol"]
    path = BoolLayer.new(
        m, grid, grid.cells, {cell: symbol != "triangle" for cell, symbol in symbols.items()}
    )
    disjoint(path, m.view(SHADED))
    dead_ends(path, [cell for cell, symbol in symbols.items() if symbol in ENDS])


def wrong_way(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    """Where other rules are broken so that there is no way, or a choice of ways, it finds nothing."""
    unshaded, symbols, neighbors = answer.view(UNSHADED), puzzle["symbol"], puzzle.grid.neighbors
    place = {symbol: cell for cell, symbol in symbols.items()}
    came_from, queue = {place["start"]: place["start"]}, [place["start"]]
    for cell in queue:
        for other in neighbors[cell]:
            if other in unshaded and other != came_from[cell]:
                if other in came_from:
                    return
                came_from[other] = cell
                queue.append(other)
    if place["goal"] not in came_from:
        return
    path = [place["goal"]]
    while path[-1] != place["start"]:
        path.append(came_from[path[-1]])
    for cell, symbol in symbols.items():
        if (cell in path) == (symbol == "triangle"):
            yield Violation(f"The path {'meets' if cell in path else 'misses'} a {symbol}.", [cell])


def rooms_of_a_maze(blank: Puzzle, random: Random) -> Puzzle:
    """Passages are dug without closing a ring, first where they break up a block of four shaded cells."""
    grid, dug = blank.grid, [random.choice(blank.grid.cells)]
    for _ in range(30):
        dug, blocks = [random.choice(grid.cells)], list(grid.junctions)
        while ends := [
            cell
            for cell in grid.cells
            if cell not in dug and sum(other in dug for other in grid.neighbors[cell]) == 1
        ]:
            blocks = [block for block in blocks if dug[-1] not in block]
            needed = Counter(cell for block in blocks for cell in block)
            dug += random.choices(ends, [8 ** needed[cell] for cell in ends])
        if all(dug[-1] in block for block in blocks):
            break

    def small_room(cell: Cell, free: Set[Cell], _: object) -> Piece:
        alike = {other for other in free if (other in dug) == (cell in dug)}
        return dict.fromkeys(grown(grid, cell, random.choice((1, 1, 2, 2, 3, 4)), alike, random))

    walls = walled(blank, random_pieces(grid, grid.cells, small_room, random) or [])["wall"]
    return replace(blank, clues={"wall": walls, "symbol": dict(zip((min(dug), max(dug)), ENDS))})


WHOLE_ROOMS = Rule(
    "whole-rooms",
    "Shade some rooms, each as a whole.",
    "部屋をいくつか選び、部屋ごと塗ります。",
    constrain=whole_rooms,
    check=partly_shaded,
)
WAY = Rule(
    "way-to-goal",
    "The way from S to G over unshaded cells passes every circle and no triangle.",
    "白マスを通るSからGへの道は、すべての丸を通り、三角は通りません。",
    constrain=way_to_goal,
    check=wrong_way,
    assumes=[UNSHADED_CONNECTED, NO_CYCLES],
)

GENRE = Genre(
    FORMAT,
    name="Nuri-Maze",
    name_ja="ぬりめいず",
    rules=[
        WHOLE_ROOMS,
        MARKS.worded("Symbols are never shaded.", "記号のあるマスは塗れません。"),
        NO_SHADED_2X2,
        UNSHADED_CONNECTED,
        NO_CYCLES,
        WAY,
    ],
    shortcuts=[Shortcut(one_tree, replaces=[WHOLE_ROOMS, UNSHADED_CONNECTED, NO_CYCLES], assumes=[WAY])],
    example="https://puzz.link/p?nurimaze/5/5/7enlvvvn17394e362",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer("symbol", Place.CELL, looks.symbol, ("circle", "triangle", *ENDS), _loosened),
    ],
    answer=[stock.shading(lambda puzzle: dict.fromkeys(puzzle["symbol"], False))],
    recipe=Recipe(
        0.1,
        ("circle", "triangle"),
        layer="symbol",
        layout=rooms_of_a_maze,
        others={"wall": 0.6},
        planted=True,
        fewest=0.07,
    ),
    difficulty_scale=0.8,
)
