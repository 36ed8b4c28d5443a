"""The Longest: given walls, the frame included."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Walls

FORMAT = Format("the-longest", kudamono=KudamonoFormat("the-longest", Walls(frame=True)))
