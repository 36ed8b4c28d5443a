"""Return Home. As on puzz.link, `?` shares a room with no letter, and may end up in several rooms."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cspuz.clauses import TRUE
from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.rooms import every_room
from solvers.lines._moving import DESTINATIONS, RESTING
from solvers.lines._random_paths import paths_apart
from solvers.lines._wandering import carried, moves
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.kaero import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random

_LETTERS = 52
_LONGEST_DRAFTED = 4


def _letters_in_rooms(m: Model, puzzle: Puzzle) -> list[dict[Any, int]]:
    formula, resting = m.formula, m.view(RESTING).literals
    loads = carried(m, puzzle, {cell: {letter: TRUE} for cell, letter in puzzle["number"].items()})
    held = []
    for room in rooms(puzzle):
        ends = defaultdict(list)
        for cell in room:
            formula.clauses.append((-resting[cell], *loads[cell].values()))
            for letter, here in loads[cell].items():
                ends[letter].append(formula.all_of((here, resting[cell])))
        held.append({letter: formula.any_of(literals) for letter, literals in ends.items()})
    return held


def _letters_found(puzzle: Puzzle, answer: Answer) -> list[set[Any]]:
    resting = answer.view(RESTING)
    return [{puzzle["number"][resting[cell]] for cell in room if cell in resting} for room in rooms(puzzle)]


HELD: View[list[dict[Any, int]], list[set[Any]]] = View("held", _letters_in_rooms, _letters_found)
"""For each room, the letters that end up in it."""


def one_letter_a_room(m: Model, puzzle: Puzzle) -> None:
    for held in m.view(HELD):
        m.formula.at_most(list(held.values()), 1)


def mixed_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room, letters in zip(rooms(puzzle), answer.view(HELD)):
        if len(letters) > 1:
            yield Violation("Different letters end up in one room.", room)


def one_room_a_letter(m: Model, puzzle: Puzzle) -> None:
    for letter in sorted(set(puzzle["number"].values()) - {UNKNOWN}):
        m.formula.exactly([held[letter] for held in m.view(HELD) if letter in held], 1)


def scattered_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    pieces = puzzle["number"]
    for letter in sorted(set(pieces.values()) - {UNKNOWN}):
        if sum(letter in letters for letters in answer.view(HELD)) > 1:
            ends = [end for end, start in answer.view(RESTING).items() if pieces[start] == letter]
            yield Violation("Equal letters end up in different rooms.", ends)


def pair_off(m: Model, puzzle: Puzzle) -> None:
    """A solver would need exponential time to find that letters and rooms do not pair off."""
    letters = list(puzzle["number"].values())
    kinds = len(set(letters))
    m.ensure(kinds <= len(rooms(puzzle)) <= kinds + max(letters.count(UNKNOWN) - 1, 0))
    m.formula.clauses += [list(held.values()) for held in m.view(HELD)]


MOVES = moves("letter", "文字")
UNMIXED = Rule(
    "one-letter-per-room",
    "Different letters end up in different rooms.",
    "違う文字は違う部屋に入ります。",
    constrain=one_letter_a_room,
    check=mixed_rooms,
)
GATHERED = Rule(
    "one-room-per-letter",
    "Equal letters end up in one room.",
    "同じ文字はすべて同じ部屋に入ります。",
    constrain=one_room_a_letter,
    check=scattered_letters,
)
EVERY_ROOM = every_room(RESTING, "letter", "文字").worded(
    "A letter ends up in every room.", "どの部屋にも文字が1つ以上入ります。"
)


def random_homes(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    puzzle = ragged_rooms(len(blank.board.cells) / min(wanted, _LETTERS))(blank, random)
    letter = {cell: number for number, room in enumerate(rooms(puzzle), 1) for cell in room}
    pieces = {path[0]: letter[path[-1]] for path in paths_apart(blank.grid, _LONGEST_DRAFTED, random)}
    return replace(puzzle, clues={**puzzle.clues, "number": pieces})


def with_a_letter_nearby(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """A letter from round the spot is copied or moved to it, or beside it."""
    pieces, cell = puzzle["number"], random.choice([spot, *puzzle.board.neighbors[spot]])
    if not pieces:
        return None
    source = min(pieces, key=lambda at: abs(at[0] - cell[0]) + abs(at[1] - cell[1]) + 5 * random.random())
    if random.random() < 0.5:
        puzzle = puzzle.with_clue("number", source, None)
    return puzzle.with_clue("number", cell, pieces[source])


GENRE = Genre(
    FORMAT,
    name="Return Home",
    name_ja="お家に帰ろう",
    rules=[MOVES, UNMIXED, GATHERED, EVERY_ROOM],
    shortcuts=[Shortcut(pair_off, assumes=[UNMIXED, GATHERED, EVERY_ROOM])],
    example="https://puzz.link/p?kaero/5/5/h149g881bCaABBBaBeBaDBdBa",
    clues=[
        stock.number_clues(1, 26, None, look=looks.letter, legal=domains.numbers(1, _LETTERS, unknown=True)),
        stock.ROOM_WALLS,
    ],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.17, drafting=Drafting(random_homes, with_a_letter_nearby)),
)
