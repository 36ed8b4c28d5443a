"""SLICY: rooms of hexagons."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Walls

FORMAT = Format("slicy", kudamono=KudamonoFormat("slicy", Walls(), hexagonal=True), layers=("wall",))
