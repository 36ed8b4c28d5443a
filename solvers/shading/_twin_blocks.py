"""The rules of genres that shade two blocks in each room."""

from collections import defaultdict
from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, add_cut
from cspuz.expr import literal_expr
from cspuz.genre import Answer, Model, Rule, Shortcut, View, Violation
from cspuz.genre.facts import open_neighbors, rooms
from cspuz.rules.rooms import every_room
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED
from cspuz.vocabulary.layers import BoolLayer
from solvers.shading._room_groups import one_group_in_room, whole_groups
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _twins(m: Model, puzzle: Puzzle) -> dict[Cell, tuple[BoolLayer, BoolLayer]]:
    shaded, formula, twins = m.view(SHADED), m.formula, {}
    for room in rooms(puzzle):
        first, second = twins[room[0]] = (
            BoolLayer.new(m, puzzle.board, room),
            BoolLayer.new(m, puzzle.board, room),
        )
        begun = FALSE
        for cell in room:
            one, other = first.literals[cell], second.literals[cell]
            formula.clauses += ((-shaded.literals[cell], one, other), (-one, -other), (-other, begun))
            begun = formula.any_of((begun, one))
        whole_groups(puzzle, first, shaded)
        whole_groups(puzzle, second, shaded)
    return twins


def _blocks_by_room(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[list[Cell]]]:
    shaded = answer.view(SHADED)
    return {room[0]: groups(shaded.intersection(room), open_neighbors(puzzle)) for room in rooms(puzzle)}


TWINS: View[dict[Cell, tuple[BoolLayer, BoolLayer]], dict[Cell, list[list[Cell]]]] = View(
    "twins", _twins, _blocks_by_room
)
"""By each room's first cell, its blocks. A constraint gets two layers; the first has the first block."""


def _two_blocks(m: Model, puzzle: Puzzle) -> None:
    for first, second in m.view(TWINS).values():
        m.any_of(second, when=literal_expr(m.formula.any_of(first.literals.values())))
        one_group_in_room(puzzle, first)
        one_group_in_room(puzzle, second)


def _other_counts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        if len(answer.view(TWINS)[room[0]]) not in (0, 2):
            yield Violation("A room does not hold exactly two blocks.", room)


TWO_BLOCKS = Rule(
    "two-blocks-per-room",
    "The shaded cells of a room form exactly two blocks, which share no side within it.",
    "1つの部屋の黒マスは、部屋の中では辺で接しない、ちょうど2つのブロックになります。",
    constrain=_two_blocks,
    check=_other_counts,
)
_EVERY_ROOM = every_room(SHADED, "shaded cell", "黒マス")
TWIN_RULES = [_EVERY_ROOM, TWO_BLOCKS, SHADED_CONNECTED, NO_SHADED_2X2]


def _leave_by_walls(m: Model, puzzle: Puzzle) -> None:
    """A block is never alone, so it meets another across a wall. Cuts would be slow to find that."""
    shaded, formula, across = m.view(SHADED).literals, m.formula, defaultdict(list)
    for a, b in puzzle["wall"]:
        across[a].append(shaded[b])
        across[b].append(shaded[a])
    doors = {cell: formula.any_of(others) for cell, others in across.items()}
    for twins in m.view(TWINS).values():
        for block in twins:
            ways_out = [
                formula.all_of((own, doors[cell])) for cell, own in block.literals.items() if cell in doors
            ]
            add_cut(formula, list(block.literals.values()), ways_out)


def _count_trees(m: Model, puzzle: Puzzle) -> None:
    """Where no ring fits in a room, its blocks are trees: it has two more shaded cells than pairs."""
    shaded, formula, beside = m.view(SHADED).literals, m.formula, open_neighbors(puzzle)
    for room in rooms(puzzle):
        is_narrow = len(room) < 8 or any(len(set(places)) < 3 for places in zip(*room))
        for block in m.view(TWINS)[room[0]]:
            m.any_of(block)
            if not is_narrow:
                one_group_in_room(puzzle, block)
        if is_narrow:
            parted = [-formula.all_of((shaded[a], shaded[b])) for a in room for b in beside[a] if a < b]
            formula.exactly([*map(shaded.__getitem__, room), *parted], len(parted) + 2)


TWIN_SHORTCUTS = [
    Shortcut(_count_trees, replaces=[TWO_BLOCKS], assumes=[_EVERY_ROOM, NO_SHADED_2X2]),
    Shortcut(_leave_by_walls, assumes=[TWO_BLOCKS, SHADED_CONNECTED]),
]
