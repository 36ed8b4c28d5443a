"""Names of well-known genres that we lack, so that they are not taken for typos."""

_NAMES = """
arrowsudoku dominosa hexmasyu jigsawsudoku kakurasu killer killer-sudoku killersudoku mathrax numbrix pentapa
renzoku samurai sandwichsudoku signpost stitches str8ts thermometers thermosudoku trinudo undead
"""

OTHER_GENRES = frozenset(_NAMES.split())
