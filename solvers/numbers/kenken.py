"""KenKen."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import prod

from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Shortcut,
    Violation,
    domains,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.layouts import afresh
from cspuz.rules.digits import DIGITS, LATIN_SQUARE, PENCIL, Pencil, digit_rule
from solvers.numbers._cage_arithmetic import Cage
from solvers.numbers._kenken_drafts import random_draft
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.kenken import FORMAT, OPERATIONS
from urlcodecs.geometry import Cell

Clue = tuple[str, int]


@puzzle_fact
def cages(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    return {cell: room for room in puzzle.board.rooms(puzzle["wall"], ()) for cell in room}


def arithmetic(pencil: Pencil, puzzle: Puzzle) -> Iterator[Cage]:
    for cell, (operation, result) in puzzle["result"].items():
        operations = OPERATIONS[:4] if operation == UNKNOWN else [operation]
        yield Cage(pencil.among(cages(puzzle)[cell]), operations, result)


def bound_sums(m: Model, puzzle: Puzzle) -> None:
    """Lines bound the sum of each cage, and of all together. A solver would take very long to see that."""
    pencil = m.view(PENCIL)
    top = max(pencil.highest.values(), default=0)
    sums = {
        tuple(cages(puzzle)[cell]): total for cell, (sign, total) in puzzle["result"].items() if sign == "+"
    }
    for cells, total in [*sums.items(), (sum(sums, ()), sum(sums.values()))]:
        for lines in zip(*pencil.among(cells)):
            least = sum([count * (count + 1) // 2 for count in Counter(lines).values()])
            if not least <= total <= len(lines) * (top + 1) - least:
                m.ensure(False)


def wrong_results(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, (operation, result) in puzzle["result"].items():
        *rest, largest = sorted(answer.view(DIGITS)[member] for member in cages(puzzle)[cell])
        results = {
            "+": largest + sum(rest),
            "-": largest - sum(rest),
            "×": largest * prod(rest),
            "÷": Fraction(largest, prod(rest) or 1),
        }
        if result not in (results.values() if operation == UNKNOWN else [results[operation]]):
            yield Violation("The numbers of a cage do not give its result.", cages(puzzle)[cell])


def clues_to_try(puzzle: Puzzle, cell: Cell) -> list[Clue]:
    top, count = stock.longer_side(puzzle), len(cages(puzzle).get(cell, ()))
    numbers = range(1, top + 1)
    if count < 2:
        return [(UNKNOWN, number) for number in numbers]
    products = {1}
    for _ in range(min(count, 3)):
        products = {product * number for product in products for number in numbers}
    clues = [("+", total) for total in range(count + 1, count * top)]
    clues += [("×", product) for product in sorted(products)[1:]]
    return clues + [("-", n) for n in numbers[:-1]] + [("÷", n) for n in numbers[1:]] if count == 2 else clues


def clue_look(clue: Clue) -> Glyph:
    operation, result = clue
    return Glyph(text=(f"{result}{'' if operation == UNKNOWN else operation}",))


RESULTS = digit_rule(
    "cage-results",
    "A cage's numbers, which may repeat, give its result by the operation shown, or by any of the "
    "four if none is. A difference or a quotient starts from the largest number.",
    "枠の中の数字を、示された演算で計算すると枠の数になります。演算がなければ四則のどれかです。"
    "引き算と割り算は最大の数字から始めます。枠の中で数字が重複してもかまいません。",
    narrow=arithmetic,
    check=wrong_results,
)

GENRE = Genre(
    FORMAT,
    name="KenKen",
    name_ja="賢くなるパズル",
    rules=[
        MARKS.worded(
            "Fill each cell with a number from 1 to the board's size.",
            "すべてのマスに、1から盤面の大きさまでの数字を入れます。",
        ),
        *LATIN_SQUARE,
        RESULTS,
    ],
    shortcuts=[Shortcut(bound_sums, assumes=[*LATIN_SQUARE, RESULTS], decides=True)],
    example="kenken/4/4/n7o5t0a04a08c16a07a07d03e02",
    clues=[
        ClueLayer(
            "result",
            Place.ROOM,
            clue_look,
            clues_to_try,
            removable,
            legal=domains.tuples(domains.one_of(*OPERATIONS), domains.numbers(1)),
            name_ja="計算結果",
        ),
        stock.ROOM_WALLS,
    ],
    answer=[stock.digits(stock.longer_side)],
    recipe=Recipe(
        0.4,
        drafting=afresh(random_draft),
    ),
)
