"""Double LITS: rooms. Kudamono has it as a variant of LITS."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Walls

FORMAT = Format("double-lits", kudamono=KudamonoFormat("lits", Walls(), variant="double"), layers=("wall",))
