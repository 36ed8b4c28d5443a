"""Nagareru-Loop. The loop's direction is no part of the answer: it is enough that one fits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import puzzle_fact
from cspuz.rules.course import COURSE
from cspuz.rules.loops import LOOP, SINGLE_LOOP
from cspuz.vocabulary.lines.flow import Flow
from urlcodecs import Puzzle
from urlcodecs.formats.nagare import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

if TYPE_CHECKING:
    from random import Random

_FANS_A_CELL = 0.1


@puzzle_fact
def winds(puzzle: Puzzle) -> list[tuple[Cell, Direction]]:
    """Each cell that a fan blows over, and which way."""
    black = {*puzzle["hole"], *puzzle["fan"]}
    return [
        (cell, way)
        for fan, way in puzzle["fan"].items()
        for cell in takewhile(lambda cell: cell not in black, puzzle.grid.ray(fan, way))
    ]


@puzzle_fact
def one_way_steps(puzzle: Puzzle) -> list[tuple[Cell, Cell]]:
    """The steps that may not be made backwards."""
    cells = [*puzzle["arrow"].items(), *winds(puzzle)]
    return [step for cell, way in cells for step in pairwise((way.step(cell, -1), cell, way.step(cell)))]


def pass_arrows(m: Model, puzzle: Puzzle) -> None:
    for cell, way in puzzle["arrow"].items():
        m.all_of(m.bools("line").at((way.edge(cell), way.opposite.edge(cell))))


def missed_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[list[Cell]]:
    for cell, way in puzzle["arrow"].items():
        if not {way.step(cell), way.step(cell, -1)}.issubset(answer.view(LOOP).get(cell, ())):
            yield [cell]


def bend_in_wind(m: Model, puzzle: Puzzle) -> None:
    for cell, way in winds(puzzle):
        m.not_all(m.bools("line").at([side.edge(cell) for side in way.sideways]))


def crossed_winds(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, way in winds(puzzle):
        if all(side.step(cell) in answer.view(LOOP).get(cell, ()) for side in way.sideways):
            yield Violation("The loop goes straight across a wind.", [cell])


def run_one_way(m: Model, puzzle: Puzzle) -> None:
    flow = Flow(m.bools("line"))
    for step in one_way_steps(puzzle):
        flow.forbid_against(*step)


def wrong_ways(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for circuit in answer.view(COURSE).circuits():
        steps = set(pairwise([*circuit, circuit[0]]))
        along = [step for step in one_way_steps(puzzle) if step in steps]
        against = [step for step in one_way_steps(puzzle) if step[::-1] in steps]
        if fewer := min(along, against, key=len):
            yield Violation("The loop runs against an arrow or a wind.", sorted(set().union(*fewer)))


AVOID_BLACK = replace(
    MARKS.worded("The loop enters no black cell.", "輪は黒マスを通れません。"),
    prepare=lambda m, puzzle: m.know(LOOP.name, dict.fromkeys([*puzzle["hole"], *puzzle["fan"]], False)),
)
ARROWS = Rule(
    "pass-arrows",
    "The loop goes straight along every arrow in a white cell.",
    "輪は、白マスのすべての矢印の上を、矢印に沿って直進します。",
    constrain=pass_arrows,
    check=missed_arrows,
)
WIND = Rule(
    "no-crossing-wind",
    "An arrow on a black cell blows a wind as far as the next black cell. The loop does not go straight "
    "across a wind.",
    "黒マスの矢印からは、次の黒マスまで風が吹きます。輪は風をまっすぐ横切れません。",
    constrain=bend_in_wind,
    check=crossed_winds,
)
ONE_WAY = Rule(
    "one-way",
    "The loop runs one way, and never against an arrow or a wind.",
    "輪には向きがあり、矢印や風に逆らっては進めません。",
    constrain=run_one_way,
    check=wrong_ways,
    assumes=[SINGLE_LOOP],
)


def random_fans(blank: Puzzle, random: Random) -> Puzzle:
    fans = {cell: random.choice(DIRECTIONS) for cell in blank.board.cells if random.random() < _FANS_A_CELL}
    return replace(blank, clues={"fan": fans})


def fan_look(way: Direction) -> Glyph:
    return Glyph(fill="black", shape="arrow", direction=way)


GENRE = Genre(
    FORMAT,
    name="Nagareru-Loop",
    name_ja="流れるループ",
    rules=[SINGLE_LOOP, AVOID_BLACK, ARROWS, WIND, ONE_WAY],
    example="https://puzz.link/p?nagare/5/5/e9f81d1f",
    clues=[
        ClueLayer("arrow", Place.CELL, looks.symbol, DIRECTIONS, removable),
        ClueLayer("fan", Place.CELL, fan_look, DIRECTIONS, alone=True, name_ja="扇風機"),
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole", "fan"))],
    recipe=Recipe(0.15, layout=random_fans),
)
