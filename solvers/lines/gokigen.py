"""Slant, or Gokigen Naname."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.lines import cycle_faults
from cspuz.genre import (
    Answer,
    Genre,
    Recipe,
    Rule,
    Violation,
)
from solvers.lines._forests import acyclic_slants
from solvers.lines._slants import ALL_COUNTS, COUNTS, DIAGONALS, SLANT_LAYER, SLANTS, VERTEX_NUMBERS
from urlcodecs import Puzzle
from urlcodecs.formats.gokigen import FORMAT


def cycles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(SLANTS)
    return cycle_faults(puzzle.grid, line, groups(line, line))


GENRE = Genre(
    FORMAT,
    name="Slant",
    name_ja="ごきげんななめ",
    rules=[
        DIAGONALS,
        COUNTS,
        Rule(
            "no-cycles",
            "The diagonals may not close a loop.",
            "対角線で輪を作ってはいけません。",
            constrain=lambda m, puzzle: acyclic_slants(m.view(SLANTS)),
            check=cycles,
        ),
    ],
    shortcuts=[ALL_COUNTS],
    example="https://puzz.link/p?gokigen/5/5/hb6166bjbgcd6cb",
    clues=[VERTEX_NUMBERS],
    answer=[SLANT_LAYER],
    recipe=Recipe(0.5, planted=True, shares={0: 4, 1: 36, 2: 36, 3: 21, 4: 3}),
)
