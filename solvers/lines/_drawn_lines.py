"""The lines of an answer, for the checks of genres that have no loop."""

from cspuz.checking.lines import Joined, joined_cells
from cspuz.genre import Rule, View, Violation

LINES: View[None, Joined] = View("lines", read=lambda puzzle, answer: joined_cells(answer["line"]))
"""The cells that each cell is joined to."""


def some_path(paths: Rule) -> Rule:
    """For a genre in which the rule `paths` starts a path at every number."""
    return Rule(
        "some-line",
        "There is at least one path.",
        "線は1本以上あります。",
        constrain=lambda m, puzzle: m.ensure(bool(puzzle["number"])),
        check=lambda puzzle, answer: () if answer.view(LINES) else [Violation("There is no path.")],
        assumes=[paths],
    )
