"""Skyscrapers."""

from urlcodecs.format import Format
from urlcodecs.geometry import Grid
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import IfAny, UrlFormat, number16, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import NUMBER_NOTES, WrittenNumber


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, beyond=1)


FORMAT = Format(
    "skyscrapers",
    aliases=("skyscraper", "building"),
    url=UrlFormat("skyscrapers", number16("outside", slots.four_sides), IfAny("number", number16())),
    file=FileFormat(
        "skyscrapers",
        Table(
            _shape,
            Clue("number", {"q-2": UNKNOWN}, numbers="q"),
            WrittenNumber("number", numbers=""),
            notes=NUMBER_NOTES,
            margin=Table(_shape, Clue("outside", {"-": UNKNOWN, "-2": UNKNOWN}, numbers=""), notes="^c"),
        ),
    ),
)
