"""A tiling in which each cell knows the name of its piece's shape."""

from collections.abc import Hashable, Mapping
from itertools import repeat
from typing import Any

from cspuz.clauses import TRUE
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.stencils import Contacts, kit_of
from cspuz.vocabulary.regions.tiling import Over, Pieces, area_adds_up, open_anchors
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell


def tile_by_name(
    division: Division,
    shapes: Mapping[Any, Polyomino],
    clues: Mapping[Cell, Any] | None = None,
    *,
    turns: bool = True,
    contacts: Contacts | None = None,
) -> ValueLayer:
    """As `tile`, where a clue is the name of its cell's shape. Returns that name for every cell.

    With `contacts`, which the caller states, places that cannot be used are struck out first.
    """
    pieces, formula = Pieces(division), division.formula
    over: dict[Hashable, Over] = {name: Over(list) for name in shapes}
    if area_adds_up(division, shapes.values()):
        kit = kit_of(tuple(shapes.items()), division.stride, turns)
        found = open_anchors(pieces, kit, clues or {}, lambda name, _: repeat(name), contacts)
        for (name, _, offsets), anchors in zip(kit.poses, found):
            if anchors:
                pieces.add(offsets, anchors, over[name])
    candidates: dict[int, list[Hashable]] = {spot: [] for spot in division.spot.values()}
    for name, covered in over.items():
        for spot in covered:
            candidates[spot].append(name)
    names = ValueLayer.new(
        division.wall.solver, division.wall.board, dict(zip(division.spot, candidates.values()))
    )
    for spot, options in zip(candidates, names.options.values()):
        for name, literal in options.items():
            formula.one_of(over[name][spot] if literal == TRUE else [*over[name][spot], -literal])
    pieces.outline()
    pieces.offer()
    return names


def differ_across_walls(division: Division, values: ValueLayer) -> None:
    """The cells on the two sides of a wall have different values."""
    options, clauses = values.options, division.formula.clauses
    for (a, b), wall in division.wall.literals.items():
        if a in options and b in options:
            others = options[b]
            for value, one in options[a].items():
                if value in others:
                    clauses.append((-wall, -one, -others[value]))
