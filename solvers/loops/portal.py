"""Portal Loop. The jump between two portals is one more link of the loop."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cspuz.checking.lines import Joined, goes_straight, joined, loop_faults, missed_cells
from cspuz.clauses import FALSE, TRUE, add_single_loop
from cspuz.genre import (
    MARKS,
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.clue_cells import equal_clues, white_cells
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import Loop
from solvers.loops._drafts import near, switched, with_even_area
from urlcodecs import UNKNOWN
from urlcodecs.formats.portal import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Edge
from urlcodecs.puzzle import Layer, Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def numbered(puzzle: Puzzle) -> list[list[Cell]]:
    """The portals of each number."""
    return sorted(sorted(cells) for cells in equal_clues(puzzle) if puzzle["number"][cells[0]] != 0)


@puzzle_fact
def pairs(puzzle: Puzzle) -> list[Edge]:
    return [(cells[0], cells[1]) for cells in numbered(puzzle) if len(cells) == 2]


@puzzle_fact
def plain_portals(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell, number in puzzle["number"].items() if number in (UNKNOWN, 0)]


def draw_loop(m: Model, puzzle: Puzzle) -> Loop:
    board, line = puzzle.board, m.bools("line")
    visited = BoolLayer.new(m, board, white_cells(puzzle), m.known(JUMPING_LOOP.name))
    links = {edge: link for edge, link in line.literals.items() if link != FALSE} | dict.fromkeys(
        pairs(puzzle), TRUE
    )
    numbered_links = [(board.index[a], board.index[b], link) for (a, b), link in links.items()]
    add_single_loop(m.formula, visited.at(board.cells).literals, numbered_links)
    return Loop(line, visited)


JUMPING_LOOP: View[Loop, Joined] = View(
    "jumping-loop",
    draw_loop,
    lambda puzzle, answer: joined([*answer.marked("line"), *pairs(puzzle)]),
    known_in=lambda loop: loop.visited,
)


def keep_direction(m: Model, puzzle: Puzzle) -> None:
    for a, b in pairs(puzzle):
        for way in DIRECTIONS:
            one, other = m.bools("line").at([way.edge(a), way.opposite.edge(b)]).literals
            m.formula.clauses += ((-one, other), (one, -other))


def changed_directions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for pair in pairs(puzzle):
        one, other = ([way for way in DIRECTIONS if answer["line"].get(way.edge(cell))] for cell in pair)
        if len(one) == len(other) == 1 and one[0] != other[0].opposite:
            yield Violation("The loop changes direction between two portals.", pair)


def pass_straight(m: Model, puzzle: Puzzle) -> None:
    for cell in plain_portals(puzzle):
        m.view(JUMPING_LOOP).go_straight(cell)


def turns_in_portals(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(JUMPING_LOOP)
    for cell in plain_portals(puzzle):
        if len(line.get(cell, ())) == 2 and not goes_straight(line, cell):
            yield Violation("The loop turns in a portal without a number.", [cell])


def balance_colours(m: Model, puzzle: Puzzle) -> None:
    """Each drawn link has an end on either colour of a chessboard, which a solver would be slow to see."""
    jumping = {cell for pair in pairs(puzzle) for cell in pair}
    m.ensure(sum((1 if cell in jumping else 2) * (-1) ** sum(cell) for cell in white_cells(puzzle)) == 0)


def barred_links(puzzle: Puzzle) -> Layer:
    within_pairs = {(a, b): False for a, b in pairs(puzzle) if b in puzzle.board.neighbors[a]}
    return {**stock.beside_clues(False, "hole")(puzzle), **within_pairs}


def with_two_clues(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """Portals or black cells come in twos, one on each colour of a chessboard."""
    cell, roll = near(puzzle, spot, random), random.random()
    bare = [other for other in white_cells(puzzle) if other not in puzzle["number"]]
    if cell in plain_portals(puzzle) or (cell in bare and roll < 0.15):
        return switched(puzzle, "number", cell, [UNKNOWN], random)
    if cell not in bare or not (partners := [other for other in bare if (sum(other) + sum(cell)) % 2]):
        return None
    layer, value = ("hole", True) if roll > 0.8 else ("number", len(numbered(puzzle)) + 1)
    return puzzle.with_clue(layer, cell, value).with_clue(layer, random.choice(partners), value)


ONE_LOOP = Rule(
    "single-loop",
    "Draw a single loop through cell centres that enters no cell twice. From each numbered circle, a portal, "
    "it jumps to the other with that number.",
    "マスの中心を通る1つの輪を描きます。同じマスは2度通れません。数字のある丸（ポータル）に入ると、"
    "同じ数字の丸へ飛びます。",
    constrain=lambda m, puzzle: m.view(JUMPING_LOOP),
    check=lambda puzzle, answer: loop_faults(answer.view(JUMPING_LOOP), allow_empty=True),
    essential=True,
)
EVERY_CELL = Rule(
    "loop-visits-all",
    "The loop passes every white cell.",
    "輪はすべての白マスを通ります。",
    prepare=lambda m, puzzle: m.know(JUMPING_LOOP.name, dict.fromkeys(white_cells(puzzle), True)),
    check=lambda puzzle, answer: missed_cells(answer.view(JUMPING_LOOP), white_cells(puzzle), "a white cell"),
)

GENRE = Genre(
    FORMAT,
    name="Portal Loop",
    name_ja="Portal Loop",
    rules=[
        ONE_LOOP,
        EVERY_CELL,
        MARKS.worded(
            "The loop enters no black cell, and no link joins two portals of one number.",
            "輪は黒マスを通れません。同じ数字の丸どうしを線で直接つなぐこともできません。",
        ),
        Rule(
            "portals-in-pairs",
            "Each number is on just two portals.",
            "同じ数字の丸は、ちょうど2つずつあります。",
            constrain=lambda m, puzzle: m.ensure(len(pairs(puzzle)) == len(numbered(puzzle))),
            check=lambda puzzle, answer: [
                Violation("A number is not on just two portals.", cells)
                for cells in numbered(puzzle)
                if len(cells) != 2
            ],
            essential=True,
        ),
        Rule(
            "same-direction",
            "The loop leaves the second portal in the direction in which it entered the first.",
            "飛んだ先の丸からは、入ったときと同じ向きに進みます。",
            constrain=keep_direction,
            check=changed_directions,
        ),
        Rule(
            "straight-in-empty-circles",
            "The loop goes straight through an empty circle.",
            "数字のない丸では、まっすぐ進みます。",
            constrain=pass_straight,
            check=turns_in_portals,
        ),
    ],
    shortcuts=[Shortcut(balance_colours, assumes=[ONE_LOOP, EVERY_CELL])],
    example="https://pzprxs.vercel.app/p?portal/5/5/h1j.q.i1g00080",
    clues=[stock.number_clues(1, stock.longer_side, None, look=looks.circled_number), stock.HOLES],
    answer=[stock.links(barred_links)],
    recipe=Recipe(
        0.2, drafting=Drafting(lambda blank, _, random: with_even_area(blank, random), with_two_clues)
    ),
)
