"""Line of Sight."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16
from urlcodecs.puzzlink.arrows import drop_arrowless_numbers, require_arrows
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_arrows, lines, shapes

FORMAT = Format(
    "lineofsight",
    url=UrlFormat("lineofsight", arrow_number16(), flags="f", prefix=PZPRXS),
    file=FileFormat("lineofsight", ConfigFlag("f"), cell_arrows(), lines(shapes.sides)),
    validate=require_arrows,
    repair=drop_arrowless_numbers,
    layers=("arrow",),
)
