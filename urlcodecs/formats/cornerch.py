"""Corner Chain."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "cornerch",
    url=UrlFormat("cornerch", number16(), prefix=PZPRXS),
    file=FileFormat("cornerch", cell_numbers(), shading()),
    layers=("number",),
)
