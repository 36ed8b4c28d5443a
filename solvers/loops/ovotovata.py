"""Ovotovata."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from cspuz.checking.lines import arm_length
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    Trait,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, LOOP_VISITS_ALL
from solvers.loops._arms import arm, just_as_long, require
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.ovotovata import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction
from urlcodecs.puzzle import Layer, Marks


@puzzle_fact
def exits(puzzle: Puzzle) -> dict[Cell, list[tuple[Cell, Direction]]]:
    """For each number, the steps that lead from its room into another."""
    room = room_at(puzzle)
    return {
        clue: [
            (cell, way)
            for cell, way in product(room[clue], DIRECTIONS)
            if room.get(way.step(cell), room[cell]) is not room[cell]
        ]
        for clue in puzzle["number"]
    }


def run_out_for(m: Model, puzzle: Puzzle, clue: Cell, length: int, when: BoolExprLike) -> None:
    for cell, way in exits(puzzle)[clue]:
        require(m, just_as_long(arm(m, cell, way), length), m.unless(when))


def run_lengths(puzzle: Puzzle, answer: Answer, clue: Cell) -> set[int]:
    return {arm_length(answer.view(LOOP), cell, way) for cell, way in exits(puzzle)[clue]} - {0}


def common_length(puzzle: Puzzle, answer: Answer, clue: Cell) -> int | None:
    lengths = run_lengths(puzzle, answer, clue)
    return -1 if len(lengths) > 1 else min(lengths, default=None)


def run_out_alike(m: Model, puzzle: Puzzle) -> None:
    for clue, number in puzzle["number"].items():
        if number == UNKNOWN:
            runs = [arm(m, cell, way) for cell, way in exits(puzzle)[clue]]
            for length in range(2, max([run.longest for run in runs], default=0) + 1):
                so_long = m.formula.new()
                for run in runs:
                    reaches = run.reaches(length)
                    require(m, [(-run.reaches(1), -so_long, reaches), (so_long, -reaches)])


def unequal_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for clue, number in puzzle["number"].items():
        if number == UNKNOWN and len(run_lengths(puzzle, answer, clue)) > 1:
            yield Violation("The runs out of a room with ? differ in length.", room_at(puzzle)[clue])


def missed_grey_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in puzzle["tint"]:
        if answer.view(LOOP).keys().isdisjoint(room := room_at(puzzle)[cell]):
            yield Violation("The loop misses a grey room.", room)


def half_grey_rooms(blank: Puzzle, random: Random) -> Puzzle:
    """Small rooms, since only their walls restrain the loop."""
    puzzle = ragged_rooms(2)(blank, random)
    tint = {cell: True for cell in Place.ROOM.positions(puzzle) if random.random() < 0.5}
    return replace(puzzle, clues={**puzzle.clues, "tint": tint})


def _grey_cells(puzzle: Puzzle, marks: Marks) -> Layer:
    return {cell: True for clue in puzzle["tint"] for cell in room_at(puzzle)[clue] if cell != clue}


GENRE = Genre(
    FORMAT,
    name="Ovotovata",
    name_ja="Ovotovata",
    rules=[
        LOOP_OR_NOTHING,
        Rule(
            "visit-grey-rooms",
            "The loop visits every grey room.",
            "輪は灰色の部屋をすべて通ります。",
            constrain=lambda m, puzzle: m.view(LOOP).meets([room_at(puzzle)[at] for at in puzzle["tint"]]),
            check=missed_grey_rooms,
        ),
        counting(
            "exit-runs",
            "Wherever the loop leaves a room with a number, either way round, it first turns "
            "in the cell that is that many steps out.",
            "数字のある部屋から出る線は、どれも、出てからその数だけ進んだマスで初めて曲がります。",
            require=run_out_for,
            measure=common_length,
            most=lambda puzzle, cell: stock.longer_side(puzzle) - 1,
            fault="A run out of a room is not as long as its number.",
            cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
            traits=Trait.JOINT,
        ),
        Rule(
            "hidden-runs-agree",
            "A ? stands for one number, which holds for all the runs out of its room.",
            "?はある1つの数字を表し、その部屋から出るすべての線に当てはまります。",
            constrain=run_out_alike,
            check=unequal_runs,
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://puzz.link/p?ovotovata/5/5/9vleatss080-140d000000",
    clues=[
        stock.ROOM_WALLS,
        stock.number_clues(
            1,
            lambda puzzle: stock.longer_side(puzzle) - 1,
            removable,
            place=Place.ROOM,
            legal=domains.numbers(1, unknown=True),
        ),
        ClueLayer("tint", Place.ROOM, looks.grey, (True,), removable),
    ],
    answer=[stock.links()],
    overlays=[Overlay(Place.CELL, looks.grey, _grey_cells)],
    recipe=Recipe(
        0.4, range(1, 5), layer="number", layout=half_grey_rooms, others={"tint": 0.25, "wall": 0.5}
    ),
)
