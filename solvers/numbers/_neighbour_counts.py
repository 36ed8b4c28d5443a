"""Numbers from 1 to 4 that count the numbers beside them. A `?` hides such a number."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Departure,
    Model,
    Place,
    Rule,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.objects import objects
from cspuz.rules.shading import one_group
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.puzzle import Layer, Marks

NUMBERED = objects("number", name="numbered", empty=0)


def count_neighbours(m: Model, puzzle: Puzzle) -> None:
    """With four neighbours at most, the counts are spelled out: too many of them, or too few, is a clause."""
    numbered, clauses = m.view(NUMBERED).literals, m.formula.clauses
    neighbors, givens = puzzle.grid.neighbors, puzzle["number"]
    for cell, options in m.values("number").options.items():
        if numbered[cell] == FALSE and cell not in givens:
            continue
        beside = list(map(numbered.__getitem__, neighbors[cell]))
        given = beside.count(TRUE)
        if given + beside.count(FALSE) == len(beside) and given and options == {given: TRUE}:
            continue
        filled = [literal for literal in beside if literal not in (TRUE, FALSE)]
        empty = [-literal for literal in filled]
        for number, literal in options.items():
            if not number:
                clauses += [(-literal,)] * (cell in givens)
                continue
            if 0 <= (more := number - given) <= len(filled):
                clauses += [(-literal, *some) for some in combinations(empty, more + 1)]
                clauses += [(-literal, *some) for some in combinations(filled, len(filled) - more + 1)]
            else:
                clauses.append((-literal,))


def _miscounted(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbered, numbers, neighbors = answer.view(NUMBERED), answer["number"], puzzle.grid.neighbors
    for cell in numbered.union(puzzle["number"]):
        if not 0 < numbers[cell] == len(numbered.intersection(neighbors[cell])):
            yield Violation("A number is not the count of numbers beside it.", [cell])


def _written_out(puzzle: Puzzle, marks: Marks) -> Layer:
    """Players need not write on a `?`."""
    numbered = {cell for cell, number in marks["number"].items() if number}.union(puzzle["number"])
    bare = [
        cell for cell, clue in puzzle["number"].items() if clue == UNKNOWN and not marks["number"].get(cell)
    ]
    return {
        **marks["number"],
        **{cell: len(numbered.intersection(puzzle.grid.neighbors[cell])) for cell in bare},
    }


COUNT_NEIGHBOURS = Rule(
    "count-beside",
    "Write numbers from 1 to 4 in some cells, every ? among them. Each counts the numbers beside it.",
    "いくつかのマスに1から4の数字を入れます。?のマスには必ず入ります。数字は、その上下左右に隣り合う数字の個数です。",
    constrain=count_neighbours,
    check=_miscounted,
)
SOME_NUMBER = Rule(
    "some-number",
    "There is at least one number.",
    "数字は1つ以上あります。",
    constrain=lambda m, puzzle: m.any_of(m.view(NUMBERED)),
    check=lambda puzzle, answer: [] if answer.view(NUMBERED) else [[]],
)
NUMBERS_CONNECTED = one_group(NUMBERED, "numbered", "数字のマス")
GIVEN_COUNTS = stock.number_clues(1, 4, removable, legal=domains.numbers(1, 4, unknown=True))
WRITTEN_COUNTS = AnswerLayer(
    "number",
    Place.CELL,
    looks.digit,
    range(5),
    0,
    known_numbers,
    _written_out,
    tidy_reads={"number": COUNT_NEIGHBOURS},
)


def hidden_numbers(*rules: str) -> list[Departure]:
    """`rules` names those that compare numbers."""

    def has_unknown(puzzle: Puzzle, answer: Answer) -> bool:
        return UNKNOWN in puzzle["number"].values()

    return [
        Departure(
            "A ? hides a number that obeys the rules, but puzz.link gives it no value.",
            we_reject=[COUNT_NEIGHBOURS.name, *rules],
            where=has_unknown,
        ),
        Departure(
            "A ? is a number, but puzz.link asks for one that is written out.",
            we_accept=["brNoValidNum"],
            where=has_unknown,
        ),
    ]
