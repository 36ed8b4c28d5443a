"""Satogaeri."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cspuz.genre import Departure, Drafting, Genre, Model, Recipe, Rule, Shortcut, hideable, looks, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.rooms import every_room
from solvers.lines._moving import DESTINATIONS, RESTING, SOME_MOVE
from solvers.lines._sliding import DISTANCES, slides, with_a_piece_moved, with_distances
from urlcodecs import Puzzle
from urlcodecs.formats.satogaeri import FORMAT

if TYPE_CHECKING:
    from random import Random


def no_crowded_room(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        m.at_most(1, m.view(RESTING).at(room))


def count_rooms(m: Model, puzzle: Puzzle) -> None:
    """A solver would need exponential time to find that circles and rooms do not pair off."""
    m.ensure(len(puzzle["number"]) == len(rooms(puzzle)))


EVERY_ROOM = every_room(RESTING, "circle", "丸").worded(
    "A circle ends up in every room.", "どの部屋にも丸が入るようにします。"
)
ONE_A_ROOM = Rule(
    "one-circle-per-room",
    "No two circles end up in one room.",
    "1つの部屋に丸が2つ以上入ってはいけません。",
    constrain=no_crowded_room,
    check=lambda puzzle, answer: [
        room for room in rooms(puzzle) if len(answer.view(RESTING).keys() & room) > 1
    ],
)


def random_homes(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    puzzle = ragged_rooms(len(blank.board.cells) / wanted)(blank, random)
    return with_distances(puzzle, [random.choice(room) for room in rooms(puzzle)], random)


GENRE = Genre(
    FORMAT,
    name="Satogaeri",
    name_ja="さとがえり",
    rules=[slides("circle", "丸"), DISTANCES, EVERY_ROOM, ONE_A_ROOM, SOME_MOVE],
    shortcuts=[Shortcut(count_rooms, assumes=[EVERY_ROOM, ONE_A_ROOM])],
    example="https://puzz.link/p?satogaeri/5/5/cuei2e8lj.h.k0g1i22j",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.circled_number), stock.ROOM_WALLS],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.22, drafting=Drafting(random_homes, with_a_piece_moved)),
    departures=[Departure("puzz.link trusts that there are as many circles as rooms.", [ONE_A_ROOM.name])],
)
