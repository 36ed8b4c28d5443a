"""Rules about a loop through cells and the shaded cells beside it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Genre, Model, Rule, Violation
from cspuz.rules.course import UNCROSSED
from cspuz.rules.loop_and_shading import SHADED_OUTSIDE
from cspuz.rules.loops import LOOP
from cspuz.rules.shading import SHADED
from cspuz.variants.values import number_set
from cspuz.variants.variant import Variant, added, adding, on_squares
from cspuz.vocabulary.layers import Bools
from cspuz.vocabulary.tables import Table
from urlcodecs import Puzzle

_RING = 8


@cache
def _ring_table(sizes: frozenset[int]) -> Table:
    """Of the eight links round a cell, and last whether it is shaded. It cannot see a stretch of one cell."""

    def allowed(links: str) -> bool:
        before, _, after = links.partition("0")
        return all(min(len(run) + 1, _RING) in sizes for run in f"{after}{before}".split("0") if run)

    rings = range(1 << _RING)
    return Table(_RING + 1, [*rings, *[row | 1 << _RING for row in rings if allowed(f"{row:08b}")]])


def _passes_by(sizes: frozenset[int]) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        loop, table = m.view(LOOP), _ring_table(sizes)
        for cell, shaded in m.view(SHADED).literals.items():
            ring = puzzle.grid.ring(cell)
            links = loop.line.at(zip(ring, [*ring[1:], ring[0]])).literals
            table.require(m, Bools([*links, shaded]))
            if 1 not in sizes:
                visits = enumerate(loop.visited.at(ring).literals)
                m.formula.clauses += [(-shaded, -visited, links[i - 1], links[i]) for i, visited in visits]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        line = answer.view(LOOP)
        for cell in sorted(answer.view(SHADED)):
            for stretch in groups(line.keys() & puzzle.grid.around[cell], line):
                if len(stretch) not in sizes:
                    yield Violation("The loop passes a shaded cell for a wrong length.", [cell, *stretch])

    listed = [str(size) for size in sorted(sizes)]
    return Rule(
        f"passes-by-shaded={','.join(listed)}",
        f"Each stretch of the loop within the eight cells round a shaded cell has a length, in cells, of "
        f"{' or '.join(listed)}.",
        f"黒マスの周囲8マスを輪が続けて通るマスの数は、毎回{'か'.join(listed)}です。",
        constrain=constrain,
        check=check,
    )


def _fits(genre: Genre) -> bool:
    return genre.has(LOOP) and genre.has(SHADED) and on_squares(genre)


VARIANTS = [
    replace(adding(SHADED_OUTSIDE), fits=_fits),
    Variant(
        "passes-by-shaded",
        "Each stretch of the loop within the eight cells round a shaded cell has a listed number of cells.",
        "黒マスの周囲8マスを輪が続けて通るマスの数は、毎回、指定した数のどれかです。",
        fits=lambda genre: _fits(genre) and genre.has(UNCROSSED),
        apply=lambda genre, sizes: added(genre, _passes_by(sizes)),
        values=number_set("1-3", "3-8", "1,2,5,8"),
    ),
]
