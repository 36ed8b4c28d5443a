"""Regional Yajilin."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import AreaRooms, ConfigFlag, FileFormat, lines, room_numbers, shading

FORMAT = Format(
    "yajilin-regions",
    aliases=("yajirin-regions",),
    url=UrlFormat("yajilin-regions", border(), room_number16(), flags="o"),
    file=FileFormat("yajilin-regions", ConfigFlag("o"), AreaRooms(), room_numbers(), shading(), lines()),
    layers=("wall", "number"),
)
