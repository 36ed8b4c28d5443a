"""Tapa-Like Loop."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, TRUE
from cspuz.genre import Answer, Departure, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.rules.loops import CROSSABLE, LOOP, LOOP_OR_NOTHING, loop_avoids
from solvers.shading._ring_clues import Clue, allowed_runs, lists_runs, ring_clues
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tapaloop import FORMAT
from urlcodecs.geometry import Cell, Edge, Grid, edge_between

CLUES: list[Clue] = [
    (UNKNOWN,),
    (0,),
    *[
        runs
        for count in range(1, 5)
        for runs in combinations_with_replacement(range(1, 9), count)
        if sum(runs) <= 8
    ],
]


@cache
def rings_by_runs() -> dict[tuple[int, ...], list[int]]:
    """By the sorted lengths of their runs, the ways to pass the ring: a bit for each link, then each corner.

    A cell beside the clue has only one way out of the ring, so it is visited just if it has a link.
    """
    found: dict[tuple[int, ...], list[int]] = {}
    for links in range(256):
        first, _, rest = f"{links:08b}".partition("0")
        runs = [min(len(run) + 1, 8) for run in (rest + first).split("0") if run]
        linked = sum(1 << i for i in range(4) if (links | links << 8) >> (2 * i + 7) & 3)
        for corners in range(16):
            if corners & linked == linked:
                lengths = runs + [1] * (corners ^ linked).bit_count()
                found.setdefault(tuple(sorted(lengths or [0])), []).append(links | corners << 8)
    return found


@cache
def rings(clue: Clue) -> list[int]:
    return [ring for runs in sorted(allowed_runs(clue)) for ring in rings_by_runs().get(runs, ())]


def pass_rings(m: Model, puzzle: Puzzle) -> None:
    """A variable for each way that the frame and the other clues leave open."""
    loop, formula = m.view(LOOP), m.formula
    for cell, clue in puzzle["numbers"].items():
        ring = Grid.ring(cell)
        parts = loop.line.at(zip(ring, (*ring[1:], ring[0]))).literals + loop.visited.at(ring[::2]).literals
        barred = sum(1 << i for i, part in enumerate(parts) if part == FALSE)
        ways = {way: formula.new() for way in rings(clue) if not way & barred}
        formula.clauses.append(list(ways.values()))
        for (i, part), bit in product(enumerate(parts), (0, 1)):
            if (literal := part if bit else -part) != TRUE:
                agreeing = [chosen for way, chosen in ways.items() if way >> i & 1 == bit]
                formula.clauses += [(-literal, *agreeing), *[(-chosen, literal) for chosen in agreeing]]


def wrong_rings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    for cell, clue in puzzle["numbers"].items():
        runs = [len(run) for run in groups(line.keys() & Grid.ring(cell), line)]
        if not lists_runs(clue, runs):
            yield Violation("A clue does not match the loop's passes round it.", [cell])


def _ring_links(cell: Cell) -> list[Edge]:
    ring = Grid.ring(cell)
    return [edge_between(ring[i - 1], other) for i, other in enumerate(ring)]


GENRE = Genre(
    FORMAT,
    name="Tapa-Like Loop",
    name_ja="Tapa-Like Loop",
    rules=[
        LOOP_OR_NOTHING,
        loop_avoids("numbers", "clue cell", "ヒントのマス"),
        Rule(
            "ring-passes",
            "A clue lists, in any order, how many cells the loop passes on each of its visits to the eight "
            "cells round it. ? is a visit of any length; on its own it also allows no visit at all.",
            "ヒントは、輪が周囲8マスに入るたびに続けて通るマスの数を、順不同で表します。"
            "?は長さが自由です。?が1つだけのときは、輪が通らなくてもかまいません。",
            constrain=pass_rings,
            check=wrong_rings,
        ),
    ],
    views=[CROSSABLE],
    example="https://puzz.link/p?tapaloop/5/5/k3paeg7l",
    clues=[ring_clues(CLUES)],
    answer=[stock.links(stock.beside_clues(False, "numbers"))],
    recipe=Recipe(0.08, [clue for clue in CLUES[2:] if len(clue) < 3], spaced=True),
    departures=[
        Departure(
            "puzz.link miscounts a loop that runs right round a clue, which is one visit of 8 cells.",
            we_accept=["tapaloopError"],
            where=lambda puzzle, answer: any(
                all(map(answer["line"].get, _ring_links(cell))) for cell in puzzle["numbers"]
            ),
        )
    ],
)
