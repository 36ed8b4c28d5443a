"""Isowatari."""

from urlcodecs.format import Format
from urlcodecs.formats._board_number import CountLine, CountSegment, require_count
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, circles
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, cell_circles, pencil_marks, shading, shapes
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "isowatari",
    url=UrlFormat(
        "isowatari",
        CountSegment("cells"),
        circles(),
        IfAny("hole", binary("hole")),
        default=lambda grid: {"cells": {0: 1}},
        prefix=PZPRXS,
    ),
    file=FileFormat(
        "isowatari",
        CountLine("cells"),
        Table(shapes.cells, HOLE, Clue("circle", {"1": "white", "2": "black"})),
        cell_circles(),
        pencil_marks(tokens=r"\+", blank="."),
        shading(),
    ),
    validate=require_count("cells"),
    layers=("circle", "hole", "cells"),
)
