"""Kazunori Room."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from random import Random

from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.facts import open_neighbors, room_at, rooms
from cspuz.genre.layouts import random_dominoes, walled
from cspuz.rules.counting import counting, positive
from cspuz.rules.digits import DIGITS, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import NumberRule
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs import Puzzle
from urlcodecs.formats.kazunori import FORMAT
from urlcodecs.geometry import Cell, Edge, edge_between


@puzzle_fact
def highest(puzzle: Puzzle) -> int:
    return (max(map(len, rooms(puzzle))) + 1) // 2


def up_to_half(pencil: Pencil, puzzle: Puzzle) -> list[NumberRule]:
    pencil.highest.update({cell: (len(room) + 1) // 2 for cell, room in room_at(puzzle).items()})
    return []


def too_large(puzzle: Puzzle, answer: Answer) -> list[list[Cell]]:
    return [[cell] for cell, room in room_at(puzzle).items() if 2 * answer["number"][cell] > len(room) + 1]


def form_dominoes(m: Model, puzzle: Puzzle) -> None:
    options, formula, beside = m.view(DIGITS).options, m.formula, open_neighbors(puzzle)
    for room in rooms(puzzle):
        m.ensure(len(room) % 2 == 0)
        for literals in takers(room, options).values():
            formula.exactly(literals, 2)
    joined = {edge: formula.new() for edge in puzzle.grid.edges if edge not in puzzle["wall"]}
    for cell, own in options.items():
        formula.exactly([joined[edge_between(cell, other)] for other in beside[cell]], 1)
        for other, (number, literal) in product(beside[cell], own.items()):
            link, twin = joined[edge_between(cell, other)], options[other].get(number, FALSE)
            formula.clauses += ((-link, -literal, twin), (link, -literal, -twin))


def unpaired(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer.view(DIGITS)
    for room in rooms(puzzle):
        for number in sorted({numbers[cell] for cell in room}):
            cells = [cell for cell in room if numbers[cell] == number]
            if len(cells) != 2 or cells[0] not in open_neighbors(puzzle)[cells[1]]:
                yield Violation("A number of a room does not fill just two cells side by side.", cells)


def no_square_of_one(m: Model, puzzle: Puzzle) -> None:
    for square in puzzle.grid.junctions:
        alike = takers(square, m.view(DIGITS).options).values()
        m.formula.clauses += [[-literal for literal in literals] for literals in alike if len(literals) == 4]


def add_up_to(m: Model, puzzle: Puzzle, edge: Edge, total: int, when: BoolExprLike) -> None:
    unless = m.unless(when)
    for here, there in permutations(map(m.view(DIGITS).options.__getitem__, edge)):
        m.formula.clauses += [(-literal, there.get(total - n, FALSE), *unless) for n, literal in here.items()]


def rooms_of_dominoes(blank: Puzzle, random: Random) -> Puzzle:
    grid, partner = blank.grid, random_dominoes(blank.grid, random)
    room = {cell: sorted({cell, partner.get(cell, cell)}) for cell in grid.cells}
    for a, b in random.sample(grid.edges, len(grid.edges)):
        if len(joined := sorted({*room[a], *room[b]})) <= 8:
            room.update(dict.fromkeys(joined, joined))
    number = {}
    for cells in [room[cell] for cell in grid.cells if room[cell][0] == cell]:
        firsts = [cell for cell in cells if cell <= partner.get(cell, cell)]
        for n, cell in enumerate(random.sample(firsts, len(firsts)), 1):
            number[cell] = number[partner.get(cell, cell)] = n
    walls = walled(blank, room.values())["wall"]
    return replace(blank, clues={"wall": walls, "sum": {(a, b): number[a] + number[b] for a, b in walls}})


GENRE = Genre(
    FORMAT,
    name="Kazunori Room",
    name_ja="かずのりのへや",
    rules=[
        digit_rule(
            "digit-range",
            "Fill each room with numbers from 1 to half its size.",
            "各部屋に、1からその部屋のマス数の半分までの数字を入れます。",
            narrow=up_to_half,
            check=too_large,
            essential=True,
        ),
        Rule(
            "dominoes",
            "In a room, each number fills exactly two cells, which share a side.",
            "部屋の中で、どの数字もちょうど2マスに入り、その2マスは縦か横に隣り合います。",
            constrain=form_dominoes,
            check=unpaired,
        ),
        Rule(
            "no-equal-2x2",
            "No 2x2 square holds one number four times.",
            "2×2がすべて同じ数字になってはいけません。",
            constrain=no_square_of_one,
            check=lambda puzzle, answer: [
                square for square in puzzle.grid.junctions if len({*map(answer["number"].get, square)}) == 1
            ],
        ),
        counting(
            "sum-across",
            "A number in a circle is the sum of the two numbers beside it.",
            "丸の中の数字は、その両側の数字の和です。",
            layer="sum",
            number=positive,
            require=add_up_to,
            measure=lambda puzzle, answer, edge: sum(map(answer["number"].__getitem__, edge)),
            most=lambda puzzle, edge: 2 * highest(puzzle),
            fault="Two numbers do not add up to the number between them.",
            cells=lambda puzzle, answer, edge: edge,
        ),
    ],
    example="https://puzz.link/p?kazunori/6/4/84427g7gg2k5j5p346m3j",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "sum",
            Place.EDGE,
            looks.circled_number,
            lambda puzzle, edge: range(2, 2 * highest(puzzle) + 1),
            removable,
            legal=domains.numbers(0, 255, unknown=True),
            name_ja="和",
        ),
    ],
    answer=[stock.digits(highest)],
    departures=[
        Departure(
            "puzz.link trusts its editor to refuse a number that is too large for its room.",
            we_reject=["digit-range", MARKS.name],
            where=too_large,
        )
    ],
    recipe=Recipe(0.01, layer="sum", layout=rooms_of_dominoes),
)
