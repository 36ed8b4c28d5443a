"""Country Road."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.lines import joined, loop_faults
from cspuz.checking.loops import room_visit_faults
from cspuz.genre import Answer, Genre, Model, Place, Violation, removable, stock
from cspuz.vocabulary.lines.loop_rooms import count_visits, pass_rooms_once
from cspuz.vocabulary.lines.loops import loop_through_cells
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.country import FORMAT
from urlcodecs.geometry import Cell


def model(m: Model, puzzle: Puzzle) -> None:
    walls, numbers, may_skip = puzzle["wall"], puzzle["number"], "e" in puzzle.flags
    rooms = puzzle.board.rooms(walls)
    loop = loop_through_cells(m.bools("line"), allow_empty=may_skip)
    pass_rooms_once(loop, rooms, walls, may_skip=may_skip)
    count_visits(loop, rooms, {cell: count for cell, count in numbers.items() if count != UNKNOWN})
    loop.meets(walls)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    links, walls, may_skip = answer.marked("line"), puzzle["wall"], "e" in puzzle.flags
    line, rooms = joined(links), puzzle.board.rooms(walls)
    yield from loop_faults(line, allow_empty=may_skip)
    yield from room_visit_faults(links, rooms, walls, may_skip=may_skip)
    for room in rooms:
        for count in map(puzzle["number"].get, room):
            if isinstance(count, int) and count != len(line.keys() & room):
                yield Violation("A number is not the count of its room's cells on the loop.", room)
    for wall in filter(line.keys().isdisjoint, walls):
        yield Violation("The loop misses the cells on both sides of a wall.", wall)


def _counts(puzzle: Puzzle, _: Cell) -> list[int | str]:
    """The editor offers 0 only where the loop may leave rooms out."""
    return [*range(0 if "e" in puzzle.flags else 1, stock.area(puzzle) + 1), UNKNOWN]


GENRE = Genre(
    FORMAT,
    name="Country Road",
    name_ja="カントリーロード",
    rules=(
        "Draw a single loop through cell centres that visits each room once and enters no cell twice.",
        "A number tells how many cells of its room are on the loop.",
        "Two cells with a wall between them may not both be left out.",
    ),
    rules_ja=(
        "マスの中心を通り、どの部屋も1回ずつ通る1つの輪を描きます。同じマスは2度通れません。",
        "数字は、その部屋で輪が通るマスの数です。",
        "境界線をはさむ2マスのうち、少なくとも一方を輪が通ります。",
    ),
    example="https://puzz.link/p?country/5/5/8dr67o60i662",
    clues=[
        stock.ROOM_WALLS,
        replace(stock.number_clues(0, stock.area, removable, place=Place.ROOM), values=_counts),
    ],
    answer=[stock.links()],
    model=model,
    checker=checker,
    flags={"e": "The loop may leave rooms out."},
)
