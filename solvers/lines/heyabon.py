"""Heya-Bon. A room need not be symmetric, so the cell opposite one of its own may lie in another room."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.rooms import every_room
from solvers.lines._moving import DESTINATIONS, RESTING, SOME_MOVE
from solvers.lines._sliding import DISTANCES, slides, with_a_piece_moved, with_distances
from urlcodecs import Puzzle
from urlcodecs.formats.heyabon import FORMAT
from urlcodecs.geometry import (
    Cell,
)

if TYPE_CHECKING:
    from random import Random


_ROOM_SIZE = 6


@puzzle_fact
def opposites(puzzle: Puzzle) -> dict[Cell, Cell]:
    """For each cell, the one that a half turn of the rectangle round its room takes it to."""
    found = {}
    for room in rooms(puzzle):
        rows, columns = (min(values) + max(values) for values in zip(*room))
        found.update({(y, x): (rows - y, columns - x) for y, x in room})
    return found


def rest_symmetrically(m: Model, puzzle: Puzzle) -> None:
    resting = m.view(RESTING).literals
    for cell, opposite in opposites(puzzle).items():
        m.formula.clauses += ((-resting[cell], resting[opposite]), (resting[cell], -resting[opposite]))


def unmatched_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    resting = answer.view(RESTING)
    for room in rooms(puzzle):
        if odd := [cell for cell in room if (cell in resting) != (opposites(puzzle)[cell] in resting)]:
            yield Violation("The circles of a room are not symmetric.", odd)


def pair_off(m: Model, puzzle: Puzzle) -> None:
    """All circles but those in the centres of rooms come in pairs. Solvers are slow to see this."""
    opposite, odd = opposites(puzzle), FALSE
    if all(opposite[other] == cell for cell, other in opposite.items()):
        for centre in [cell for cell, other in opposite.items() if cell == other]:
            odd = m.formula.differ(odd, m.view(RESTING).literals[centre])
        m.formula.clauses.append((odd if len(puzzle["number"]) % 2 else -odd,))


SYMMETRY = Rule(
    "symmetric-circles",
    "In the end, each room's circles look the same when the room is given a half turn about its centre.",
    "動かしたあとの丸の配置は、部屋ごとに、その部屋の中心について点対称になります。",
    constrain=rest_symmetrically,
    check=unmatched_circles,
)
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
    shortcuts=[Shortcut(pair_off, assumes=[SYMMETRY])],
    example="https://puzz.link/p?heyabon/5/5/12cpvf00.g1k..1j..g.k3",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.circled_number), stock.ROOM_WALLS],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.25, drafting=Drafting(random_pairs, with_a_piece_moved)),
)
