"""Kusabi."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    hideable,
    looks,
    stock,
)
from solvers.lines._paired_ends import PATHS, SOME_PATH, pairs, repathing
from solvers.lines._random_paths import packed
from solvers.lines._u_shapes import U_SHAPES, random_u, straight_parts, u_turns
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.kusabi import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


_SIGNS = {"same": "=", "short": "S", "long": "L", UNKNOWN: UNKNOWN}
_KANJI = {"same": "同", "short": "短", "long": "長"}


def compare_arms(m: Model, puzzle: Puzzle) -> None:
    for (cells, first, last), chosen in m.view(U_SHAPES):
        for cell, own, other in ((cells[0], first, last), (cells[-1], last, first)):
            fits = {"same": own == other, "short": own < other, "long": own > other}
            if not fits.get(puzzle["circle"][cell], True):
                m.formula.clauses.append((-chosen,))


def first_arm(path: Sequence[Cell]) -> str:
    parts = straight_parts(path)
    own, other = parts[0][1], parts[-1][1]
    return "same" if own == other else "short" if own < other else "long"


def wrong_arms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, path in answer.view(PATHS).items():
        if len(straight_parts(path)) == 3 and puzzle["circle"][cell] not in (UNKNOWN, first_arm(path)):
            yield Violation("An arm is not as its circle says.", path)


def packed_wedges(puzzle: Puzzle, kept: list[list[Cell]], random: Random) -> Puzzle:
    paths = packed(puzzle.grid, kept, lambda start, free: random_u(puzzle.grid, start, free, random), random)
    circles = {cells[0]: first_arm(cells) for path in paths for cells in (path, path[::-1])}
    return replace(puzzle, clues={"circle": circles})


def look(arm: str) -> Glyph:
    return looks.circled_number(_SIGNS[arm])


U_TURNS = u_turns(lambda puzzle: puzzle["circle"])
ARMS = Rule(
    "arm-lengths",
    "The arm of the U that ends at S is shorter than the other arm, at L longer, and at = as long.",
    "コの字の2本の腕のうち、S（短）につながる腕はもう一方より短く、L（長）では長く、=（同）では同じ長さです。",
    constrain=compare_arms,
    check=wrong_arms,
    assumes=[U_TURNS],
)

GENRE = Genre(
    FORMAT,
    name="Kusabi",
    name_ja="クサビリンク",
    rules=[pairs(lambda puzzle: puzzle["circle"]), U_TURNS, ARMS, SOME_PATH],
    example="https://puzz.link/p?kusabi/5/5/f.a.d..a2b.a..b",
    clues=[
        ClueLayer(
            "circle",
            Place.CELL,
            look,
            tuple(_SIGNS),
            hideable,
            typed_as={**{sign: arm for arm, sign in _SIGNS.items()}, **{k: arm for arm, k in _KANJI.items()}},
            values_ja={"same": "同", "short": "短", "long": "長"},
            penpa_looks=[look, lambda arm: looks.circled_number(_KANJI.get(arm, UNKNOWN))],
        )
    ],
    answer=[stock.links()],
    recipe=Recipe(0.3, drafting=repathing(lambda puzzle: puzzle["circle"], packed_wedges)),
)
