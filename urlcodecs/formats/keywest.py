"""Key West. The numbers that a player writes follow from the lines, and are read as pencil marks."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks
from urlcodecs.pzprv3.answers import CANDIDATES

FORMAT = Format(
    "keywest",
    url=UrlFormat("keywest", number4(), prefix=PZPRXS),
    file=FileFormat(
        "keywest", cell_numbers(), lines(), pencil_marks(tokens=rf"[-+=%c.0-4](?:{CANDIDATES})?", blank=".")
    ),
    layers=("number",),
)
