"""Sniping Arrow."""

from collections.abc import Iterator
from itertools import takewhile

from cspuz.checking.groups import adjacent_pairs, groups
from cspuz.checking.lines import joined
from cspuz.expr import BoolExpr
from cspuz.genre import looks, stock
from cspuz.genre.definition import Answer, Genre, Violation
from cspuz.genre.layers import AnswerLayer, ClueLayer, Place, removable
from cspuz.genre.model import Model
from cspuz.vocabulary.patterns import not_adjacent
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.sightlines import stretches
from urlcodecs import Puzzle
from urlcodecs.formats.sniping_arrow import FORMAT
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Direction
from urlcodecs.puzzle import Layer

BODY = "body"


def lanes(puzzle: Puzzle) -> Iterator[tuple[list[Cell], Direction]]:
    """Every unbroken stretch of white cells, once in each of its two directions."""
    for lines, forth, back in ((puzzle.grid.rows, RIGHT, LEFT), (puzzle.grid.columns, DOWN, UP)):
        for run in stretches(lines, puzzle["hole"]):
            yield run, forth
            yield run[::-1], back


def arrows(puzzle: Puzzle) -> Iterator[tuple[list[Cell], Direction]]:
    """Every arrow that the clues allow, from its tail to its head."""
    lengths, heads = puzzle["number"], puzzle["symbol"]
    beside_heads = {other for cell in heads for other in puzzle.board.neighbors[cell]}
    for lane, direction in lanes(puzzle):
        for end in range(len(lane) - 1, 0, -1):
            head = lane[end]
            if heads.get(head, direction) == direction and head not in lengths and head not in beside_heads:
                for start in range(end - 1, -1, -1):
                    tail, length = lane[start], end - start + 1
                    if tail not in heads and lengths.get(tail, length) == length:
                        yield lane[start : end + 1], direction
                    if tail in heads or tail in lengths:
                        break
            if head in heads:
                break


def model(m: Model, puzzle: Puzzle) -> None:
    grid, candidates = puzzle.grid, list(arrows(puzzle))
    pieces = Placements(m, grid, [cells for cells, _ in candidates])
    pieces.tile(cell for cell in grid.cells if cell not in puzzle["hole"])
    line = m.bools("line")
    pieces.outline(~line)
    pieces.separate_sizes(~line)

    ending: dict[Cell, dict[str, list[BoolExpr]]] = {cell: {} for cell in grid.cells}
    for (cells, direction), chosen in zip(candidates, pieces.chosen):
        ending[cells[-1]].setdefault(direction, []).append(chosen)
    head = m.values("head", {cell: [BODY, *ending[cell]] for cell in grid.cells})
    for cell, by_direction in ending.items():
        for way, options in by_direction.items():
            m.exactly(1, options, ~head.has(cell, way))
    is_head = ~head.where(BODY)
    not_adjacent(is_head)
    for lane, direction in lanes(puzzle):
        for place, cell in enumerate(lane[:-2]):
            if direction in ending[cell]:
                m.none_of(is_head.at(lane[place + 2 :]), when=head.has(cell, direction))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, holes, line = puzzle.grid, puzzle["hole"], joined(answer.marked("line"))
    heads = {cell: Direction(way) for cell, way in answer["head"].items() if way != BODY}
    if bare := [cell for cell in grid.cells if cell not in line and cell not in holes]:
        yield Violation("A white cell is in no arrow.", bare)
    arrow_at, tails = {}, {}
    for cells in groups(line, line):
        arrow_at.update(dict.fromkeys(cells, cells))
        tips = [cell for cell in cells if cell in heads]
        shaft = grid.ray(tips[0], heads[tips[0]].opposite)[: len(cells) - 1] if tips else ()
        if len(tips) == 1 and {*tips, *shaft} == set(cells):
            tails[shaft[-1]] = len(cells)
        else:
            yield Violation("A line is not a straight arrow with one head, at its end.", cells)
    for a, b in grid.edges:
        first, second = arrow_at.get(a), arrow_at.get(b)
        if first is not second and first and second and len(first) == len(second):
            yield Violation("Two arrows of the same length share a side.", [a, b])
    yield from adjacent_pairs(grid, heads.keys(), "head")
    for cell, direction in heads.items():
        view = takewhile(lambda other: other not in holes, grid.ray(cell, direction))
        if seen := [other for other in view if other in heads]:
            yield Violation("An arrow points at a head.", [cell, *seen])
    for cell, length in puzzle["number"].items():
        if tails.get(cell) != length:
            yield Violation("A number is not on the tail of an arrow of that length.", [cell])


def given_heads(puzzle: Puzzle) -> Layer:
    return {**dict.fromkeys([*puzzle["hole"], *puzzle["number"]], BODY), **puzzle["symbol"]}


GENRE = Genre(
    FORMAT,
    name="Sniping Arrow",
    name_ja="スナイピングアロー",
    rules=(
        "Fill the white cells with straight arrows, each at least two cells long, that do not overlap.",
        "Arrows of equal length never share a side, and neither do two heads.",
        "No head lies ahead of an arrow, as far as the next black cell.",
        "A number is the tail of an arrow with that many cells. A given head keeps its direction.",
    ),
    rules_ja=(
        "2マス以上のまっすぐな矢印で、白マスを重なりなく埋めます。",
        "同じ長さの矢印どうし、また矢じりどうしは、辺で接しません。",
        "矢印の指す先には、黒マスにぶつかるまで矢じりがあってはいけません。",
        "数字は矢印の根元で、その矢印のマス数を表します。最初からある矢じりは、その向きのまま使います。",
    ),
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=z7(2)1z9(2)1u1z1&G=sniping-arrow",
    clues=[
        stock.HOLES,
        stock.number_clues(2, stock.longer_side, removable, unknown=False),
        ClueLayer(
            "symbol", Place.CELL, looks.head, DIRECTIONS, removable, turn=lambda way, turned: turned(way)
        ),
    ],
    answer=[
        stock.links(stock.beside_clues(False, "hole")),
        AnswerLayer("head", Place.CELL, looks.head, (BODY, *DIRECTIONS), BODY, given_heads),
    ],
    model=model,
    checker=checker,
)
