"""Mintonette. Turns are counted down along the links, so no path has to know which circles it joins."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.course import in_line
from cspuz.checking.lines import goes_straight
from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Shortcut,
    View,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from solvers.lines._paired_ends import EVERY_CELL, PASSED, PATHS, balance_numbers, pairs
from solvers.lines._random_paths import path_through_all
from urlcodecs import Puzzle
from urlcodecs.formats.mintonette import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

State = tuple[Cell, Cell, int]
"""A step from one cell to the next, and the turns that are still to come."""


class Countdown:
    """A variable for each state that a number may lead to. If it is true, so is the state."""

    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        self._formula, self._circles, line = m.formula, puzzle["number"], m.bools("line").literals
        self._links = {
            cell: dict(zip(puzzle.board.neighbors[cell], map(line.__getitem__, edges)))
            for cell, edges in puzzle.board.edges_of.items()
        }
        self._made: dict[State, int] = {}

    def holds(self, state: State) -> int:
        fresh: list[State] = []
        made, clauses = self._made, self._formula.clauses
        wanted = made.get(state) or self._make(state, fresh)
        for before, cell, turns in fresh:
            unheld, links = -made[before, cell, turns], self._links[cell]
            ways, straight_on = [unheld], (2 * cell[0] - before[0], 2 * cell[1] - before[1])
            for after, link in links.items():
                if after == before:
                    clauses.append((unheld, link))
                elif after != straight_on and not turns:
                    clauses.append((unheld, -link))
                else:
                    onward = cell, after, turns - (after != straight_on)
                    ways.append(way := made.get(onward) or self._make(onward, fresh))
                    if way != link:
                        clauses.append((unheld, -link, way))
            clauses.append(ways)
        return wanted

    def _make(self, state: State, fresh: list[State]) -> int:
        before, cell, turns = state
        if cell in self._circles:
            self._made[state] = FALSE if turns else self._links[before][cell]
        else:
            self._made[state] = self._formula.new()
            fresh.append(state)
        return self._made[state]


COUNTDOWN: View[Countdown, None] = View("countdown", Countdown)


def turn_times(m: Model, puzzle: Puzzle, circle: Cell, turns: int, when: BoolExprLike) -> None:
    board = puzzle.board
    for first, link in zip(board.neighbors[circle], m.bools("line").at(board.edges_of[circle]).literals):
        counted = m.view(COUNTDOWN).holds((circle, first, turns)) if turns < len(board.cells) else FALSE
        m.formula.clauses.append((-link, counted, *m.unless(when)))


def turns_of(puzzle: Puzzle, answer: Answer, circle: Cell) -> int | None:
    *_, last = path = answer.view(PATHS).get(circle, [circle])
    if last == circle or last not in puzzle["number"]:
        return None
    return sum(not goes_straight(answer.view(PASSED), cell) for cell in path[1:-1])


def cut_path(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Cuts a path through all cells into short ones."""
    rest, numbers = path_through_all(blank.grid, random), {}
    while rest[1:]:
        length = random.randint(3, 8)
        path, rest = (rest, []) if len(rest) < length + 2 else (rest[:length], rest[length:])
        numbers[path[0]] = numbers[path[-1]] = sum(not in_line(a, b) for a, b in zip(path, path[2:]))
    return replace(blank, clues={"number": numbers})


PAIRS = pairs(lambda puzzle: puzzle["number"])
TURNS = counting(
    "turn-counts",
    "A number tells how many times the path from its circle turns.",
    "数字は、その丸から出る線が曲がる回数です。",
    require=turn_times,
    measure=turns_of,
    most=lambda puzzle, circle: len(puzzle.board.cells) - len(puzzle["number"]),
    fault="A number is not the count of its path's turns.",
    cells=lambda puzzle, answer, circle: answer.view(PATHS)[circle],
)

GENRE = Genre(
    FORMAT,
    name="Mintonette",
    name_ja="Mintonette",
    rules=[PAIRS, EVERY_CELL, TURNS],
    shortcuts=[Shortcut(balance_numbers, assumes=[PAIRS, EVERY_CELL])],
    example="https://pzprxs.vercel.app/p?mintonette/5/5/h13.m.m.2g../",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.circled_number)],
    answer=[stock.links()],
    recipe=Recipe(0.3, drafting=Drafting(cut_path)),
)
