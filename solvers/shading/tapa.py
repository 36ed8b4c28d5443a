"""Tapa."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations_with_replacement, groupby, repeat
from operator import and_, or_

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, stock
from cspuz.rules.shading import CLUES_UNSHADED, NO_SHADED_2X2, SHADED, SHADED_CONNECTED, SOME_SHADED
from cspuz.vocabulary.tables import Table
from solvers.shading._early_slopes import early_slopes
from solvers.shading._ring_clues import Clue, allowed_runs, lists_runs, ring_clues
from solvers.shading._settling import Settled
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tapa import FORMAT
from urlcodecs.geometry import Cell, Grid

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


def shadings(clue: Clue) -> list[int]:
    """Those of the eight cells that fit the clue."""
    return [row for arcs in allowed_runs(clue) for row in rings_by_arcs().get(arcs, ())]


@cache
def rings(clue: Clue) -> Table:
    return Table(8, shadings(clue), ring=True)


def shade_rings(m: Model, puzzle: Puzzle, cells: Iterable[Cell]) -> None:
    shaded, clues = m.view(SHADED), puzzle["numbers"]
    for cell in cells:
        rings(clues[cell]).require(m, shaded.at(Grid.ring(cell)))


@lru_cache(maxsize=256)
def rings_as_sets(clue: Clue, stride: int) -> list[int]:
    """Its shadings in the form of `Settled`, round the cell (1, 1)."""
    sets = [0]
    for y, x in Grid.ring((1, 1)):
        sets += map(or_, sets[:], repeat(1 << y * stride + x))
    return [sets[row] for row in shadings(clue)]


def settle_rings(m: Model, puzzle: Puzzle) -> None:
    """What a clue's remaining shadings agree on is settled. One that has a single shading needs no clause."""
    known, clues = Settled(puzzle.grid), puzzle["numbers"]
    known.unshaded = sum(map(known.bit, clues))
    stride, margin = known.stride, known.stride + 1
    (ring,) = rings_as_sets((8,), stride)
    unmet = {y * stride + x: (rings_as_sets(clue, stride), -1) for (y, x), clue in clues.items()}

    def read_rings() -> None:
        shaded, free = known.shaded << margin, known.free << margin
        for at, (ways, open_before) in list(unmet.items()):
            if (open_ := free >> at & ring) != open_before:
                dark, decided = shaded >> at & ring, ring ^ open_
                if ways := [way for way in ways if way & decided == dark]:
                    always, ever = reduce(and_, ways), reduce(or_, ways)
                    shaded |= always << at
                    free ^= (open_ ^ always ^ ever) << at
                    unmet[at] = ways, always ^ ever
                    if always == ever:
                        del unmet[at]
        known.shaded, known.unshaded = shaded >> margin, known.board ^ (shaded | free) >> margin

    known.follow(m, known.thin_shaded, read_rings, known.join_shaded)
    shade_rings(m, puzzle, [divmod(at, stride) for at in unmet])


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


RING_RUNS = Rule(
    "ring-runs",
    "A clue lists, in any order, the lengths of the shaded runs in the ring of eight cells round it. "
    "? is a run of any length; on its own it also allows no run at all.",
    "ヒントは、周囲8マスで黒マスが連続する長さを順不同で表します。"
    "?は長さが自由です。?が1つだけのときは、黒マスがなくてもかまいません。",
    constrain=lambda m, puzzle: shade_rings(m, puzzle, puzzle["numbers"]),
    check=wrong_rings,
)

GENRE = Genre(
    FORMAT,
    name="Tapa",
    name_ja="Tapa",
    rules=[
        SOME_SHADED,
        CLUES_UNSHADED,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
        RING_RUNS,
    ],
    shortcuts=[
        Shortcut(
            settle_rings,
            replaces=[RING_RUNS],
            assumes=[CLUES_UNSHADED, SHADED_CONNECTED, NO_SHADED_2X2],
            decides=True,
        ),
        early_slopes(SHADED_CONNECTED, SHADED, thin=True),
    ],
    example="https://puzz.link/p?tapa/5/5/l3g8h4pa8h",
    clues=[ring_clues(CLUES)],
    answer=[stock.shading(stock.on_clues(False, "numbers"))],
    recipe=Recipe(0.14, CLUES[2:], spaced=True),
)
