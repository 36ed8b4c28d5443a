"""Sniping Arrow."""

from collections.abc import Iterator
from itertools import takewhile

from cspuz.checking.groups import adjacent_pairs, groups
from cspuz.checking.lines import joined
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.vocabulary.lines.arrows import Arrows
from cspuz.vocabulary.patterns import not_adjacent
from urlcodecs import Puzzle
from urlcodecs.formats.sniping_arrow import FORMAT
from urlcodecs.geometry import DIRECTIONS, Direction
from urlcodecs.puzzle import Layer

BODY = "body"


def model(m: Model, puzzle: Puzzle) -> None:
    arrows = Arrows(m.bools("line"), puzzle["hole"])
    m.define("head", arrows.heads(BODY))
    arrows.unlike_lengths(tails=puzzle["number"])
    not_adjacent(arrows.is_head)
    arrows.aim_at_no_head()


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
        ClueLayer("symbol", Place.CELL, looks.head, DIRECTIONS, removable, alone=True),
    ],
    answer=[
        stock.links(stock.beside_clues(False, "hole")),
        AnswerLayer(
            "head",
            Place.CELL,
            looks.head,
            (BODY, *DIRECTIONS),
            BODY,
            given_heads,
            name_ja="矢",
            values_ja={BODY: "軸"},
        ),
    ],
    model=model,
    checker=checker,
)
