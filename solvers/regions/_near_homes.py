"""Regions that no clue limits in size are far easier to find among the cells that are near their homes."""

from collections.abc import Iterator, Mapping

from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell

_DETOURS = range(2, 10)
_TURNS_A_DETOUR = 3


def far_claims(regions: Mapping[Cell, BoolLayer], detour: int) -> list[int]:
    """The claims on cells whose nearest home is over `detour` steps nearer."""
    claims = [
        (cell, abs(cell[0] - y) + abs(cell[1] - x), claim)
        for (y, x), region in regions.items()
        for cell, claim in region.literals.items()
    ]
    nearest = {cell: steps for cell, steps, _ in sorted(claims, reverse=True)}
    return [claim for cell, steps, claim in claims if steps > nearest[cell] + detour]


def ever_further(regions: Mapping[Cell, BoolLayer]) -> Iterator[list[int]]:
    """Guesses. The first that is not soon refuted is the likeliest to pay, so each gets a few turns."""
    for detour in _DETOURS:
        yield from [[-claim for claim in far_claims(regions, detour)]] * _TURNS_A_DETOUR
