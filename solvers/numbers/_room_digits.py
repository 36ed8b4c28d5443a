"""Rooms that hold the numbers from 1 to their size."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from cspuz.genre import Answer, ClueLayer, Departure, Place, Violation, domains, looks, puzzle_fact
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import walled
from cspuz.rules.digits import DIGITS, Pencil, digit_rule, no_repeats
from cspuz.vocabulary.numbers.filling import NumberRule
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell, Grid

_STEPS_PER_CELL = 100

Fits = Callable[[Cell, list[Cell], Mapping[Cell, int]], bool]
"""From a cell, a room in the order of its numbers, and all numbers so far: whether the cell may be next."""


@puzzle_fact
def largest_room(puzzle: Puzzle) -> int:
    return max(map(len, rooms(puzzle)), default=1)


def _up_to_room_size(pencil: Pencil, puzzle: Puzzle) -> list[NumberRule]:
    pencil.highest.update({cell: len(room) for room in rooms(puzzle) for cell in pencil.among(room)})
    return []


def _too_large(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer.view(DIGITS)
    if cells := [cell for room in rooms(puzzle) for cell in room if numbers[cell] > len(room)]:
        yield Violation("A number is larger than its room.", cells)


def grown_rooms(
    grid: Grid, cells: Sequence[Cell], fits: Fits, largest: int, random: Random
) -> list[list[Cell]]:
    """Random rooms, each in the order of its numbers. Where a cell fits none, a room near it shrinks."""
    room_of: dict[Cell, list[Cell]] = {}
    numbers: dict[Cell, int] = {}
    for _ in range(_STEPS_PER_CELL * len(cells)):
        if not (free := [cell for cell in cells if cell not in room_of]):
            break
        cell = random.choice(free[:3])
        beside = [room_of[other] for other in grid.neighbors[cell] if other in room_of]
        random.shuffle(beside)
        room = next((one for one in (*beside, []) if len(one) < largest and fits(cell, one, numbers)), None)
        if room is not None:
            ahead = [cell]
            while ahead:
                room.append(cell := random.choice(ahead))
                room_of[cell], numbers[cell] = room, len(room)
                ahead = [
                    at
                    for at in grid.neighbors[cell]
                    if at in free and at not in room_of and fits(at, room, numbers)
                ]
                ahead = ahead if len(room) < largest else []
        else:
            crowding = room_of[random.choice([other for other in grid.around[cell] if other in room_of])]
            for _ in range(random.randint(1, len(crowding))):
                del room_of[crowding[-1]], numbers[crowding.pop()]
    return [room for cell in cells if (room := room_of.get(cell, [cell]))[0] == cell]


def rooms_that_fit(fits: Callable[[Grid], Fits], largest: int) -> Callable[[Puzzle, Random], Puzzle]:
    """For `Recipe.layout`, since random rooms seldom have an answer."""

    def layout(blank: Puzzle, random: Random) -> Puzzle:
        grown = grown_rooms(blank.grid, blank.grid.cells, fits(blank.grid), largest, random)
        return walled(blank, grown)

    return layout


UP_TO_ROOM_SIZE = digit_rule(
    "digit-range",
    "Fill each room with numbers from 1 to its size.",
    "各部屋に、1からその部屋のマス数までの数字を入れます。",
    narrow=_up_to_room_size,
    check=_too_large,
    essential=True,
)
ROOMS_DIFFER = no_repeats("room", "部屋", rooms)
TRUSTED_RANGE = Departure(
    "puzz.link trusts its editor to refuse a number that is larger than its room.",
    we_reject=["digit-range", "marks"],
    where=lambda puzzle, answer: any(
        answer["number"][cell] > len(room) for room in rooms(puzzle) for cell in room
    ),
)


def given_in_rooms(*, unknown: bool) -> ClueLayer:
    """The layer "number". With `unknown`, a `?` takes up a cell that then holds no number."""
    return ClueLayer(
        "number",
        Place.CELL,
        looks.number,
        lambda puzzle, cell: range(1, len(room_at(puzzle).get(cell, [cell])) + 1),
        lambda clue: clue if clue == UNKNOWN else None,
        legal=domains.numbers(1, unknown=unknown),
    )
