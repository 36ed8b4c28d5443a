"""Country Road."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import walled
from cspuz.rules.counting import counting
from cspuz.rules.loop_in_rooms import EVERY_ROOM_VISITED, ROOMS_ONCE, TWO_DOORS_EACH, ink_doors, pencil_doors
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING
from cspuz.rules.sketching import ink, new_sketch, sketching
from solvers.loops._drafts import rooms_passed_once
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.country import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


def visit_in_room(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    m.exactly(count, m.view(LOOP).visited.at(room_at(puzzle)[cell]), when=when)


def missed_walls(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for wall in filter(answer.view(LOOP).keys().isdisjoint, puzzle["wall"]):
        yield Violation("The loop misses the cells on both sides of a wall.", wall)


def sketch_rooms(m: Model, puzzle: Puzzle) -> None:
    sketch = new_sketch(m)
    spots, own = sketch.spots, pencil_doors(sketch, puzzle)
    for cell, count in puzzle["number"].items():
        if count != UNKNOWN:
            room = spots.cells(room_at(puzzle)[cell])
            sketch.counts.append((room, count))
            if len(own.cells) > 1:
                # The loop's one pass is a path.
                sketch.counts.append((spots.beside(room) & spots.links & ~own.walls, count - 1))

    def visit_beside_walls() -> None:
        """A cell with just two ways out leads to a visited one across a wall, be it visited or not."""
        possible = spots.links & ~sketch.no
        missed, narrow = sketch.no & spots.points, spots.points & ~spots.tally(possible)[2]
        for half in (1, spots.down):
            ahead, behind = (
                (missed << half | narrow << half & possible),
                (missed >> half | narrow >> half & possible),
            )
            sketch.yes |= (ahead & own.walls) << half | (behind & own.walls) >> half

    sketch.steps.append(visit_beside_walls)
    inked = ink(m, sketch)
    ink_doors(m, puzzle)
    for half, links in ((1, spots.level), (spots.down, spots.upright)):
        inked.meet_pairs((own.walls & links) >> half, 2 * half)


def even_length(m: Model, puzzle: Puzzle) -> None:
    """A loop's length is even, which a solver would need exponential time to find out."""
    counts = {room_at(puzzle)[cell][0]: n for cell, n in puzzle["number"].items() if n != UNKNOWN}
    if len(counts) == len(rooms(puzzle)):
        m.ensure(sum(counts.values()) % 2 == 0)


COUNTS = counting(
    "room-counts",
    "A number tells how many cells of its room are on the loop.",
    "数字は、その部屋で輪が通るマスの数です。",
    require=visit_in_room,
    measure=lambda puzzle, answer, cell: len(answer.view(LOOP).keys() & room_at(puzzle)[cell]),
    most=lambda puzzle, cell: len(room_at(puzzle)[cell]),
    fault="A number is not the count of its room's cells on the loop.",
    cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
)
BESIDE_WALLS = Rule(
    "beside-walls",
    "Two cells with a wall between them may not both be left out.",
    "境界線をはさむ2マスのうち、少なくとも一方を輪が通ります。",
    constrain=lambda m, puzzle: m.view(LOOP).meets(puzzle["wall"]),
    check=missed_walls,
)


def _counts(puzzle: Puzzle, _: Cell) -> list[int | str]:
    """The editor offers 0 only where the loop may leave rooms out."""
    return [*range(0 if "e" in puzzle.flags else 1, stock.area(puzzle) + 1), UNKNOWN]


def rooms_along_a_road(blank: Puzzle, random: Random) -> Puzzle:
    found, _ = rooms_passed_once(blank, 5.3, random)
    return walled(blank, found) if found else blank


GENRE = Genre(
    FORMAT,
    name="Country Road",
    name_ja="カントリーロード",
    rules=[
        LOOP_OR_NOTHING,
        EVERY_ROOM_VISITED.unless("e"),
        ROOMS_ONCE,
        COUNTS,
        BESIDE_WALLS,
    ],
    shortcuts=[
        sketching(sketch_rooms, instead_of=[TWO_DOORS_EACH, COUNTS, BESIDE_WALLS]),
        TWO_DOORS_EACH,
        Shortcut(even_length, assumes=[LOOP_OR_NOTHING, COUNTS]),
    ],
    example="https://puzz.link/p?country/5/5/8dr67o60i662",
    clues=[
        stock.ROOM_WALLS,
        replace(stock.number_clues(0, stock.area, removable, place=Place.ROOM), values=_counts),
    ],
    answer=[stock.links()],
    flags={"e": "The loop may leave rooms out."},
    flags_ja={"e": "輪が通らない部屋があってもかまいません。"},
    departures=[
        Departure(
            "puzz.link's editor offers 0 where rooms may be left out, but its checker reads that as ?.",
            we_reject=["room-counts"],
            where=lambda puzzle, _: 0 in puzzle["number"].values(),
        ),
    ],
    recipe=Recipe(
        0.09,
        layer="number",
        layout=rooms_along_a_road,
        others={"wall": 0.19},
        planted=True,
        fewest=0.08,
        shares={1: 12, 2: 20, 3: 23, 4: 20, 5: 9, 6: 9, 7: 3, 8: 1},
    ),
)
