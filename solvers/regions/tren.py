"""Tren."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, takewhile

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.shading import one_group
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from urlcodecs import Puzzle
from urlcodecs.formats.tren import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell
from urlcodecs.puzzle import Layer, Marks


def _place_blocks(m: Model, puzzle: Puzzle) -> Placements:
    """A variable for each place of each number's block. The walls are the outlines of the chosen ones."""
    grid, numbers, formula = puzzle.grid, puzzle["number"], m.formula
    runs = [
        line[at : at + size] for line in grid.lines for size in (2, 3) for at in range(len(line) - size + 1)
    ]
    blocks = Placements(m, grid, [run for run in runs if len(numbers.keys() & run) == 1])
    blocks.cover(~m.view(FREE))
    blocks.tile(numbers)
    for (a, b), wall in m.bools("wall").literals.items():
        outlining = set(blocks.covering(a).literals) ^ set(blocks.covering(b).literals)
        formula.clauses += [(-wall, *sorted(outlining)), *[(-block, wall) for block in sorted(outlining)]]
    return blocks


def _drawn_blocks(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    return {
        clues[0]: area
        for area in puzzle.board.rooms(answer.marked("wall"))
        if len(clues := [cell for cell in area if cell in puzzle["number"]]) == 1
        and len(area) in (2, 3)
        and (area[0][0] == area[-1][0] or len({x for _, x in area}) == 1)
    }


BLOCKS: View[Placements, dict[Cell, list[Cell]]] = View("cars", _place_blocks, _drawn_blocks)
"""A check gets the block of each clue that has a proper one."""
FREE: View[BoolLayer, set[Cell]] = View(
    "free",
    lambda m, puzzle: BoolLayer.new(
        m, puzzle.board, puzzle.board.cells, dict.fromkeys(puzzle["number"], False)
    ),
    lambda puzzle, answer: set(puzzle.board.cells).difference(
        puzzle["number"], *answer.view(BLOCKS).values()
    ),
)


def block_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in puzzle["number"].keys() - answer.view(BLOCKS):
        yield Violation("A clue is not alone in a straight block of two or three cells.", [cell])
    for wall in sorted(filter(answer.view(FREE).issuperset, answer.marked("wall"))):
        yield Violation("A wall is no side of a block.", wall)


def slide_by(m: Model, puzzle: Puzzle, clue: Cell, count: int, when: BoolExprLike) -> None:
    formula, free, blocks = m.formula, m.view(FREE).literals, m.view(BLOCKS)
    for place, chosen in zip(blocks.places, blocks.chosen.literals):
        if clue in place:
            first, last = min(place), max(place)
            way, steps = RIGHT if first[0] == last[0] else DOWN, list[int]()
            for ray in (puzzle.grid.ray(first, way.opposite), puzzle.grid.ray(last, way)):
                steps += accumulate(
                    [free[cell] for cell in ray[: count + 1]], lambda a, b: formula.all_of((a, b))
                )
            formula.exactly(steps, count, (-chosen, *m.unless(when)))


def room_to_slide(puzzle: Puzzle, answer: Answer, clue: Cell) -> int | None:
    if not (block := answer.view(BLOCKS).get(clue)):
        return None
    ways = (LEFT, RIGHT) if block[0][0] == block[1][0] else (UP, DOWN)
    rays = [puzzle.grid.ray(end, way) for end, way in zip((block[0], block[-1]), ways)]
    return sum(len(list(takewhile(answer.view(FREE).__contains__, ray))) for ray in rays)


ONE_BLOCK = Rule(
    "one-block-each",
    "Outline a straight block of two or three cells round each clue. Blocks never overlap, and each holds "
    "just one clue.",
    "それぞれのヒントを、まっすぐな2マスか3マスのブロックで囲みます。ブロックは重ならず、ヒントを1つだけ含みます。",
    constrain=lambda m, puzzle: m.view(BLOCKS),
    check=block_faults,
    essential=True,
)
SLIDES = counting(
    "room-to-slide",
    "A number tells how many cells its block could slide lengthwise, both ways together, before it meets "
    "another block or the frame.",
    "数字は、そのブロックが長い向きに動けるマス数を、前後で合計したものです。ほかのブロックや外枠は越えられません。",
    require=slide_by,
    measure=room_to_slide,
    most=lambda puzzle, _: max(puzzle.grid.size),
    fault="A block cannot slide just as far as its number says.",
)
CONNECTED = one_group(FREE, "free", "空きマス").worded(
    "The cells outside the blocks form one connected group.",
    "ブロックのないマスは全体でひとつながりになります。",
)


def _covered_cells(puzzle: Puzzle, marks: Marks) -> Layer:
    blocks = _drawn_blocks(puzzle, Answer(wall=marks.get("wall", {})))
    return {cell: True for block in blocks.values() for cell in block}


GENRE = Genre(
    FORMAT,
    name="Tren",
    name_ja="パーキング",
    rules=[ONE_BLOCK, SLIDES, CONNECTED.when("n")],
    example="https://puzz.link/p?tren/5/5/k02i1h221j1i1",
    clues=[stock.number_clues(0, stock.longer_side, hideable)],
    answer=[stock.walls()],
    overlays=[Overlay(Place.CELL, looks.grey, _covered_cells, given=False)],
    recipe=Recipe(0.22),
)
