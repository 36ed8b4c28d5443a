"""Dotchi Dotchi Loop."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.lines import goes_straight
from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Symbol, Violation, stock
from cspuz.genre.facts import rooms
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, VISITED
from cspuz.rules.symbols import obeying
from solvers.loops._drafts import near, random_loop, rooms_along, switched, turning_cells
from solvers.loops._room_circles import circles_by_room
from solvers.loops._turns import TURNS
from urlcodecs.formats.dotchi2 import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


def pass_a_circle(m: Model, puzzle: Puzzle) -> None:
    m.view(LOOP).meets(whites + blacks for _, whites, blacks in circles_by_room(puzzle))


def rooms_without_pass(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room, whites, blacks in circles_by_room(puzzle):
        if answer.view(LOOP).keys().isdisjoint(whites + blacks):
            yield Violation("The loop passes no circle in a room.", room)


def pass_one_colour(m: Model, puzzle: Puzzle) -> None:
    visited = m.view(LOOP).visited
    for _, *colours in circles_by_room(puzzle):
        chosen = m.formula.news(2)
        m.formula.clauses.append((-chosen[0], -chosen[1]))
        for own, cells in zip(chosen, colours):
            for passed in visited.at(cells).literals:
                m.formula.clauses += ((-own, passed), (own, -passed))


def mixed_passes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for _, whites, blacks in circles_by_room(puzzle):
        if [cell for cell in whites + blacks if cell in answer.view(LOOP)] not in ([], whites, blacks):
            yield Violation("The circles passed in a room are not just those of one colour.", whites + blacks)


def circles_round_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Each room has the circles that suit its stretch of a random loop, and the other colour beside that."""
    if not (loop := random_loop(blank.grid, stock.area(blank) * 3 // 4, random)):
        return None
    puzzle, turns, circles = rooms_along(blank, loop, 4, random), turning_cells(loop), {}
    for room in rooms(puzzle):
        turning = random.choice([cell for cell in room if cell in loop]) in turns
        for cell in room:
            if cell not in loop or (cell in turns) == turning:
                circles[cell] = "black" if (cell in loop) == turning else "white"
    return replace(puzzle, clues={**puzzle.clues, "circle": circles})


def with_circle_switched(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    return switched(puzzle, "circle", near(puzzle, spot, random), ("white", "black"), random)


GENRE = Genre(
    FORMAT,
    name="Dotchi Dotchi Loop",
    name_ja="ドッチドッチループ",
    rules=[
        LOOP_OR_NOTHING,
        Rule(
            "every-room",
            "The loop passes at least one circle in every room.",
            "輪は、どの部屋でも丸を1つ以上通ります。",
            constrain=pass_a_circle,
            check=rooms_without_pass,
        ),
        Rule(
            "one-colour",
            "In a room it passes all the circles of one colour, and none of the other.",
            "1つの部屋では、一方の色の丸をすべて通り、もう一方の色の丸は通りません。",
            constrain=pass_one_colour,
            check=mixed_passes,
        ),
        obeying(
            "white-circles",
            "The loop goes straight through a white circle.",
            "白丸ではまっすぐ進みます。",
            Symbol(
                "circle",
                "white",
                lambda m, puzzle, cell: m.view(LOOP).straight_in(cell),
                lambda _, answer, cell: (
                    "The loop turns in a white circle." if cell in answer.view(TURNS) else None
                ),
                on=VISITED,
            ),
        ),
        obeying(
            "black-circles",
            "The loop turns in a black circle.",
            "黒丸では曲がります。",
            Symbol(
                "circle",
                "black",
                lambda m, puzzle, cell: m.view(LOOP).turning_in(cell),
                lambda _, answer, cell: (
                    "The loop goes straight through a black circle."
                    if goes_straight(answer.view(LOOP), cell)
                    else None
                ),
                on=VISITED,
            ),
        ),
    ],
    example="https://pzprxs.vercel.app/p?dotchi2/5/5/1ai4c0k0ii990koii",
    clues=[stock.ROOM_WALLS, stock.circle_clues("white", "black", loosen=None)],
    answer=[stock.links()],
    recipe=Recipe(0.4, drafting=Drafting(circles_round_a_loop, with_circle_switched)),
)
