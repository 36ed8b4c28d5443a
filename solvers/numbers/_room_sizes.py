"""Numbers in some cells that tell the size of their room."""

from collections.abc import Iterator

from cspuz.checking.groups import adjacent_pairs
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Model,
    Place,
    Rule,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.rules.objects import objects
from cspuz.vocabulary.patterns import not_adjacent
from urlcodecs import Puzzle

NUMBERED = objects("number", name="numbered", empty=0)


def _only_room_sizes(m: Model, puzzle: Puzzle) -> None:
    """With one number to choose from, a cell is a single Boolean."""
    room = room_at(puzzle)
    m.values("number", {cell: (0, len(room[cell])) for cell in room})
    m.ensure(all(number == len(room[cell]) for cell, number in puzzle["number"].items()))


def _wrong_sizes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, number in answer["number"].items():
        if number not in (0, len(room_at(puzzle)[cell])):
            yield Violation("A number is not the size of its room.", [cell])


def written_sizes(given: stock.Given) -> AnswerLayer:
    return AnswerLayer(
        "number", Place.CELL, looks.digit, lambda puzzle: sorted({0, *map(len, rooms(puzzle))}), 0, given
    )


ROOM_SIZES = Rule(
    "room-size",
    "Write numbers in some cells. A number tells how many cells its room has.",
    "いくつかのマスに数字を入れます。数字は、その部屋のマス数です。",
    constrain=_only_room_sizes,
    check=_wrong_sizes,
    essential=True,
)
NUMBERS_APART = Rule(
    "numbers-apart",
    "No two cells with numbers share a side.",
    "数字のマスどうしは辺で接しません。",
    constrain=lambda m, puzzle: not_adjacent(m.view(NUMBERED)),
    check=lambda puzzle, answer: adjacent_pairs(puzzle.board, answer.view(NUMBERED), "numbered"),
)
GIVEN_SIZES = ClueLayer(
    "number",
    Place.CELL,
    looks.number,
    lambda puzzle, cell: [len(room_at(puzzle)[cell])],
    removable,
    legal=domains.numbers(1),
)
