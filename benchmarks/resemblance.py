"""How far generated puzzles are from published ones: in clue density, clue values and room sizes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Any

from cspuz.genre.definition import Genre
from cspuz.genre.facts import rooms
from cspuz.genre.places import Place
from cspuz.setter.palette import gist
from cspuz.workbench.changes import room_walls
from urlcodecs import Puzzle


def resemblance(genre: Genre, ours: Sequence[Puzzle], published: Sequence[Puzzle]) -> str:
    """Each figure is ours, then theirs. `values` is the share of clues that would have to change."""
    both = ours, published
    densities = (_values(genre, some).total() / sum(len(one.board.cells) for one in some) for some in both)
    parts = []
    if _values(genre, published):
        parts.append("density {:.2f}/{:.2f}".format(*densities))
        parts.append(f"values {_gap(*(_values(genre, some) for some in both)):.0%}")
    if room_walls(genre):
        sizes = [[len(room) for puzzle in some for room in rooms(puzzle)] for some in both]
        parts.append("rooms " + "/".join(f"{fmean(some):.1f}±{pstdev(some):.1f}" for some in sizes))
    return "  ".join(parts)


def _values(genre: Genre, puzzles: Sequence[Puzzle]) -> Counter[Any]:
    layers = [one for one in genre.clues if one is not room_walls(genre) and one.place is not Place.ITEM]
    return Counter(gist(value) for puzzle in puzzles for one in layers for value in puzzle[one.name].values())


def _gap(one: Counter[Any], other: Counter[Any]) -> float:
    return sum(abs(one[v] / max(one.total(), 1) - other[v] / other.total()) for v in {*one, *other}) / 2
