"""The rule against three evenly spaced shaded cells."""

from collections.abc import Iterator

from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.patterns import forbid
from urlcodecs import Puzzle


def _uneven_gaps(m: Model, puzzle: Puzzle) -> None:
    gaps = ["." * length for length in range((max(puzzle.grid.size) - 1) // 2)]
    pictures = [f"#{gap}#{gap}#" for gap in gaps]
    forbid(m.view(SHADED), *pictures, *map("/".join, pictures))


def _even_gaps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for line in puzzle.grid.lines:
        places = [place for place, cell in enumerate(line) if cell in shaded]
        for a, b, c in zip(places, places[1:], places[2:]):
            if b - a == c - b:
                yield Violation("Three shaded cells are evenly spaced.", [line[a], line[b], line[c]])


NO_THREE = Rule(
    "no-three",
    "Three successive shaded cells of a row or column never have equal gaps.",
    "同じ行や列で順に並ぶ3つの黒マスが、等間隔になってはいけません。",
    constrain=_uneven_gaps,
    check=_even_gaps,
)
