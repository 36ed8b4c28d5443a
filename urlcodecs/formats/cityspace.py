"""City Space."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "cityspace",
    url=UrlFormat("cityspace", number16(), prefix=PZPRXS),
    file=FileFormat("cityspace", cell_numbers(), shading()),
    layers=("number",),
)
