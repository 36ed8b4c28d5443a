"""Army Ants."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks, walls

FORMAT = Format(
    "armyants",
    url=UrlFormat("armyants", border(), number16()),
    file=FileFormat("armyants", cell_numbers(), pencil_marks(tokens="[-+=%]", blank="."), walls(), lines()),
    layers=("number", "wall"),
)
