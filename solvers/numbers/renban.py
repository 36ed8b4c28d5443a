"""Renban-Madoguchi. The rules set no largest number, but they bound each by its distance from a given."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from heapq import heappop, heappush
from itertools import groupby, pairwise
from operator import or_

from cspuz.checking.numbers import repeats
from cspuz.clauses import Formula
from cspuz.genre import MARKS, Answer, Departure, Genre, Recipe, Violation, domains, puzzle_fact, stock
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.limits import checkpoint
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.digits import DIGITS, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import NumberRule, Options, PencilMarks, numbers_in
from cspuz.vocabulary.numbers.number_rules import Different, takers
from solvers.numbers._comparisons import Gap
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.renban import FORMAT
from urlcodecs.geometry import Cell, Edge, edge_between
from urlcodecs.puzzle import Layer, Marks

_LARGEST_GIVEN = 999
_LARGEST_OFFERED = 20


@puzzle_fact
def wall_lengths(puzzle: Puzzle) -> dict[Edge, int]:
    """For each wall, the length of the straight line that it is part of. One beside a `?` says nothing."""
    grid, lengths = puzzle.grid, {}
    for one, other in (*pairwise(grid.rows), *pairwise(grid.columns)):
        for is_wall, edges in groupby(zip(one, other), puzzle["wall"].__contains__):
            line = list(edges)
            lengths.update(dict.fromkeys(line * is_wall, len(line)))
    return {edge: n for edge, n in lengths.items() if UNKNOWN not in map(puzzle["number"].get, edge)}


@puzzle_fact
def whole_rooms(puzzle: Puzzle) -> list[list[Cell]]:
    """The rooms without a `?`."""
    return [room for room in rooms(puzzle) if UNKNOWN not in map(puzzle["number"].get, room)]


def _bounds(puzzle: Puzzle, starts: Mapping[Cell, int]) -> dict[Cell, int]:
    """How large a number can be in each cell that walls and rooms tie to one of these numbers."""
    lengths, unseen = wall_lengths(puzzle), {room[0]: room for room in whole_rooms(puzzle)}
    queue = sorted((number, cell) for cell, number in starts.items())
    bounds: dict[Cell, int] = {}
    while queue:
        bound, cell = heappop(queue)
        if cell not in bounds:
            checkpoint()
            bounds[cell] = bound
            for mate in (room := unseen.pop(room_at(puzzle)[cell][0], [])):
                heappush(queue, (bound + len(room) - 1, mate))
            for other in puzzle.grid.neighbors[cell]:
                if length := lengths.get(edge_between(cell, other)):
                    heappush(queue, (bound + length, other))
    return bounds


def _spread(puzzle: Puzzle, tied: Collection[Cell]) -> int:
    """How far apart their numbers can be. It is measured from the middle, so that no turn changes it."""
    height, width = puzzle.grid.size
    away = {(y, x): abs(2 * y + 1 - height) + abs(2 * x + 1 - width) for y, x in tied}
    least = min(away.values())
    reach = min(max(_bounds(puzzle, {cell: 0}).values()) for cell in tied if away[cell] == least)
    return min(2 * reach, (len(tied) - 1) * max([1, *wall_lengths(puzzle).values()]))


@puzzle_fact
def highest(puzzle: Puzzle) -> int:
    """Numbers that are tied to no given can all grow alike. They get room for two answers of each pattern."""
    bounds = _bounds(puzzle, known_numbers(puzzle))
    top = max(bounds.values(), default=0)
    for cell in puzzle.grid.cells:
        if cell not in bounds and cell not in puzzle["number"]:
            bounds |= (loose := _bounds(puzzle, {cell: 0}))
            top = max(top, _LARGEST_OFFERED) + 2 + _spread(puzzle, loose)
    return top


class Consecutive(NumberRule):
    """The cells hold consecutive numbers, each once."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.cells = cells

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        masks, size = [marks[cell] for cell in self.cells], len(self.cells)
        offered, kept = reduce(or_, masks), 0
        for first in numbers_in(offered):
            window = (1 << size) - 1 << first
            if offered & window == window and all(mask & window for mask in masks):
                kept |= window
        changed = [cell for cell in self.cells if marks[cell] & ~kept]
        marks.update({cell: marks[cell] & kept for cell in changed})
        return changed

    def encode(self, formula: Formula, options: Options) -> None:
        places, size = takers(self.cells, options), len(self.cells)
        starts = {
            first: formula.new() for first in sorted(places) if all(first + i in places for i in range(size))
        }
        formula.exactly(list(starts.values()), 1)
        for number, literals in places.items():
            used = formula.any_of(
                [literal for first, literal in starts.items() if 0 <= number - first < size]
            )
            formula.exactly([*literals, -used], 1)


