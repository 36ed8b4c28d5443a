"""Fill-a-Pix."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import NO_HOST, UrlFormat, number16

FORMAT = Format(
    "fillpix",
    aliases=("fill-a-pix", "fillapix"),
    url=UrlFormat("fillpix", number16(), prefix=NO_HOST),
    layers=("number",),
)
