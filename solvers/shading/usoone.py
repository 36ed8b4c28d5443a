"""Uso-one."""

from collections.abc import Iterator
from itertools import product
from random import Random

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, puzzle_fact, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.shading import SHADE_NO_CLUE, SHADED, SHADED_APART, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.usoone import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def numbers_by_room(puzzle: Puzzle) -> list[tuple[list[Cell], dict[Cell, int]]]:
    clues = puzzle["number"]
    return [(room, {c: clues[c] for c in room if clues.get(c, UNKNOWN) != UNKNOWN}) for room in rooms(puzzle)]


def one_liar_each(m: Model, puzzle: Puzzle) -> None:
    formula = m.formula
    for _, numbers in numbers_by_room(puzzle):
        liars = list(formula.news(len(numbers)))
        formula.exactly(liars, 1)
        for (cell, number), lies in zip(numbers.items(), liars):
            beside = m.view(SHADED).at(puzzle.board.neighbors[cell]).literals
            for signs in product((1, -1), repeat=len(beside)):
                verdict = -lies if signs.count(1) == number else lies
                formula.clauses.append([verdict, *[-sign * own for sign, own in zip(signs, beside)]])


def wrong_liars(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded, neighbors = answer.view(SHADED), puzzle.board.neighbors
    for room, numbers in numbers_by_room(puzzle):
        liars = [cell for cell, n in numbers.items() if len(shaded.intersection(neighbors[cell])) != n]
        if len(liars) != 1:
            yield Violation(f"A room has {'more than one' if liars else 'no'} false number.", liars or room)


ONE_LIAR = Rule(
    "one-liar-per-room",
    "A number counts the shaded cells directly beside it, but exactly one number in each room is false. "
    "A ? is never the false one.",
    "数字は上下左右に隣り合う黒マスの数ですが、どの部屋でも、ちょうど1つの数字がウソです。?はウソになりません。",
    constrain=one_liar_each,
    check=wrong_liars,
)


def rooms_with_a_number(blank: Puzzle, random: Random) -> Puzzle:
    """A room without one has no liar, and so leaves no answer."""
    puzzle = rectangular_rooms(5)(blank, random)
    for room in rooms(puzzle):
        puzzle = puzzle.with_clue("number", random.choice(room), random.randrange(3))
    return puzzle


GENRE = Genre(
    FORMAT,
    name="Uso-one",
    name_ja="ウソワン",
    rules=[
        SHADE_NO_CLUE,
        SHADED_APART,
        UNSHADED_CONNECTED,
        ONE_LIAR,
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://puzz.link/p?usoone/6/6/gkllllfhr000bg1bd71abg5c116bc",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, 4, None)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.3, (0, 1, 1, 2, 2, 3), layer="number", layout=rooms_with_a_number),
)
