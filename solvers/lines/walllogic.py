"""Wall Logic."""

from collections.abc import Iterator
from itertools import product, takewhile

from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.walllogic import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def grow_from_numbers(m: Model, puzzle: Puzzle) -> None:
    arrow = m.values("arrow").literal_for
    m.formula.clauses += [
        (-arrow(cell, way), arrow(behind, way))
        for cell, way in product(puzzle.grid.cells, DIRECTIONS)
        if (behind := way.step(cell, -1)) not in puzzle["number"]
    ]


def rootless(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, way in answer["arrow"].items():
        if (
            way != "empty"
            and (behind := way.opposite.step(cell)) not in puzzle["number"]
            and answer["arrow"].get(behind) != way
        ):
            yield Violation("A line does not start at a number.", [cell])


def total_length(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    arrow, covered = m.values("arrow").literal_for, list[int]()
    for way in DIRECTIONS:
        covered += takewhile(
            FALSE.__ne__, [arrow(other, way) for other in puzzle.grid.ray(cell, way)[: count + 1]]
        )
    m.formula.exactly(covered, count, m.unless(when))


def covered_by(puzzle: Puzzle, answer: Answer, clue: Cell) -> list[Cell]:
    covered = []
    for way in DIRECTIONS:
        cell = clue
        while answer["arrow"].get(cell := way.step(cell)) == way:
            covered.append(cell)
    return covered


def some_line(m: Model, puzzle: Puzzle) -> None:
    m.any_of(~m.values("arrow").where("empty"))


def fill_if_all_are_needed(m: Model, puzzle: Puzzle) -> None:
    """The numbers usually add up to the empty cells, which a search cannot count."""
    spare = stock.area(puzzle) - len(puzzle["number"]) - len(puzzle["hole"])
    spare -= sum(length for length in puzzle["number"].values() if length != UNKNOWN)
    taken = stock.on_clues(True, "number", "hole")(puzzle)
    m.at_most(
        spare, m.values("arrow").where("empty").at(cell for cell in puzzle.grid.cells if cell not in taken)
    )


ROOTED = Rule(
    "lines-from-numbers",
    "Draw straight lines out of the numbers, along rows and columns. Each cell of a line has an arrow that "
    "points away from its number.",
    "数字から縦か横にまっすぐ線をのばします。線の通るマスには、数字から遠ざかる向きの矢印を入れます。",
    constrain=grow_from_numbers,
    check=rootless,
)
LENGTHS = counting(
    "total-length",
    "A number counts the cells that its lines cover, not its own.",
    "数字は、そこからのびる線が通るマスの数の合計です。数字のマスは数えません。",
    require=total_length,
    measure=lambda puzzle, answer, cell: len(covered_by(puzzle, answer, cell)),
    most=lambda puzzle, cell: stock.cross_size(puzzle) - 1,
    fault="A number is not the total length of its lines.",
    cells=lambda puzzle, answer, cell: [cell, *covered_by(puzzle, answer, cell)],
    assumes=[ROOTED],
)

GENRE = Genre(
    FORMAT,
    name="Wall Logic",
    name_ja="ウォールロジック",
    rules=[
        ROOTED,
        MARKS.worded(
            "Lines share no cell, and enter no clue and no black cell. Cells may stay empty.",
            "線どうしは同じマスを通れず、ヒントのマスや黒マスにも入れません。線の通らないマスがあってもかまいません。",
        ),
        LENGTHS,
        Rule(
            "some-line",
            "There is at least one line.",
            "線は1本以上あります。",
            constrain=some_line,
            check=lambda puzzle, answer: (
                [Violation("There is no line.")] if set(answer["arrow"].values()) == {"empty"} else []
            ),
        ),
    ],
    shortcuts=[Shortcut(fill_if_all_are_needed, assumes=[ROOTED, LENGTHS])],
    example="https://puzz.link/p?walllogic/5/5/j73g1o1k7g",
    clues=[stock.number_clues(1, lambda puzzle: stock.cross_size(puzzle) - 1, hideable), stock.HOLES],
    answer=[
        AnswerLayer(
            "arrow",
            Place.CELL,
            looks.symbol,
            (*DIRECTIONS, "empty"),
            "empty",
            stock.on_clues("empty", "number", "hole"),
        )
    ],
    recipe=Recipe(0.2, range(1, 13), marked=1),
    departures=[
        Departure(
            "puzz.link passes no answer to a puzzle with a 0, though its editor offers one.",
            we_accept=["nmConnNoWall"],
            where=lambda puzzle, _: 0 in puzzle["number"].values(),
        )
    ],
)
