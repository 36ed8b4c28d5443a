"""Heya-Bon."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cspuz.genre import Drafting, Genre, Recipe, hideable, looks, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.rooms import every_room
from solvers.lines._moving import DESTINATIONS, RESTING, SOME_MOVE
from solvers.lines._sliding import DISTANCES, slides, with_a_piece_moved, with_distances
from solvers.lines._symmetric_circles import PAIRED_OFF, SYMMETRY, opposites
from urlcodecs import Puzzle
from urlcodecs.formats.heyabon import FORMAT

if TYPE_CHECKING:
    from random import Random


_ROOM_SIZE = 6


EVERY_ROOM = every_room(RESTING, "circle", "丸").worded(
    "A circle ends up in every room.", "どの部屋にも丸が1つ以上入ります。"
)


def random_pairs(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    puzzle = rectangular_rooms(_ROOM_SIZE)(blank, random)
    chosen = [random.choice(room) for room in rooms(puzzle)]
    return with_distances(puzzle, sorted({*chosen, *map(opposites(puzzle).__getitem__, chosen)}), random)


GENRE = Genre(
    FORMAT,
    name="Heya-Bon",
    name_ja="へやぼん",
    rules=[slides("circle", "丸"), DISTANCES, SYMMETRY, EVERY_ROOM, SOME_MOVE],
    shortcuts=[PAIRED_OFF],
    example="https://puzz.link/p?heyabon/5/5/12cpvf00.g1k..1j..g.k3",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.circled_number), stock.ROOM_WALLS],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.25, drafting=Drafting(random_pairs, with_a_piece_moved)),
)
