"""Given pieces of line in a cell. A turn is named after the corner that it goes round."""

PIECES = ("cross", "upright", "level", "ne", "nw", "sw", "se")
LETTERS = dict(zip("abcdefg", PIECES))
