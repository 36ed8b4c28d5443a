"""Hinge."""

from collections.abc import Container, Iterator

from cspuz.genre import Answer, Genre, Recipe, Rule, Violation, stock
from cspuz.genre.facts import open_neighbors
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SHADED, SOME_SHADED
from solvers.shading._hinges import hinge_blocks
from solvers.shading._island_rules import ROOM_COUNTS
from urlcodecs import Puzzle
from urlcodecs.formats.hinge import FORMAT
from urlcodecs.geometry import Cell, Edge


def fault_of(block: set[Cell], walls: Container[Edge]) -> str | None:
    inner = [
        ((y, x), other) for y, x in sorted(block) for other in ((y, x + 1), (y + 1, x)) if other in block
    ]
    cuts = [edge for edge in inner if edge in walls]
    if not cuts:
        return "A block is cut by no wall."
    near, far = cuts[0]
    axis = 0 if near[0] != far[0] else 1
    if cuts != [(a, b) for a, b in inner if (a[axis], b[axis]) == (near[axis], far[axis])] or (
        cuts[-1][0][1 - axis] - near[1 - axis] != len(cuts) - 1
    ):
        return "A block is not cut through by just one straight stretch of wall."
    offsets = {(2 * cell[axis] - near[axis] - far[axis], cell[1 - axis]) for cell in block}
    return (
        None
        if offsets == {(-away, along) for away, along in offsets}
        else "A block is not symmetric about its wall."
    )


def unhinged(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in answer.view(SHADED_BLOCKS):
        if fault := fault_of(set(block), puzzle["wall"]):
            yield Violation(fault, block)


GENRE = Genre(
    FORMAT,
    name="Hinge",
    name_ja="ちょうつがい",
    rules=[
        SOME_SHADED,
        Rule(
            "hinged-blocks",
            "Shaded cells that share sides form blocks. Walls cut each block just once, along one unbroken "
            "straight line, and its two halves mirror each other in that line.",
            "辺でつながった黒マスをブロックと呼びます。どのブロックも、途切れのないまっすぐな境界線でちょうど1回切られ、"
            "その線について線対称になります。",
            constrain=lambda m, puzzle: hinge_blocks(m.view(SHADED), puzzle["wall"], open_neighbors(puzzle)),
            check=unhinged,
        ),
        SHADED_IN_ROOM,
    ],
    example="https://puzz.link/p?hinge/5/5/c88io302g613",
    clues=[stock.ROOM_WALLS, ROOM_COUNTS],
    answer=[stock.shading()],
    recipe=Recipe(0.15, range(1, 7), layer="number", layout=ragged_rooms(5)),
)
