"""Out Of Sight. A clue's number stands for its letter, or colour."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_arrows, pencil_lines, shading

FORMAT = Format(
    "outofsight",
    url=UrlFormat("outofsight", arrow_number16(), prefix=PZPRXS),
    file=FileFormat("outofsight", cell_arrows(), shading(), pencil_lines()),
    layers=("arrow",),
)
