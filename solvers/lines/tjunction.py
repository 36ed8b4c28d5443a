"""T-Junction."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, product

from cspuz.drawing.figures import Figure
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Genre,
    Glyph,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tjunction import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction, Edge, Grid, edge_between
from urlcodecs.puzzle import Layer, Marks


@puzzle_fact
def white_cells(puzzle: Puzzle) -> dict[Cell, None]:
    return dict.fromkeys(cell for cell in puzzle.board.cells if cell not in puzzle["number"])


def _gaps(puzzle: Puzzle, answer: Answer) -> dict[Cell, Direction]:
    gaps = {
        cell: [way for way in DIRECTIONS if not answer["line"][way.edge(cell)]]
        for cell in white_cells(puzzle)
    }
    return {cell: ways[0] for cell, ways in gaps.items() if len(ways) == 1}


GAPS: View[None, dict[Cell, Direction]] = View("gaps", read=_gaps)
"""For each cell that holds a T, the side on which that has no line."""


def three_arms(m: Model, puzzle: Puzzle) -> None:
    for cell in white_cells(puzzle):
        m.exactly(3, m.bools("line").at(Grid.sides_of(cell)))


def turn_neighbours(m: Model, puzzle: Puzzle) -> None:
    line, white = m.bools("line"), white_cells(puzzle)
    for (a, b), way in product(puzzle.board.edges, DIRECTIONS):
        if a in white and b in white:
            m.any_of(line.at([way.edge(a), way.edge(b)]))


def equal_neighbours(puzzle: Puzzle, answer: Answer) -> list[Edge]:
    gap = answer.view(GAPS)
    return [(a, b) for a, b in puzzle.board.edges if a in gap and gap[a] == gap.get(b)]


def turn_round_black_cells(m: Model, puzzle: Puzzle) -> None:
    line = m.bools("line").literals
    for cell in puzzle["number"]:
        beside = [other for other in puzzle.board.neighbors[cell] if other in white_cells(puzzle)]
        for (a, b), way in product(combinations(beside, 2), DIRECTIONS):
            links = line[edge_between(a, cell)], line[edge_between(b, cell)]
            m.formula.clauses.append((-links[0], -links[1], line[way.edge(a)], line[way.edge(b)]))


def equal_at_black_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    gap = answer.view(GAPS)
    for cell in puzzle["number"]:
        ends = [at for at in puzzle.board.neighbors[cell] if at in gap and gap[at].step(at) != cell]
        if len({gap[at] for at in ends}) < len(ends):
            yield Violation("Two Ts that lie the same way end at one black cell.", [cell, *ends])


def separate_parts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if len(parts := puzzle.board.rooms(answer.unmarked("line"), puzzle["number"])) > 1:
        yield Violation("The Ts are not connected.", min(parts, key=len))


JUNCTIONS = Rule(
    "t-in-every-cell",
    "Draw a T in every white cell: lines from its centre to three of its sides. Each meets a line of the "
    "next cell, a black cell or the frame.",
    "すべての白マスに、中心から3つの辺へ伸びるT字の線を引きます。線の先は、隣のマスの線か、黒マスか、外枠につながります。",
    constrain=three_arms,
    check=lambda puzzle, answer: [[cell] for cell in white_cells(puzzle) if cell not in answer.view(GAPS)],
    essential=True,
)
NEIGHBOURS = Rule(
    "neighbours-differ",
    "Ts in cells that share a side never lie the same way.",
    "辺で隣り合うマスのT字は、同じ向きになりません。",
    constrain=turn_neighbours,
    check=equal_neighbours,
)
AT_BLACK_CELLS = Rule(
    "differ-at-black-cells",
    "Ts whose lines end at one black cell never lie the same way.",
    "同じ黒マスに線がつながるT字どうしは、同じ向きになりません。",
    constrain=turn_round_black_cells,
    check=equal_at_black_cells,
)
COUNTS = counting(
    "lines-ending",
    "A number counts the lines that end at its black cell.",
    "数字は、その黒マスにつながる線の本数です。",
    require=lambda m, puzzle, cell, count, when: m.exactly(
        count, m.bools("line").at(Grid.sides_of(cell)), when=when
    ),
    measure=lambda puzzle, answer, cell: sum(answer["line"][side] for side in Grid.sides_of(cell)),
    most=4,
    fault="A number is not the count of lines that end at it.",
)
CONNECTED = Rule(
    "one-network",
    "All Ts hang together by their lines, without the help of black cells or the frame.",
    "すべてのT字は、黒マスや外枠を通らずに、線でひとつながりになります。",
    constrain=lambda m, puzzle: (
        Network(m, list(white_cells(puzzle))).link_across(m.bools("line")).connected()
    ),
    check=separate_parts,
)


def sides_without_white(puzzle: Puzzle) -> Layer:
    sides = [side for cell in puzzle["number"] for side in Grid.sides_of(cell)]
    return {side: False for side in sides if white_cells(puzzle).keys().isdisjoint(side)}


LINE_END = Figure("line-end", ("▓", "X"), None, ends_lines=True)


def plain_blocks_reached(puzzle: Puzzle, marks: Marks) -> dict[Cell, bool]:
    """Two lines that end at such a cell would look like one that runs through it."""
    reached = {cell for edge, drawn in marks.get("line", {}).items() if drawn for cell in edge}
    return {cell: True for cell, number in puzzle["number"].items() if number == UNKNOWN and cell in reached}


GENRE = Genre(
    FORMAT,
    name="T-Junction",
    name_ja="T-Junction",
    rules=[JUNCTIONS, NEIGHBOURS, AT_BLACK_CELLS, COUNTS, CONNECTED],
    example="https://pzprxs.vercel.app/p?tjunction/5/5/gbj161.ak2.c",
    clues=[stock.number_clues(0, 4, hideable, look=looks.block)],
    answer=[AnswerLayer("line", Place.SIDE, looks.link, given=sides_without_white)],
    overlays=[Overlay(Place.CELL, lambda _: Glyph(shape=LINE_END), plain_blocks_reached, given=False)],
    recipe=Recipe(0.16),
)
