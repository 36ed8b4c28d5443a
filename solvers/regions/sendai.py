"""Sendai-Miyagi."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from cspuz.checking.regions import without_ring_cuts
from cspuz.clauses import FALSE, TRUE, Assignment
from cspuz.genre import (
    MARKS,
    Answer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    removable,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.limits import checkpoint
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.rules.rooms import room_count
from cspuz.vocabulary.layers import BoolLayer
from solvers.regions._sendai_drafts import rooms_of_twins, with_a_region_rehoused
from urlcodecs import Puzzle
from urlcodecs.formats.sendai import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def _shifts(puzzle: Puzzle, room: list[Cell]) -> list[Cell]:
    """A copy that touches a region of this room lies no farther away than the room is high and wide."""
    height, width = (max(values) - min(values) + 1 for values in zip(*room))
    steps = product(range(-height, height + 1), range(-width, width + 1))
    return [(dy, dx) for dy, dx in steps if 0 < abs(dy) + abs(dx) <= len(room)]


def copy_next_door(m: Model, puzzle: Puzzle) -> None:
    """Each region takes a shift that carries its walls onto others. That the copy touches it is lazy."""
    grid, division, formula = puzzle.grid, m.view(REGIONS), m.formula
    sides = {
        cell: [division.wall.literals.get(way.edge(cell), TRUE) for way in DIRECTIONS] for cell in grid.cells
    }
    takes: dict[Cell, dict[Cell, int]] = {cell: {} for cell in grid.cells}
    contacts = defaultdict(list)
    for room in rooms(puzzle):
        for dy, dx in _shifts(puzzle, room):
            checkpoint()
            held = {(y, x): formula.new() for y, x in room if (y + dy, x + dx) in grid}
            for (y, x), own in held.items():
                takes[y, x][dy, dx] = own
                for way, side, image in zip(DIRECTIONS, sides[y, x], sides[y + dy, x + dx]):
                    formula.clauses += ((-own, -side, image), (-own, side, -image))
                    formula.clauses.append((-own, side, held.get(way.step((y, x)), FALSE)))
                # The cell beside this one is in the copy only if its original takes the same shift.
                if originals := [
                    held[at] for way in DIRECTIONS if (at := way.step((y - dy, x - dx))) in held
                ]:
                    contacts[y, x].append(contact := formula.new())
                    formula.clauses += ((-contact, own), (-contact, *originals))
    for shifts in takes.values():
        formula.exactly(list(shifts.values()), 1)
    division.point_to_roots({spot: contacts[cell] for cell, spot in division.spot.items()})
    division.prefer_walls()

    def cut(true: Assignment) -> None:
        for spots in division.regions(true):
            cells = {divmod(spot, division.stride) for spot in spots}
            # The cut also binds these cells if walls part them. A shift from one part to the next then
            # takes some cell onto the rim, but maybe only where that lies beyond the frame.
            rim = {way.step(cell) for cell in cells for way in DIRECTIONS} - cells
            shifts = takes[min(cells)]
            near = [own for (dy, dx), own in shifts.items() if any((y - dy, x - dx) in cells for y, x in rim)]
            if true.isdisjoint(near):
                formula.clauses.append(near + division.exits(spots))

    formula.rules.append(cut)


def lonely_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    region_at, regions = answer.view(REGION_AT), answer.view(REGIONS)
    form = {own[0]: [(y - own[0][0], x - own[0][1]) for y, x in own] for own in regions}
    for region in regions:
        beside = {region_at[other][0] for cell in region for other in puzzle.grid.neighbors[cell]} - {
            region[0]
        }
        if form[region[0]] not in map(form.__getitem__, beside):
            yield Violation("A region has no copy of itself next to it.", region)


def _first_cells(m: Model, puzzle: Puzzle) -> BoolLayer:
    division, formula = m.view(REGIONS), m.formula
    first = BoolLayer.new(m, puzzle.grid, puzzle.grid.cells)
    division.each_region_holds({cell: first[cell] for cell in division.spot})
    at = {spot: first.literals[cell] for cell, spot in division.spot.items()}
    formula.clauses += [(-at[later], wall) for _, later, wall in division.edges]

    def cut(true: Assignment) -> None:
        for region in division.regions(true):
            for spot in region:
                if at[spot] in true and spot != min(region):
                    tree = division.tree(spot, true, len(region))
                    earlier = next(other for other in tree if other < spot)
                    formula.clauses.append([-at[spot], *division.walls_to_root(tree, earlier)])

    formula.rules.append(cut)
    return first


FIRST_CELLS: View[BoolLayer, set[Cell]] = View(
    "first cells", _first_cells, lambda puzzle, answer: {region[0] for region in answer.view(REGIONS)}
)
"""The first cell of each region, in reading order."""

GENRE = Genre(
    FORMAT,
    name="Sendai-Miyagi",
    name_ja="宮城県仙台市",
    rules=[
        WALLS_PART_REGIONS,
        MARKS.worded(
            "The given walls stay, and bound rooms.",
            "最初からある線はそのまま境界線になり、部屋を区切ります。",
        ),
        Rule(
            "copy-next-door",
            "Every region shares a side with one that has the same shape and lies the same way.",
            "どのブロックも、形も向きも同じブロックと辺で接します。",
            constrain=copy_next_door,
            check=lonely_regions,
            assumes=[WALLS_PART_REGIONS],
        ),
        room_count(FIRST_CELLS, "regions", "ブロック"),
    ],
    example="https://pzprxs.vercel.app/p?sendai/4/4/5504d0h2",
    clues=[stock.ROOM_WALLS, stock.number_clues(1, stock.area, removable, place=Place.ROOM)],
    answer=[replace(stock.walls(stock.on_clues(True, "wall")), tidy=without_ring_cuts)],
    recipe=Recipe(
        0.15, layer="number", drafting=Drafting(rooms_of_twins, with_a_region_rehoused, whole=True)
    ),
)
