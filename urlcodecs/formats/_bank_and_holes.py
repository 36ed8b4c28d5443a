"""The format of a genre with a bank of pieces, one layer of clues between cells, and holes."""

from urlcodecs.banks import Bank
from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, Piece, UrlFormat, binary
from urlcodecs.puzzlink.body import PUZZLINK
from urlcodecs.pzprv3 import Clue, FileFormat, Section, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks


def bank_and_holes(name: str, layer: str, in_url: Piece, in_file: Section, prefix: str = PUZZLINK) -> Format:
    bank, cells = Bank(), Table(shapes.cells, Clue("hole", {"x": True}), shade_marks())
    return Format(
        name,
        url=UrlFormat(
            name, bank.after(in_url, IfAny("hole", binary("hole"))), default=bank.default, prefix=prefix
        ),
        file=FileFormat(name, bank.lines(), in_file, cells, bank.ticks()),
        layers=(layer, "hole", "bank"),
    )
