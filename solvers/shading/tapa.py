"""Tapa."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, groupby

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.rules.shading import CLUES_UNSHADED, NO_SHADED_2X2, SHADED, SHADED_CONNECTED, SOME_SHADED
from cspuz.vocabulary.tables import Table
from solvers.shading._early_slopes import early_slopes
from solvers.shading._ring_clues import Clue, allowed_runs, lists_runs, ring_clues
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tapa import FORMAT

CLUES: list[Clue] = [
    (UNKNOWN,),
    (0,),
    (8,),
    *[
        arcs
        for count in range(1, 5)
        for arcs in combinations_with_replacement(range(1, 8), count)
        if sum(arcs) + count <= 8
    ],
]


@cache
def rings_by_arcs() -> dict[tuple[int, ...], list[int]]:
    """All shadings of the eight cells, by the sorted lengths of their arcs."""
    found: dict[tuple[int, ...], list[int]] = {}
    for bits in range(256):
        first, _, rest = f"{bits:08b}".partition("0")
        arcs = sorted(len(arc) for arc in (rest + first).split("0") if arc)
        found.setdefault(tuple(arcs or [0]), []).append(bits)
    return found


@cache
def rings(clue: Clue) -> Table:
    """The shadings of the eight cells that fit the clue."""
    return Table(8, [row for arcs in allowed_runs(clue) for row in rings_by_arcs().get(arcs, ())], ring=True)


def shade_rings(m: Model, puzzle: Puzzle) -> None:
    for cell, clue in puzzle["numbers"].items():
        rings(clue).require(m, m.view(SHADED).at(puzzle.grid.ring(cell)))


def arcs_in(ring: Sequence[bool]) -> list[int]:
    arcs = [len(list(run)) for is_shaded, run in groupby(ring) if is_shaded]
    if len(arcs) > 1 and ring[0] and ring[-1]:
        arcs = [arcs[0] + arcs[-1], *arcs[1:-1]]
    return arcs


def wrong_rings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded = puzzle.grid, answer.view(SHADED)
    for cell, clue in puzzle["numbers"].items():
        if not lists_runs(clue, arcs_in([other in shaded for other in grid.ring(cell)])):
            yield Violation("A clue does not match the shaded cells round it.", [cell])


GENRE = Genre(
    FORMAT,
    name="Tapa",
    name_ja="Tapa",
    rules=[
        SOME_SHADED,
        CLUES_UNSHADED,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
        Rule(
            "ring-runs",
            "A clue lists, in any order, the lengths of the shaded runs in the ring of eight cells round it. "
            "? is a run of any length; on its own it also allows no run at all.",
            "ヒントは、周囲8マスで黒マスが連続する長さを順不同で表します。"
            "?は長さが自由です。?が1つだけのときは、黒マスがなくてもかまいません。",
            constrain=shade_rings,
            check=wrong_rings,
        ),
    ],
    shortcuts=[early_slopes(SHADED_CONNECTED, SHADED, thin=True)],
    example="https://puzz.link/p?tapa/5/5/l3g8h4pa8h",
    clues=[ring_clues(CLUES)],
    answer=[stock.shading(stock.on_clues(False, "numbers"))],
    recipe=Recipe(0.14, CLUES[2:], spaced=True),
)
