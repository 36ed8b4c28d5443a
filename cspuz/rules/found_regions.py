"""The regions that an answer makes, by walls or otherwise, as rules about their shapes see them."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cspuz.genre import Genre, View
from cspuz.rules.regions import REGIONS
from cspuz.vocabulary.regions.found import FoundRegions
from urlcodecs.geometry import Cell


class Region(NamedTuple):
    cells: list[Cell]
    cut_off: Mapping[Cell, str] = MappingProxyType({})
    """For each cell of which it has only half, the corner that it lacks, as in "nw"."""


FOUND_REGIONS: View[FoundRegions, list[Region]] = View(
    "found regions",
    lambda m, puzzle: FoundRegions(m.view(REGIONS)),
    lambda puzzle, answer: list(map(Region, answer.view(REGIONS))),
)
"""Those of `REGIONS`, unless a genre lists a view of this name."""
REGIONS_APART: View[None, None] = View("regions apart")
"""A genre has this if its regions never share a side."""
RECTANGULAR: View[None, None] = View("rectangular regions")
"""Offered by a rule that makes every region a rectangle."""
TILTED: View[None, None] = View("tilted regions")
"""Offered with `RECTANGULAR` if a rectangle may stand on a corner."""


def has_regions(genre: Genre) -> bool:
    return genre.has(REGIONS) or genre.has(FOUND_REGIONS)