def consecutive_rooms(pencil: Pencil, puzzle: Puzzle) -> list[NumberRule]:
    runs = [Consecutive(room) for room in whole_rooms(puzzle) if len(room) > 1]
    return [*runs, *[Different(pencil.among(room)) for room in rooms(puzzle)]]


def broken_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from repeats(answer.view(DIGITS), rooms(puzzle), "room")
    for room in whole_rooms(puzzle):
        numbers = sorted(map(answer.view(DIGITS).__getitem__, room))
        if any(b > a + 1 for a, b in pairwise(numbers)):
            yield Violation("The numbers of a room are not consecutive.", room)


def wrong_differences(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer.view(DIGITS)
    for (a, b), length in wall_lengths(puzzle).items():
        if abs(numbers[a] - numbers[b]) != length:
            yield Violation("Two numbers do not differ by the length of the wall between them.", [a, b])


def lowered(puzzle: Puzzle, marks: Marks) -> Layer:
    """With no given, numbers beyond `highest` stand for the same pattern counted from 1."""
    numbers = marks["number"]
    if puzzle["number"] or not all(type(n) is int and n > 0 for n in numbers.values()):
        return numbers
    excess = min(numbers.values()) - 1 if max(numbers.values(), default=0) > highest(puzzle) else 0
    return {cell: number - excess for cell, number in numbers.items()}


GENRE = Genre(
    FORMAT,
    name="Renban-Madoguchi",
    name_ja="連番窓口",
    rules=[
        digit_rule(
            "room-consecutive",
            "Fill each room with different consecutive numbers. A ? stays empty, and its room may skip.",
            "各部屋に、連続する正の整数を1つずつ入れます。?のマスには入れず、その部屋の数字は連続しなくてもかまいません。",
            narrow=consecutive_rooms,
            check=broken_runs,
            essential=True,
        ),
        digit_rule(
            "wall-difference",
            "Two numbers that meet across a wall differ by the whole length of that straight wall.",
            "境界線をはさんで隣り合う数字の差は、その境界線がまっすぐ続く長さと同じです。",
            narrow=lambda pencil, puzzle: [
                Gap(edge, length) for edge, length in wall_lengths(puzzle).items()
            ],
            check=wrong_differences,
            essential=True,
        ),
    ],
    example="https://puzz.link/p?renban/5/5/8hi4vv40h4h3s96h78",
    clues=[
        stock.ROOM_WALLS,
        replace(
            stock.given_digits(
                lambda puzzle: _LARGEST_OFFERED,
                domains.numbers(1, _LARGEST_GIVEN, unknown=True),
            ),
            loosen=lambda clue: clue if clue == UNKNOWN else None,
        ),
    ],
    answer=[replace(stock.digits(highest), tidy=lowered)],
    departures=[
        Departure(
            "A ? may cut numbers loose from every given. We then stop at a bound that leaves two answers.",
            we_reject=[MARKS.name],
            where=lambda puzzle, answer: (
                UNKNOWN in puzzle["number"].values() and max(answer["number"].values()) > highest(puzzle)
            ),
        )
    ],
    recipe=Recipe(0.05, range(1, 10), layer="number", layout=ragged_rooms(3)),
)
