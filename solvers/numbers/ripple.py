"""Ripple Effect."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.clauses import Formula
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Shortcut,
    Violation,
    domains,
    stock,
)
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import Piece, grown, random_pieces, walled
from cspuz.rules.digits import DIGITS, PENCIL, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import NumberRule, Options, PencilMarks
from solvers.numbers._room_digits import ROOMS_DIFFER, TRUSTED_RANGE, UP_TO_ROOM_SIZE, largest_room
from urlcodecs import Puzzle
from urlcodecs.formats.ripple import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Grid

if TYPE_CHECKING:
    from random import Random


class Spaced(NumberRule):
    """Two cells of a row or column that both hold n are more than n steps apart.

    `cells` are all that hold a number. Only `lines` are encoded.
    """

    def __init__(self, grid: Grid, cells: Iterable[Cell], lines: Sequence[Sequence[Cell]]) -> None:
        self.cells = list(cells)
        self._grid = grid
        self._lines = lines

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        rows, columns, marks_at = self._grid.rows, self._grid.columns, marks.get
        changed, undecided = [], []
        for cell in self.cells:
            mask = marks[cell]
            if mask & (mask - 1):
                undecided.append(cell)
            elif mask:
                (y, x), n = cell, mask.bit_length() - 1
                marks[cell] = 0
                across, down = (
                    rows[y][x - n if x > n else 0 : x + n + 1],
                    columns[x][y - n if y > n else 0 : y + n + 1],
                )
                for other in across + down:
                    if marks_at(other, 0) & mask:
                        marks[other] ^= mask
                        changed.append(other)
                marks[cell] = mask
        self.cells = undecided
        return changed

    def encode(self, formula: Formula, options: Options) -> None:
        is_open = set(self.cells).__contains__
        for line in self._lines if self.cells else ():
            self._encode_line(formula, filter(is_open, line), options)

    @staticmethod
    def _encode_line(formula: Formula, cells: Iterable[Cell], options: Options) -> None:
        spots: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for cell in cells:
            place = cell[0] + cell[1]
            for number, literal in options[cell].items():
                spots[number].append((place, literal))
        for number, found in spots.items():
            start = 0
            for end, (place, _) in enumerate(found):
                if place - found[start][0] > number:
                    if end - start > 1:
                        formula.one_of([literal for _, literal in found[start:end]], or_none=True)
                    while place - found[start][0] > number:
                        start += 1
            if len(found) - start > 1:
                formula.one_of([literal for _, literal in found[start:]], or_none=True)


def spaced_lines(pencil: Pencil, puzzle: Puzzle) -> list[NumberRule]:
    return [Spaced(puzzle.grid, pencil.highest, puzzle.grid.lines)]


def too_close(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer.view(DIGITS)
    for line in puzzle.grid.lines:
        latest: dict[int, int] = {}
        for place, number in enumerate(map(numbers.__getitem__, line)):
            if number in latest and place - latest[number] <= number:
                yield Violation("Two equal numbers are too close.", [line[latest[number]], line[place]])
            latest[number] = place


def spaced_across_rooms(m: Model, puzzle: Puzzle) -> None:
    """A line within one room repeats no number at all."""
    pencil, room_of = m.view(PENCIL), room_at(puzzle)
    lines = [
        line
        for line in puzzle.grid.lines
        if any(room_of.get(cell) is not room_of.get(line[0]) for cell in line)
    ]
    pencil.add([Spaced(puzzle.grid, pencil.highest, lines)])


SPACED = digit_rule(
    "equal-numbers-apart",
    "Equal numbers in a row or a column have at least that many cells between them.",
    "同じ行や列に同じ数字を入れるときは、その数字以上のマス数を間に空けます。",
    narrow=spaced_lines,
    check=too_close,
)


def rooms_of_ripples(blank: Puzzle, random: Random) -> Puzzle:
    """Rooms that are laid together with their numbers, of which some are given."""
    grid = blank.grid

    def numbered_room(cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]) -> Piece | None:
        def fits(at: Cell, number: int) -> bool:
            near = (way.step(at, far) for way in DIRECTIONS for far in range(1, number + 1))
            return all(laid[other][other] != number for other in near if other in laid)

        for size in random.choices(range(1, 7), (3, 4, 5, 6, 4, 2), k=8):
            cells, room = grown(grid, cell, size, free, random), {}
            for number in range(1, len(cells) + 1):
                if places := [at for at in cells if at not in room and fits(at, number)]:
                    room[random.choice(places)] = number
            if len(room) == len(cells):
                return room
        hosts = [laid[other] for other in grid.neighbors[cell] if other in laid]
        larger = [
            {**host, cell: len(host) + 1} for host in hosts if len(host) < 7 and fits(cell, len(host) + 1)
        ]
        return min(larger, key=len, default=None)

    if not (laid_out := random_pieces(grid, grid.cells, numbered_room, random)):
        return blank
    givens = {cell: number for room in laid_out for cell, number in room.items() if random.random() < 0.15}
    return replace(blank, clues={**walled(blank, laid_out).clues, "number": givens})


GENRE = Genre(
    FORMAT,
    name="Ripple Effect",
    name_ja="波及効果",
    rules=[
        UP_TO_ROOM_SIZE,
        ROOMS_DIFFER,
        SPACED,
    ],
    shortcuts=[Shortcut(spaced_across_rooms, replaces=[SPACED], assumes=[ROOMS_DIFFER])],
    example="https://puzz.link/p?ripple/5/5/pil274vcj2j1j3l4i",
    clues=[stock.ROOM_WALLS, stock.HOLES, stock.given_digits(largest_room, domains.numbers(1, unknown=True))],
    answer=[stock.digits(largest_room)],
    departures=[TRUSTED_RANGE],
    recipe=Recipe(0.13, layer="number", layout=rooms_of_ripples, planted=True, fewest=0.08),
)
