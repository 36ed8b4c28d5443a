"""Mejilink."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cspuz.drawing.figures import Line, figure_named
from cspuz.drawing.figures.figure import LIGHT
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Departure,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.overlays import Overlay
from cspuz.rules.sides import SINGLE_SIDE_LOOP
from solvers.loops._mejilink_drafts import balanced_rooms
from urlcodecs.formats._frame import frame
from urlcodecs.formats.mejilink import FORMAT
from urlcodecs.geometry import Cell, Edge, Grid
from urlcodecs.puzzle import Layer, Puzzle


@puzzle_fact
def barred_sides(puzzle: Puzzle) -> Layer:
    return dict.fromkeys(
        [*(edge for edge in puzzle.grid.edges if edge not in puzzle["wall"]), *puzzle["opening"]], False
    )


@puzzle_fact
def closed_rooms(puzzle: Puzzle) -> list[tuple[list[Cell], list[Edge]]]:
    """Each room without an opening, and its walls. One with the room on both sides is listed twice."""
    found = []
    for room in rooms(puzzle):
        sides = [side for cell in room for side in Grid.sides_of(cell)]
        if puzzle["opening"].keys().isdisjoint(sides):
            found.append((room, [side for side in sides if side not in barred_sides(puzzle)]))
    return found


def leave_walls(m: Model, puzzle: Puzzle) -> None:
    for room, walls in closed_rooms(puzzle):
        m.exactly(len(walls) - len(room), m.bools("line").at(walls))


def wrong_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room, walls in closed_rooms(puzzle):
        if sum(not answer["line"][wall] for wall in walls) != len(room):
            yield Violation("A room's size is not the length of its walls off the loop.", room)


_TRACK = replace(figure_named("wall"), line=Line(along=True, width=0.04, weight=LIGHT, track=True))


def _track(_: bool) -> Glyph:
    return Glyph(shape=_TRACK)


GENRE = Genre(
    FORMAT,
    name="Mejilink",
    name_ja="メジリンク",
    rules=[
        SINGLE_SIDE_LOOP,
        MARKS.worded(
            "The loop runs only along the rooms' walls and the frame.",
            "輪は、部屋の境界線と外枠の上だけを通ります。",
        ),
        Rule(
            "unused-walls",
            "A room has as many cells as the length of its outline that the loop leaves unused. One with an "
            "opening in the frame is exempt.",
            "部屋のマスの数は、その周囲のうち輪が通らない辺の数と同じです。外枠が開いている部屋は除きます。",
            constrain=leave_walls,
            check=wrong_rooms,
        ),
    ],
    example="https://puzz.link/p?mejilink/4/4/43q66",
    clues=[
        replace(stock.ROOM_WALLS, look=_track, penpa_looks=[looks.wall]),
        ClueLayer(
            "opening",
            Place.SIDE,
            lambda _: Glyph(text=("x",)),
            (True,),
            where=lambda puzzle: frame(puzzle.grid),
            name_ja="外枠の切れ目",
        ),
    ],
    answer=[replace(stock.fences(), given=barred_sides)],
    overlays=[
        Overlay(
            Place.SIDE,
            _track,
            lambda puzzle, _: {side: True for side in frame(puzzle.grid) if side not in puzzle["opening"]},
        )
    ],
    recipe=Recipe(0.3, drafting=Drafting(balanced_rooms)),
    departures=[
        Departure(
            "puzz.link accepts a board without a loop if the rooms' counts are right.",
            we_reject=["single-loop"],
            where=lambda _, answer: not answer.marked("line"),
        )
    ],
)
