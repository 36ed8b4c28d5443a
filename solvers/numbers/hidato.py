"""Hidato."""

from collections.abc import Iterator

from cspuz.checking.numbers import repeats
from cspuz.genre import Answer, Genre, Model, Violation, domains, stock
from cspuz.vocabulary.numbers.filling import fill_in
from cspuz.vocabulary.numbers.number_rules import Chain, Different
from urlcodecs import Puzzle
from urlcodecs.formats.hidato import FORMAT


def last_number(puzzle: Puzzle) -> int:
    return stock.area(puzzle) - len(puzzle["hole"])


def model(m: Model, puzzle: Puzzle) -> None:
    holes, last = puzzle["hole"], last_number(puzzle)
    touching = {
        cell: [other for other in others if other not in holes]
        for cell, others in puzzle.grid.around.items()
        if cell not in holes
    }
    fill_in(
        m, dict.fromkeys(touching, last), puzzle["number"], [Different(list(touching)), Chain(touching, last)]
    )


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers, last = answer["number"], last_number(puzzle)
    if too_large := [cell for cell, number in numbers.items() if number > last]:
        yield Violation("A number is larger than the count of cells.", too_large)
    yield from repeats(numbers, [puzzle.grid.cells], "board")
    cell_of = {number: cell for cell, number in numbers.items() if number}
    for number, (y, x) in cell_of.items():
        next_y, next_x = cell_of.get(number + 1, (y, x))
        if abs(next_y - y) > 1 or abs(next_x - x) > 1:
            yield Violation("Two consecutive numbers do not touch.", [(y, x), (next_y, next_x)])


GENRE = Genre(
    FORMAT,
    name="Hidato",
    name_ja="Hidato",
    rules=(
        "Number the white cells from 1 up, using each number once.",
        "Consecutive numbers touch at a side or a corner.",
    ),
    rules_ja=(
        "すべての白マスに、1から順に数字を1つずつ入れます。",
        "連続する数字は、縦・横・斜めのいずれかで隣り合います。",
    ),
    example=(
        "https://pedros.works/paper-puzzle-player?W=5x5&L=(1)4(9)1(11)1x6(7)4(22)1(19)1(21)3(20)1(1"
        "8)2&G=hidoku"
    ),
    clues=[stock.HOLES, stock.given_digits(last_number, domains.numbers(1))],
    answer=[stock.digits(last_number)],
    model=model,
    checker=checker,
)
