"""Nanro. The layer "numbered" lets a player circle a cell before its number is known."""

from collections.abc import Iterator
from itertools import pairwise

from cspuz.clauses import FALSE, TRUE, Thresholds
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.equal_values import DIFFER_ACROSS_WALLS
from cspuz.rules.objects import objects
from cspuz.rules.rooms import every_room
from cspuz.rules.shading import no_2x2, one_group
from cspuz.vocabulary.counters import tally_of
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.nanro import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks

NUMBERED = objects("numbered")


class Tuning(Thresholds):
    # A larger room adds its cells up in parts, from which the search learns more than from one native count.
    cells_counted_at_once = 16


def room_numbers(m: Model, puzzle: Puzzle, room: list[Cell]) -> dict[int, int]:
    """For each count from 1 up that the room may have, the literal that it has."""
    formula, numbered, givens = m.formula, m.view(NUMBERED).at(room).literals, puzzle["number"]
    if given := next((clue for cell in room if (clue := givens.get(cell, UNKNOWN)) != UNKNOWN), None):
        formula.exactly(numbered, given)
        return {given: TRUE}
    tally = tally_of(
        formula, numbered, len(room), native=Tuning.cells_counted_at_once, stepwise=not m.presolves()
    )
    return {n: formula.all_of((least, -more)) for n, (least, more) in enumerate(pairwise([*tally, FALSE]), 1)}


def number_by_rooms(m: Model, puzzle: Puzzle) -> None:
    """A number is chosen once for its room, so the search is only for the numbered cells."""
    formula, numbered, options = m.formula, m.view(NUMBERED).literals, {}
    for room in rooms(puzzle):
        counts = room_numbers(m, puzzle, room).items()
        for cell in room:
            own = options[cell] = {0: -numbered[cell]}
            for n, literal in counts:
                own[n] = formula.all_of((numbered[cell], literal))
    m.define("number", ValueLayer(m, puzzle.board, options))


def miscounted(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbered = answer.view(NUMBERED)
    for room in rooms(puzzle):
        count = len(numbered.intersection(room))
        if any(answer["number"][cell] != (count if cell in numbered else 0) for cell in room):
            yield Violation("A number is not the count of numbers in its room.", room)


def as_numbered(puzzle: Puzzle, marks: Marks) -> Layer:
    written = [cell for cell, number in marks["number"].items() if number]
    return {**marks["numbered"], **dict.fromkeys([*written, *puzzle["number"]], True)}


def as_written_out(puzzle: Puzzle, marks: Marks) -> Layer:
    """A circled cell or a `?` with no number written has its room's."""
    numbered = {cell for cell, marked in as_numbered(puzzle, marks).items() if marked}
    blank = (
        numbered - known_numbers(puzzle).keys() - {cell for cell, number in marks["number"].items() if number}
    )
    return {**marks["number"], **{cell: len(numbered.intersection(room_at(puzzle)[cell])) for cell in blank}}


GENRE = Genre(
    FORMAT,
    name="Nanro",
    name_ja="ナンロー",
    rules=[
        Rule(
            "room-count",
            "Write numbers in some cells, every ? among them. Each tells how many numbers its room holds.",
            "いくつかのマスに数字を入れます。?のマスには必ず入ります。数字は、その部屋に入る数字の個数です。",
            constrain=number_by_rooms,
            check=miscounted,
            essential=True,
        ),
        every_room(NUMBERED, "number", "数字"),
        DIFFER_ACROSS_WALLS,
        no_2x2(NUMBERED, "numbered", "数字のマス"),
        one_group(NUMBERED, "numbered", "数字のマス"),
    ],
    example="https://puzz.link/p?nanro/6/6/cgd4hkk5h7iuj7j7n5j3g3g3h2k",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "number",
            Place.CELL,
            looks.number,
            lambda puzzle, cell: [*range(1, len(room_at(puzzle)[cell]) + 1), UNKNOWN],
            removable,
            legal=domains.numbers(1, unknown=True),
        ),
    ],
    answer=[
        AnswerLayer(
            "numbered",
            Place.CELL,
            lambda _: Glyph(fill="grey"),
            given=stock.on_clues(True, "number"),
            tidy=as_numbered,
            name_ja="数字のマス",
        ),
        AnswerLayer(
            "number",
            Place.CELL,
            looks.digit,
            lambda puzzle: range(max(map(len, rooms(puzzle))) + 1),
            0,
            known_numbers,
            as_written_out,
        ),
    ],
    departures=[
        Departure(
            "puzz.link does not look at a number that a file has on a ?.",
            we_reject=["room-count", "differ-across-walls"],
            where=lambda puzzle, answer: any(
                answer["number"][cell] for cell in puzzle["number"].keys() - known_numbers(puzzle)
            ),
        )
    ],
    recipe=Recipe(0.15, layer="number", layout=ragged_rooms(5)),
)
