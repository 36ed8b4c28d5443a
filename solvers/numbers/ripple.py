"""Ripple Effect."""

from collections.abc import Iterator

from cspuz.checking.numbers import repeats
from cspuz.genre import Answer, Genre, Model, Violation, domains, stock
from cspuz.vocabulary.numbers.filling import NumberRule, fill_in
from cspuz.vocabulary.numbers.number_rules import Different, Spaced
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.ripple import FORMAT
from urlcodecs.geometry import Cell


def rooms(puzzle: Puzzle) -> list[list[Cell]]:
    return puzzle.board.rooms(puzzle["wall"], puzzle["hole"])


def largest_room(puzzle: Puzzle) -> int:
    return max(map(len, rooms(puzzle)), default=1)


def model(m: Model, puzzle: Puzzle) -> None:
    givens, parts = puzzle["number"], rooms(puzzle)
    highest = {cell: len(room) for room in parts for cell in room if givens.get(cell) != UNKNOWN}
    rules: list[NumberRule] = [Different([cell for cell in room if cell in highest]) for room in parts]
    room_of = {cell: index for index, room in enumerate(parts) for cell in room}
    lines = [[cell for cell in line if cell in highest] for line in puzzle.grid.lines]
    rules += [Spaced(line) for line in lines if any(room_of[cell] != room_of[line[0]] for cell in line)]
    fill_in(m, highest, givens, rules)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers, parts = answer["number"], rooms(puzzle)
    if too_large := [cell for room in parts for cell in room if numbers[cell] > len(room)]:
        yield Violation("A number is larger than its room.", too_large)
    yield from repeats(numbers, parts, "room")
    for line in puzzle.grid.lines:
        latest: dict[int, int] = {}
        for place, number in enumerate(map(numbers.__getitem__, line)):
            if number in latest and place - latest[number] <= number:
                yield Violation("Two equal numbers are too close.", [line[latest[number]], line[place]])
            latest[number] = place


GENRE = Genre(
    FORMAT,
    name="Ripple Effect",
    name_ja="波及効果",
    rules=(
        "Fill each room with the numbers from 1 to its size, once each.",
        "Equal numbers in a row or a column have at least that many cells between them.",
    ),
    rules_ja=(
        "各部屋に、1からその部屋のマス数までの数字を1つずつ入れます。",
        "同じ行や列に同じ数字を入れるときは、その数字以上のマス数を間に空けます。",
    ),
    example="https://puzz.link/p?ripple/5/5/pil274vcj2j1j3l4i",
    clues=[stock.ROOM_WALLS, stock.HOLES, stock.given_digits(largest_room, domains.numbers(1, unknown=True))],
    answer=[stock.digits(largest_room)],
    model=model,
    checker=checker,
)
