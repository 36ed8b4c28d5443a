"""The two-way sections from which a genre declares its pzprv3 file."""

from urlcodecs.pzprv3 import shapes
from urlcodecs.pzprv3.answers import (
    answer_numbers,
    division,
    lines,
    numbers_and_shading,
    optional_marks,
    pencil_lines,
    pencil_marks,
    shading,
)
from urlcodecs.pzprv3.clues import (
    AreaRooms,
    ConfigFlag,
    Since,
    cell_arrows,
    cell_circles,
    cell_numbers,
    room_numbers,
    vertex_numbers,
    walls,
)
from urlcodecs.pzprv3.document import FileFormat, Section, Sheet
from urlcodecs.pzprv3.table import Clue, Mark, Table

__all__ = [
    "AreaRooms",
    "Clue",
    "ConfigFlag",
    "FileFormat",
    "Mark",
    "Section",
    "Sheet",
    "Since",
    "Table",
    "answer_numbers",
    "cell_arrows",
    "cell_circles",
    "cell_numbers",
    "division",
    "lines",
    "numbers_and_shading",
    "optional_marks",
    "pencil_lines",
    "pencil_marks",
    "room_numbers",
    "shading",
    "shapes",
    "vertex_numbers",
    "walls",
]
