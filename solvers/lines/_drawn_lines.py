"""The lines of an answer, for the checks of genres that have no loop."""

from cspuz.checking.lines import Joined, joined
from cspuz.genre import View

LINES: View[None, Joined] = View("lines", read=lambda puzzle, answer: joined(answer.marked("line")))
"""The cells that each cell is joined to."""
