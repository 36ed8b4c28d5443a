"""Dotchi-Loop."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Violation, puzzle_fact, stock
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, loop_visits
from solvers.loops._room_circles import circles_by_room
from solvers.loops._turns import TURNS, turn_in
from urlcodecs import Puzzle
from urlcodecs.formats.dotchi import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def white_circles(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell, colour in puzzle["circle"].items() if colour == "white"]


@puzzle_fact
def black_circles(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell, colour in puzzle["circle"].items() if colour == "black"]


def pass_alike(m: Model, puzzle: Puzzle) -> None:
    visited = m.view(LOOP).visited.literals
    for _, whites, _ in circles_by_room(puzzle):
        turning = m.formula.new()
        for cell in whites if len(whites) > 1 else ():
            turn = turn_in(m, cell)
            m.formula.clauses += ((-turn, turning), (turn, -turning, -visited[cell]))


def unlike_passes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for _, whites, _ in circles_by_room(puzzle):
        if len({cell in answer.view(TURNS) for cell in whites if cell in answer.view(LOOP)}) > 1:
            yield Violation("The loop turns in only some of a room's white circles.", whites)


GENRE = Genre(
    FORMAT,
    name="Dotchi-Loop",
    name_ja="ドッチループ",
    rules=[
        LOOP_OR_NOTHING,
        loop_visits("visit-circles", white_circles, "white circle", "白丸"),
        replace(
            MARKS.worded("The loop enters no black circle.", "輪は黒丸を通れません。"),
            prepare=lambda m, puzzle: m.know("loop", dict.fromkeys(black_circles(puzzle), False)),
        ),
        Rule(
            "circles-alike",
            "In each room, the loop either turns in all the white circles or goes straight through them all.",
            "1つの部屋の白丸では、すべて曲がるか、すべてまっすぐ進むかのどちらかです。",
            constrain=pass_alike,
            check=unlike_passes,
        ),
    ],
    example="https://puzz.link/p?dotchi/5/5/gh40808g1a3cf01ai",
    clues=[stock.ROOM_WALLS, stock.circle_clues("white", "black")],
    answer=[
        stock.links(
            lambda puzzle: {
                edge: False for cell in black_circles(puzzle) for edge in puzzle.board.edges_of[cell]
            }
        )
    ],
    recipe=Recipe(0.4, ("white",) * 5 + ("black",), layer="circle", layout=ragged_rooms(6)),
)
