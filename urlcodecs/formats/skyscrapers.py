"""Skyscrapers."""

from urlcodecs.format import Format
from urlcodecs.geometry import Grid
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Body, IfAny, UrlFormat, number16, slots
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import NUMBER_NOTES, WrittenNumber


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, beyond=1)


class _Givens(IfAny):
    def read(self, body: Body) -> None:
        if not body.overshoot:
            super().read(body)
            return
        # Old URLs list the blank cells too, in a run that starts among the outside slots.
        left = len(body.grid.cells) - body.overshoot
        blanks = NUMBER16.blanks(max(left, 0))
        body.spilled = left < 0 or not body.text.startswith(blanks, body.at)
        if not body.spilled:
            body.at += len(blanks)
            body.row_follows = False


FORMAT = Format(
    "skyscrapers",
    aliases=("skyscraper", "building"),
    url=UrlFormat("skyscrapers", number16("outside", slots.four_sides), _Givens("number", number16())),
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
    layers=("outside", "number"),
)
