"""Straight lines between the circles of the layer "circle"."""

from cspuz.checking.bridges import StraightLinks
from cspuz.genre import Departure, Model, View, puzzle_fact
from cspuz.rules.bridges import BRIDGES, bridges_over
from cspuz.vocabulary.lines.bridges import Bridges, Span, spans
from urlcodecs import Puzzle


@puzzle_fact
def circle_spans(puzzle: Puzzle) -> list[Span]:
    return spans(puzzle.grid, puzzle["circle"])


def _build_links(m: Model, puzzle: Puzzle) -> Bridges:
    links = bridges_over(m, puzzle["circle"], circle_spans(puzzle))
    m.define("line", links.lines())
    return links


CIRCLE_LINKS = View(
    BRIDGES.name, _build_links, lambda puzzle, answer: StraightLinks(answer["line"], puzzle["circle"])
)
WHOLE_LINES = Departure(
    "puzz.link trusts its editor to draw whole lines from circle to circle.", we_reject=["straight-lines"]
)
