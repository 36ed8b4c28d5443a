"""Sniping Arrow."""

from collections.abc import Iterator
from itertools import takewhile

from cspuz.checking.groups import adjacent_pairs, groups
from cspuz.checking.lines import joined_cells
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Rule,
    Shortcut,
    Trait,
    View,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.patterns import not_adjacent
from solvers.lines._listed_arrows import choose_arrows
from solvers.lines._straight_arrows import Arrows
from urlcodecs import Puzzle
from urlcodecs.formats.sniping_arrow import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction
from urlcodecs.puzzle import Layer

BODY = "body"


def build_arrows(m: Model, puzzle: Puzzle) -> Arrows:
    arrows = Arrows(m.bools("line"), puzzle["hole"])
    m.define("head", arrows.heads(BODY))
    return arrows


class DrawnArrows:
    def __init__(self, puzzle: Puzzle, answer: Answer) -> None:
        self.line = joined_cells(answer["line"])
        self.heads = {cell: Direction(way) for cell, way in answer["head"].items() if way != BODY}
        self.at: dict[Cell, list[Cell]] = {}
        """The arrow that each cell is in, from its head to its tail."""
        self.misshapen: list[list[Cell]] = []
        for cells in groups(self.line, self.line):
            tips = [cell for cell in cells if cell in self.heads]
            shaft = puzzle.grid.ray(tips[0], self.heads[tips[0]].opposite)[: len(cells) - 1] if tips else ()
            if len(tips) == 1 and {*tips, *shaft} == set(cells):
                self.at.update(dict.fromkeys(cells, [*tips, *shaft]))  # noqa: RUF024
            else:
                self.misshapen.append(cells)


ARROWS = View("arrows", build_arrows, DrawnArrows)


def arrow_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    arrows = answer.view(ARROWS)
    if bare := set(puzzle.board.cells).difference(arrows.line, puzzle["hole"]):
        yield Violation("A white cell is in no arrow.", sorted(bare))
    for cells in arrows.misshapen:
        yield Violation("A line is not a straight arrow with one head, at its end.", cells)


def equal_neighbors(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    arrow_at = answer.view(ARROWS).at.get
    for a, b in puzzle.board.edges:
        first, second = arrow_at(a), arrow_at(b)
        if first is not second and first and second and len(first) == len(second):
            yield Violation("Two arrows of the same length share a side.", [a, b])


def heads_in_sight(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    holes, heads = puzzle["hole"], answer.view(ARROWS).heads
    for cell, direction in heads.items():
        sight = takewhile(lambda other: other not in holes, puzzle.grid.ray(cell, direction))
        if seen := [other for other in sight if other in heads]:
            yield Violation("An arrow points at a head.", [cell, *seen])


def start_at_numbers(m: Model, puzzle: Puzzle) -> None:
    """A number is given as no head, so the end of an arrow there is its tail."""
    for cell in puzzle["number"]:
        m.at_most(1, m.bools("line").at(puzzle.board.edges_of[cell]))


def numbers_off_tails(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    arrow_at = answer.view(ARROWS).at
    for cell in puzzle["number"]:
        if cell in arrow_at and arrow_at[cell][-1] != cell:
            yield Violation("A number is not on the tail of an arrow of that length.", [cell])


def given_heads(puzzle: Puzzle) -> Layer:
    return {**dict.fromkeys([*puzzle["hole"], *puzzle["number"]], BODY), **puzzle["symbol"]}


FILLED = Rule(
    "arrows",
    "Fill the white cells with straight arrows, each at least two cells long, that do not overlap.",
    "2マス以上のまっすぐな矢印で、白マスを重なりなく埋めます。",
    constrain=lambda m, puzzle: m.view(ARROWS),
    check=arrow_faults,
    essential=True,
)
HEADS_APART = Rule(
    "heads-apart",
    "No two heads share a side.",
    "矢じりどうしは辺で接しません。",
    constrain=lambda m, puzzle: not_adjacent(m.view(ARROWS).is_head),
    check=lambda puzzle, answer: adjacent_pairs(puzzle.board, answer.view(ARROWS).heads.keys(), "head"),
)
NO_HEAD_AHEAD = Rule(
    "no-head-ahead",
    "No head lies ahead of an arrow, as far as the next black cell.",
    "矢印の指す先には、黒マスにぶつかるまで矢じりがあってはいけません。",
    constrain=lambda m, puzzle: m.view(ARROWS).aim_at_no_head(),
    check=heads_in_sight,
)
UNLIKE_LENGTHS = Rule(
    "neighbours-differ",
    "Arrows of equal length never share a side.",
    "同じ長さの矢印どうしは、辺で接しません。",
    constrain=lambda m, puzzle: m.view(ARROWS).unlike_lengths({}),
    check=equal_neighbors,
)
TAILS = Rule(
    "numbers-on-tails",
    "A number is the tail of an arrow.",
    "数字のマスは矢印の根元になります。",
    constrain=start_at_numbers,
    check=numbers_off_tails,
)
LENGTHS = counting(
    "arrow-lengths",
    "A number tells how many cells its arrow has.",
    "数字は、その矢印のマス数です。",
    require=lambda m, puzzle, cell, length, when: m.view(ARROWS).has_length(cell, length, when),
    measure=lambda puzzle, answer, cell: len(answer.view(ARROWS).at.get(cell, ())) or None,
    most=lambda puzzle, cell: stock.longer_side(puzzle),
    fault="A number is not on the tail of an arrow of that length.",
    traits=Trait.PLACED,
)


def compare_lengths(m: Model, puzzle: Puzzle) -> None:
    m.view(ARROWS).unlike_lengths(tails=puzzle["number"])


def sift_arrows(m: Model, puzzle: Puzzle) -> None:
    """The rules are so tight that striking out places that clash settles most puzzles."""
    if not choose_arrows(m, puzzle, BODY):
        compare_lengths(m, puzzle)
        not_adjacent(m.view(ARROWS).is_head)
        m.view(ARROWS).aim_at_no_head()


GENRE = Genre(
    FORMAT,
    name="Sniping Arrow",
    name_ja="スナイピングアロー",
    rules=[
        FILLED,
        UNLIKE_LENGTHS,
        HEADS_APART,
        NO_HEAD_AHEAD,
        TAILS,
        LENGTHS,
        MARKS.worded("A given head keeps its direction.", "最初からある矢じりは、その向きのまま使います。"),
    ],
    shortcuts=[
        Shortcut(
            sift_arrows,
            replaces=[FILLED, UNLIKE_LENGTHS, HEADS_APART, NO_HEAD_AHEAD, TAILS, LENGTHS],
            decides=True,
        ),
        Shortcut(compare_lengths, replaces=[UNLIKE_LENGTHS, TAILS, LENGTHS]),
    ],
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
)
