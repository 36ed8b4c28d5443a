"""What the rules about shading ask of a genre."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from cspuz.genre import ClueLayer, Genre, Place, Rule, View, hideable
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.variants.variant import Variant, adding, on_squares
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


class Colour(NamedTuple):
    cells: View[BoolLayer, set[Cell]]
    name: str
    noun_ja: str


COLOURS = Colour(SHADED, "shaded", "黒マス"), Colour(UNSHADED, "unshaded", "白マス")


def shades_squares(genre: Genre) -> bool:
    return genre.has(SHADED) and on_squares(genre)


def adding_on_squares(rule: Rule) -> Variant:
    return replace(adding(rule), fits=shades_squares)


def shades_rooms(genre: Genre) -> bool:
    """Walls that may be removed are hints at regions, and part no rooms."""
    return genre.has(SHADED) and any(layer.name == "wall" and not layer.loosen for layer in genre.clues)


def cell_clue_layers(genre: Genre) -> list[ClueLayer]:
    return [layer for layer in genre.clues if layer.place is Place.CELL and layer.name != "hole"]


def shades_among_clues(genre: Genre) -> bool:
    return genre.has(SHADED) and bool(cell_clue_layers(genre))


def clue_cells(puzzle: Puzzle, layers: Iterable[ClueLayer]) -> set[Cell]:
    """Without the margin, where Tilepaint has numbers too."""
    return {cell for layer in layers for cell in puzzle[layer.name] if cell in puzzle.board}


def may_vanish(layers: Iterable[ClueLayer]) -> list[str]:
    """`reading` for a rule that minds where the clues are, but not what they say."""
    return [layer.name for layer in layers if layer.loosen is not hideable]


def spelled(numbers: Iterable[int]) -> str:
    """The numbers in order, as in `1,3-6`."""
    spans: list[list[int]] = []
    for number in sorted(numbers):
        if spans and spans[-1][-1] == number - 1:
            spans[-1].append(number)
        else:
            spans.append([number])
    return ",".join(f"{span[0]}-{span[-1]}" if span[2:] else ",".join(map(str, span)) for span in spans)
