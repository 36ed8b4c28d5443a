"""Choco Banana."""

from collections.abc import Iterator

from cspuz.checking.blocks import size_faults
from cspuz.checking.groups import groups
from cspuz.checking.regions import is_rectangle
from cspuz.genre import Answer, Genre, Model, Violation, removable, stock
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.rectangular_blocks import all_rectangles, no_rectangles, rectangle_area
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.cbanana import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    unshaded = ~shaded
    all_rectangles(shaded)
    no_rectangles(unshaded)
    bananas = Blocks(unshaded)
    for cell, clue in puzzle["number"].items():
        if clue not in (UNKNOWN, 0):
            rectangle_area(shaded, cell, clue)
            bananas.holding(cell, clue)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    neighbors = puzzle.grid.neighbors
    shaded, unshaded = (
        groups(answer.marked("shaded"), neighbors),
        groups(answer.unmarked("shaded"), neighbors),
    )
    for group in shaded:
        if not is_rectangle(group):
            yield Violation("A shaded group is not a rectangle.", group)
    for group in filter(is_rectangle, unshaded):
        yield Violation("An unshaded group is a rectangle.", group)
    numbers = {cell: clue for cell, clue in puzzle["number"].items() if clue != 0}
    yield from size_faults(shaded + unshaded, numbers, "group")


GENRE = Genre(
    FORMAT,
    name="Choco Banana",
    name_ja="チョコバナナ",
    rules=(
        "Shade cells, with or without clues. Cells of one colour that share sides form a group.",
        "Every shaded group is a rectangle, and no unshaded group is. Squares count as rectangles.",
        "A number is the size of the group that it lies in.",
    ),
    rules_ja=(
        "マスを塗ります。数字のマスも塗れます。辺でつながった同じ色のマスをかたまりと呼びます。",
        "黒のかたまりはすべて長方形（正方形を含む）にし、白のかたまりは長方形にしてはいけません。",
        "数字は、そのマスを含むかたまりのマス数です。",
    ),
    example="https://puzz.link/p?cbanana/5/5/g4h2j6i4k6i6g",
    clues=[stock.number_clues(1, stock.area, removable)],
    answer=[stock.shading()],
    model=model,
    checker=checker,
)
