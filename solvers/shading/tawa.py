"""Tawamurenga."""

from collections.abc import Iterator

from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Violation, removable, stock
from cspuz.rules.counting import counting_among
from cspuz.rules.shading import SHADED, SOME_SHADED
from cspuz.vocabulary.patterns import never_all
from urlcodecs import Puzzle
from urlcodecs.formats.tawa import FORMAT

SHADED_NEIGHBOURS = counting_among(
    "shaded-neighbours",
    "A number counts the shaded cells among the six, or fewer, that touch it.",
    "数字は、そのマスに接する最大6マスのうちの黒マスの数です。",
    marked=SHADED,
    among=lambda puzzle: puzzle.board.neighbors,
    fault="A number is not the count of the shaded cells that touch it.",
)


def rest_on_shaded(m: Model, puzzle: Puzzle) -> None:
    shaded = m.view(SHADED)
    for row in puzzle.board.rows[:-1]:
        for y, u in row:
            m.any_of(shaded[y + 1, u - 1], shaded[y + 1, u + 1], when=shaded[y, u])


def floating_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    board, shaded = puzzle.board, answer.view(SHADED)
    for cell in sorted(shaded.difference(board.rows[-1])):
        if not any(other in shaded and other[0] > cell[0] for other in board.neighbors[cell]):
            yield Violation("A shaded cell rests on no shaded cell.", [cell])


SUPPORTED = Rule(
    "shaded-supported",
    "Above the bottom row, each shaded cell rests on at least one shaded cell.",
    "最下段以外の黒マスは、すぐ下で接するマスの少なくとも1つが黒マスです。",
    constrain=rest_on_shaded,
    check=floating_cells,
)


def no_three(m: Model, puzzle: Puzzle) -> None:
    never_all(m.view(SHADED), [three for row in puzzle.board.rows for three in zip(row, row[1:], row[2:])])


def runs_of_three(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for y, u in sorted(shaded):
        if shaded.issuperset(run := [(y, u), (y, u + 2), (y, u + 4)]):
            yield Violation("Three shaded cells stand side by side.", run)


NO_THREE = Rule(
    "no-three-across",
    "No three shaded cells stand side by side in a row.",
    "黒マスが横に3つ以上続いてはいけません。",
    constrain=no_three,
    check=runs_of_three,
)

GENRE = Genre(
    FORMAT,
    name="Tawamurenga",
    name_ja="たわむれんが",
    rules=[
        MARKS.worded(
            "Shade some cells of the brick wall, but no clue.",
            "れんがの壁の、ヒントのないマスをいくつか塗ります。",
        ),
        SHADED_NEIGHBOURS,
        SUPPORTED,
        NO_THREE,
        SOME_SHADED,
    ],
    example="https://puzz.link/p?tawa/5/5/0/2b31h33f2a",
    clues=[stock.number_clues(0, 6, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.2, (1, 2, 2, 3, 3, 4, 4, 5)),
)
