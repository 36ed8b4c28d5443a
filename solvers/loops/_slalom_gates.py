"""Slalom's gates, and which of them its numbers are about."""

from collections import Counter

from cspuz.genre import puzzle_fact
from urlcodecs import Puzzle
from urlcodecs.formats.slalom import FIRST_CELL, gates_of, lie_of
from urlcodecs.geometry import DIRECTIONS, Cell


@puzzle_fact
def start(puzzle: Puzzle) -> Cell:
    return min(puzzle["start"], default=FIRST_CELL)


@puzzle_fact
def gates(puzzle: Puzzle) -> list[list[Cell]]:
    return gates_of(puzzle["gate"])


@puzzle_fact
def gate_at(puzzle: Puzzle) -> dict[Cell, int]:
    return {cell: index for index, gate in enumerate(gates(puzzle)) for cell in gate}


@puzzle_fact
def posts(puzzle: Puzzle) -> list[tuple[int, list[int]]]:
    """Each number that stands at the end of a gate, with the gates that it may be about."""
    found = []
    for cell, (arrow, number) in puzzle["block"].items():
        ways = [arrow] if arrow else DIRECTIONS
        ends = [way.step(cell) for way in ways if puzzle["gate"].get(way.step(cell)) == lie_of(way)]
        if number and ends:
            found.append((number, [gate_at(puzzle)[end] for end in ends]))
    return found


@puzzle_fact
def gate_numbers(puzzle: Puzzle) -> dict[int, int]:
    """The gates whose number can be told, by the convention of puzz.link.

    A gate takes the number that both its ends show. Of the numbers left, it then takes its only one, unless
    that is another gate's only one too; and failing all that, the only one that no other gate may take.
    """
    offers: dict[int, list[int]] = {}
    for number, own in posts(puzzle):
        for gate in own:
            offers.setdefault(gate, []).append(number)
    told = {gate: own[0] for gate, own in offers.items() if own[1:] == own[:1]}
    while True:
        left = {
            gate: [n for n in own if n not in told.values()]
            for gate, own in offers.items()
            if gate not in told
        }
        if not (
            more := _uncontested({gate: own for gate, own in left.items() if len(own) == 1})
            or _uncontested(left)
        ):
            return told
        told |= more


def _uncontested(offers: dict[int, list[int]]) -> dict[int, int]:
    takers = Counter(number for own in offers.values() for number in own)
    sole = {gate: [number for number in own if takers[number] == 1] for gate, own in offers.items()}
    return {gate: own[0] for gate, own in sole.items() if len(own) == 1}


@puzzle_fact
def claims(puzzle: Puzzle) -> list[tuple[int, list[int]]]:
    """Each is a number, and the gates of which one has that place in the order."""
    return [*posts(puzzle), *[(number, [gate]) for gate, number in gate_numbers(puzzle).items()]]


def has_untold_number(puzzle: Puzzle) -> bool:
    """Whether the convention gives some number to none of its gates."""
    return any(number not in map(gate_numbers(puzzle).get, own) for number, own in posts(puzzle))
