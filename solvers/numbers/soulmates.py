"""Soul Mates."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from solvers.numbers._walking_distances import Mates
from urlcodecs import Puzzle
from urlcodecs.formats.soulmates import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer


@puzzle_fact
def open_areas(puzzle: Puzzle) -> list[list[Cell]]:
    return puzzle.grid.rooms((), {*puzzle["number"], *puzzle["hole"]})


def highest(puzzle: Puzzle) -> int:
    return max(len(puzzle.grid.cells) - 1, 1)


def pair_off(m: Model, puzzle: Puzzle) -> None:
    """A shortest walk stays in one open area, and fills no 2x2 square, so it has at most 3/4 of the board."""
    height, width = puzzle.grid.size
    longest = height * width - (height // 2) * (width // 2) - 1
    candidates = {cell: range(min(longest, len(area)) + 1) for area in open_areas(puzzle) for cell in area}
    if (largest := max(puzzle["number"].values(), default=0)) <= longest:
        Mates(m.values("number", candidates), puzzle["hole"], largest)
    else:
        m.ensure(False)


def walk(puzzle: Puzzle, numbers: Layer, start: Cell) -> dict[Cell, int]:
    """The steps to each cell that is reached through empty ones."""
    steps = {start: 0}
    for cell in (queue := [start]):
        for other in puzzle.grid.neighbors[cell]:
            if other not in steps and other not in puzzle["hole"]:
                steps[other] = steps[cell] + 1
                queue += [] if numbers.get(other) else [other]
    return steps


def unmatched(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer["number"]
    for cell in sorted(answer.marked("number")):
        mates = {
            at: n for at, n in walk(puzzle, numbers, cell).items() if n and numbers.get(at) == numbers[cell]
        }
        if len(mates) != 1:
            yield Violation("A number does not reach exactly one that equals it.", [cell, *mates])
        elif numbers[cell] not in mates.values():
            yield Violation("A number is not the distance to its partner.", [cell, *mates])


def crowded_pairs(blank: Puzzle, random: Random) -> Puzzle:
    """Adds pairs, the far ones first, for as long as any fits."""
    cells = blank.grid.cells
    puzzle = replace(blank, clues={"hole": dict.fromkeys(random.sample(cells, len(cells) // 8), True)})
    numbers: dict[Cell, int] = {}
    for longest in (7, 5, 3, 3):
        for cell in random.sample(cells, len(cells)):
            if cell not in numbers and cell not in puzzle["hole"]:
                ends = [
                    (n, end)
                    for end, n in walk(puzzle, numbers, cell).items()
                    if 0 < n <= longest and end not in numbers
                ]
                for n, end in sorted(ends, reverse=True):
                    if not any(unmatched(puzzle, Answer(number={**numbers, cell: n, end: n}))):
                        numbers |= {cell: n, end: n}
                        break
    return replace(puzzle, clues={**puzzle.clues, "number": numbers})


GENRE = Genre(
    FORMAT,
    name="Soul Mates",
    name_ja="ソウルメイツ",
    rules=[
        MARKS.worded("Write numbers in some white cells.", "いくつかの白マスに数字を入れます。"),
        Rule(
            "mates",
            "Through empty cells, a number reaches just one equal number, at best in that many steps.",
            "どの数字も、空きマスだけを通って行ける同じ数字がちょうど1つあり、そこまでの最短の歩数がその数字です。",
            constrain=pair_off,
            check=unmatched,
            # The range of numbers rests on it.
            essential=True,
        ),
    ],
    example="https://puzz.link/p?soulmates/4/4/3j2g4g30k",
    clues=[stock.given_digits(lambda puzzle: min(highest(puzzle), 20), domains.numbers(1)), stock.HOLES],
    answer=[
        AnswerLayer(
            "number",
            Place.CELL,
            looks.digit,
            lambda puzzle: range(highest(puzzle) + 1),
            0,
            lambda puzzle: {**puzzle["number"], **dict.fromkeys(puzzle["hole"], 0)},
        )
    ],
    recipe=Recipe(0.01, range(1, 6), layout=crowded_pairs),
)
