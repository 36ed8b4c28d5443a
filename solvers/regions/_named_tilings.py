"""A tiling in which each cell knows the name of its piece's shape."""

from collections.abc import Hashable, Mapping
from typing import Any

from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.tiling import Over, Pieces, area_adds_up, place_shape, spots_allowing
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell


def tile_by_name(
    division: Division,
    shapes: Mapping[Any, Polyomino],
    clues: Mapping[Cell, Any] | None = None,
    *,
    turns: bool = True,
) -> ValueLayer:
    """As `tile`, where a clue is the name of its cell's shape. Returns that name for every cell."""
    pieces = Pieces(division)
    allowing = spots_allowing(pieces, clues or {})
    over: dict[Hashable, Over] = {name: Over(list) for name in shapes}
    if area_adds_up(division, shapes.values()):
        for name, shape in shapes.items():
            for turned in shape.orientations(turns=turns, flips=turns):
                place_shape(pieces, turned, [name] * len(turned), allowing, over[name])
    candidates = {
        cell: [name for name in shapes if spot in over[name]] for cell, spot in division.spot.items()
    }
    names = ValueLayer.new(division.wall.solver, division.wall.board, candidates)
    for cell, spot in division.spot.items():
        for name, literal in names.options[cell].items():
            division.formula.exactly([*over[name][spot], -literal], 1)
    pieces.outline()
    pieces.offer()
    return names


def differ_across_walls(division: Division, values: ValueLayer) -> None:
    """The cells on the two sides of a wall have different values."""
    options, clauses = values.options, division.formula.clauses
    for (a, b), wall in division.wall.literals.items():
        if a in options and b in options:
            others = options[b]
            clauses += [(-wall, -one, -others[value]) for value, one in options[a].items() if value in others]
