"""The rule against three evenly spaced shaded cells."""

from collections.abc import Iterator

from cspuz.clauses import TRUE
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle


def _uneven_gaps(m: Model, puzzle: Puzzle) -> None:
    for line in puzzle.grid.lines:
        cells = m.view(SHADED).at(line).literals
        for step in range(1, (len(cells) + 1) // 2):
            for start in range(len(cells) - 2 * step):
                span = cells[start : start + 2 * step + 1]
                span[::step] = [-literal for literal in span[::step]]
                if TRUE not in span:
                    m.formula.clauses.append(span)


def _even_gaps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for line in puzzle.grid.lines:
        places = [place for place, cell in enumerate(line) if cell in answer.view(SHADED)]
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
