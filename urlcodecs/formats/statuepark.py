from urlcodecs.banks import Bank
from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, shading

_BANK = Bank()

FORMAT = Format(
    "statuepark",
    url=UrlFormat("statuepark", _BANK.after(circles()), default=_BANK.default),
    file=FileFormat("statuepark", _BANK.lines(), cell_circles(), shading(), _BANK.ticks()),
    layers=("circle", "bank"),
)
