"""Hanare-gumi."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import one_per_room
from solvers.numbers._room_sizes import GIVEN_SIZES, NUMBERED, ROOM_SIZES, written_sizes
from urlcodecs import Puzzle
from urlcodecs.formats.hanare import FORMAT
from urlcodecs.geometry import DIRECTIONS


def keep_distances(m: Model, puzzle: Puzzle) -> None:
    """Two numbers at the wrong distance have another between them, at the right distance from the first."""
    numbered, size = m.view(NUMBERED).literals, {cell: len(room) for cell, room in room_at(puzzle).items()}
    for cell, way in product(puzzle.grid.cells, DIRECTIONS):
        excuses = [-numbered[cell]]
        for gap, other in enumerate(puzzle.grid.ray(cell, way)):
            if abs(size[cell] - size[other]) == gap:
                excuses.append(numbered[other])
            else:
                m.formula.clauses.append((*excuses, -numbered[other]))


def wrong_distances(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer["number"]
    for line in puzzle.grid.lines:
        for (i, a), (j, b) in pairwise((i, cell) for i, cell in enumerate(line) if numbers[cell]):
            if abs(numbers[a] - numbers[b]) != j - i - 1:
                yield Violation("The gap between two numbers is not their difference.", [a, b])


def few_rooms(blank: Puzzle, random: Random) -> Puzzle:
    """Random rooms seldom have an answer once a line holds more than about one and a half numbers."""
    return ragged_rooms(max(5, stock.longer_side(blank) * random.uniform(0.58, 0.7)))(blank, random)


GENRE = Genre(
    FORMAT,
    name="Hanare-gumi",
    name_ja="はなれ組",
    rules=[
        ROOM_SIZES,
        one_per_room(NUMBERED, "number", "数字"),
        Rule(
            "gap-is-difference",
            "Successive numbers of a row or column have as many cells between them as their difference.",
            "行や列で次に並ぶ2つの数字の間には、その差と同じ数の空きマスがあります。",
            constrain=keep_distances,
            check=wrong_distances,
            assumes=[ROOM_SIZES],
        ),
    ],
    example="https://puzz.link/p?hanare/5/5/26590ff2r4mbj",
    clues=[stock.ROOM_WALLS, GIVEN_SIZES],
    answer=[written_sizes(lambda puzzle: puzzle["number"])],
    recipe=Recipe(0.01, layer="number", layout=few_rooms),
)
