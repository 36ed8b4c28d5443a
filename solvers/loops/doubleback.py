"""Double Back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import spread, with_rooms
from cspuz.rules.loops import LOOP_OR_NOTHING, VISIT_WHITE_CELLS, loop_avoids
from cspuz.rules.sketching import ink, new_sketch, sketching
from cspuz.vocabulary.lines.room_sketch import SketchedRooms
from solvers.loops._drafts import random_loop, with_cell_moved
from urlcodecs import Puzzle
from urlcodecs.formats.doubleback import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


def pass_rooms_twice(m: Model, puzzle: Puzzle) -> None:
    """A wall with the room on both sides is a way out and a way in."""
    edges_of, walls = puzzle.board.edges_of, puzzle["wall"]
    for room in rooms(puzzle):
        m.exactly(4, m.bools("line").at([edge for cell in room for edge in edges_of[cell] if edge in walls]))


def sketch_doors(m: Model, puzzle: Puzzle) -> None:
    sketch = new_sketch(m)
    own = SketchedRooms(sketch, rooms(puzzle), puzzle["wall"])
    if not own.inside:
        sketch.counts += [(doors, 4) for doors in own.doors]
    ink(m, sketch)
    if own.inside:
        pass_rooms_twice(m, puzzle)


def rooms_not_passed_twice(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    crossings = Counter(cell for wall in answer.marked("line").intersection(puzzle["wall"]) for cell in wall)
    for room in rooms(puzzle):
        if sum(crossings[cell] for cell in room) != 4:
            yield Violation("The loop does not enter and leave a room just twice.", room)


def rooms_round_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Each room starts as two cells side by side that are far apart on a loop, and grows along it."""
    loop = random_loop(blank.grid, stock.area(blank), random)
    along = {cell: (loop[i - 1], loop[(i + 1) % len(loop)]) for i, cell in enumerate(loop)}
    seeds: dict[Cell, Cell] = {}
    for a, b in random.sample(blank.board.edges, len(blank.board.edges)):
        if len(seeds) < 2 * wanted and along.keys() - seeds.keys() >= {a, b} and b not in along[a]:
            seeds[a] = seeds[b] = a
    holes = {cell: True for cell in blank.board.cells if cell not in along}
    return with_rooms(replace(blank, clues={"hole": holes}), spread(seeds, along, random))


ROOMS_TWICE = Rule(
    "rooms-twice",
    "The loop enters every room just twice.",
    "輪はどの部屋にもちょうど2回入ります。",
    constrain=pass_rooms_twice,
    check=rooms_not_passed_twice,
)

GENRE = Genre(
    FORMAT,
    name="Double Back",
    name_ja="ダブルバック",
    rules=[
        LOOP_OR_NOTHING,
        VISIT_WHITE_CELLS,
        loop_avoids("hole", "black cell", "黒マス"),
        ROOMS_TWICE,
    ],
    shortcuts=[sketching(sketch_doors, instead_of=[ROOMS_TWICE])],
    example="https://puzz.link/p?doubleback/5/5/1251g0fi40000",
    clues=[stock.ROOM_WALLS, stock.HOLES],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.2, drafting=Drafting(rooms_round_a_loop, with_cell_moved)),
)
