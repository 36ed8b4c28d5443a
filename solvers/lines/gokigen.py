"""Slant, or Gokigen Naname."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.lines import cycle_faults
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation
from solvers.lines._forests import acyclic_slants
from solvers.lines._slant_settling import settle_slants
from solvers.lines._slants import (
    ALL_COUNTS,
    COUNTS,
    DIAGONALS,
    SLANT_LAYER,
    SLANTS,
    VERTEX_NUMBERS,
    count_slants,
)
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.gokigen import FORMAT


def cycles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(SLANTS)
    return cycle_faults(puzzle.grid, line, groups(line, line))


def settle_counts(m: Model, puzzle: Puzzle) -> None:
    counts = {vertex: count for vertex, count in puzzle["number"].items() if count != UNKNOWN}
    falling, rising, unmet = settle_slants(puzzle.grid, counts)
    m.values("slant", dict.fromkeys(falling, ("backslash",)) | dict.fromkeys(rising, ("slash",)))
    count_slants(m.view(SLANTS), {vertex: counts[vertex] for vertex in unmet})


NO_CYCLES = Rule(
    "no-cycles",
    "The diagonals may not close a loop.",
    "対角線で輪を作ってはいけません。",
    constrain=lambda m, puzzle: acyclic_slants(m.view(SLANTS)),
    check=cycles,
)

GENRE = Genre(
    FORMAT,
    name="Slant",
    name_ja="ごきげんななめ",
    rules=[DIAGONALS, COUNTS, NO_CYCLES],
    shortcuts=[Shortcut(settle_counts, replaces=[COUNTS], assumes=[NO_CYCLES], decides=True), ALL_COUNTS],
    example="https://puzz.link/p?gokigen/5/5/hb6166bjbgcd6cb",
    clues=[VERTEX_NUMBERS],
    answer=[SLANT_LAYER],
    recipe=Recipe(0.5, planted=True, shares={0: 4, 1: 36, 2: 36, 3: 21, 4: 3}),
)
