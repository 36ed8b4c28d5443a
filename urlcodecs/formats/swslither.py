"""Sheep Wolf Slitherlink."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Since, cell_numbers, lines, pencil_marks, shapes

_NUMBERS = cell_numbers(Clue("animal", {"5": "sheep", "6": "wolf"}))

FORMAT = Format(
    "swslither",
    url=UrlFormat(
        "swslither",
        number10(special={5: ("animal", "sheep"), 6: ("animal", "wolf")}),
        flags="f",
        prefix=PZPRXS,
    ),
    file=FileFormat(
        "swslither", ConfigFlag("f"), _NUMBERS, Since(1, pencil_marks()), lines(shapes.sides), version=1
    ),
    layers=("number", "animal"),
)
