"""Rooms of Factors."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod
from random import Random

from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Place,
    Recipe,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.digits import DIGITS, LATIN_SQUARE, digit_rule
from solvers.numbers._cage_arithmetic import Cage
from solvers.numbers._latin_drafts import random_latin_square
from urlcodecs import Puzzle
from urlcodecs.formats.factors import FORMAT
from urlcodecs.geometry import Cell

_LARGEST_PRODUCT = 999_999
_PRODUCTS_OFFERED = 60


def wrong_products(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, clue in puzzle["number"].items():
        if prod(map(answer.view(DIGITS).__getitem__, room_at(puzzle)[cell])) != clue:
            yield Violation("A number is not the product of its room.", room_at(puzzle)[cell])


def some_products(puzzle: Puzzle, cell: Cell) -> list[int]:
    products = {1}
    for _ in room_at(puzzle)[cell][:4]:
        products = {so_far * n for so_far in products for n in range(1, stock.longer_side(puzzle) + 1)}
    return sorted(products)[:_PRODUCTS_OFFERED]


def rooms_with_products(blank: Puzzle, random: Random) -> Puzzle:
    square, puzzle = random_latin_square(blank.grid, random), rectangular_rooms(2)(blank, random)
    products = {room[0]: prod(map(square.__getitem__, room)) for room in rooms(puzzle)}
    return replace(puzzle, clues={**puzzle.clues, "number": products})


GENRE = Genre(
    FORMAT,
    name="Rooms of Factors",
    name_ja="因子の部屋",
    rules=[
        MARKS.worded(
            "Fill every cell with a number from 1 to the board's size.",
            "すべてのマスに、1から盤面の大きさまでの数字を入れます。",
        ),
        *LATIN_SQUARE,
        digit_rule(
            "room-product",
            "A small number is the product of all numbers in its room.",
            "小さい数字は、その部屋に入るすべての数字の積です。",
            narrow=lambda pencil, puzzle: [
                Cage(room_at(puzzle)[cell], ["×"], clue) for cell, clue in puzzle["number"].items()
            ],
            check=wrong_products,
        ),
    ],
    example="https://puzz.link/p?factors/5/5/ikhrevucgc8a-14h38",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "number",
            Place.ROOM,
            looks.number,
            some_products,
            removable,
            legal=domains.numbers(1, _LARGEST_PRODUCT),
        ),
    ],
    answer=[replace(stock.digits(stock.longer_side), given=None)],
    recipe=Recipe(0.01, layer="number", layout=rooms_with_products),
)
