"""View. A `?` takes up its cell as a number does, but has no value: the answer leaves it empty."""

from collections.abc import Iterator
from itertools import accumulate, takewhile

from cspuz.clauses import FALSE, TRUE, Integer, Sum, Term
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.equal_values import numbers_apart
from cspuz.rules.objects import objects
from cspuz.rules.shading import one_group
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.view import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell

WRITTEN = objects("number", name="written", empty="empty")


@puzzle_fact
def unknowns(puzzle: Puzzle) -> set[Cell]:
    return {cell for cell, clue in puzzle["number"].items() if clue == UNKNOWN}


NUMBERED: View[BoolLayer, set[Cell]] = View(
    "numbered",
    lambda m, puzzle: BoolLayer(
        m, puzzle.grid, m.view(WRITTEN).literals | dict.fromkeys(unknowns(puzzle), TRUE)
    ),
    lambda puzzle, answer: answer.view(WRITTEN) | unknowns(puzzle),
)


def count_empty_cells(m: Model, puzzle: Puzzle) -> None:
    """The length of each run of empty cells is a number in unary, and a cell's four add up to its own."""
    formula, options, taken = m.formula, m.values("number").options, m.view(NUMBERED).literals
    for cell, own in options.items():
        if cell in unknowns(puzzle):
            continue
        runs = []
        for way in DIRECTIONS:
            ahead = [-taken[other] for other in puzzle.grid.ray(cell, way)]
            longer = list(accumulate(takewhile(FALSE.__ne__, ahead), lambda a, b: formula.all_of([a, b])))
            runs.append(Term(range(len(longer) + 1), longer))
        direct = {-1 if value == "empty" else value: literal for value, literal in own.items()}
        written = Integer(formula, sorted(direct), direct)
        Sum([*runs, *written.terms(-1)], 0, 0, (own.get("empty", FALSE),)).encode(formula)


def miscounted(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    taken = answer.view(NUMBERED)
    for cell in answer.view(WRITTEN):
        rays = [puzzle.grid.ray(cell, way) for way in DIRECTIONS]
        seen = [other for ray in rays for other in takewhile(lambda other: other not in taken, ray)]
        if answer["number"][cell] != len(seen):
            yield Violation("A number is not the count of empty cells that it sees.", [cell])


GENRE = Genre(
    FORMAT,
    name="View",
    name_ja="ヴィウ",
    rules=[
        Rule(
            "empty-cells-in-sight",
            "Write numbers in some cells. Each counts the empty cells that it sees along its row and column.",
            "いくつかのマスに数字を入れます。数字は、上下左右に、次の数字か外枠まで続く空きマスの合計です。",
            constrain=count_empty_cells,
            check=miscounted,
            # The range of numbers rests on it.
            essential=True,
        ),
        Rule(
            "some-number",
            "At least one number is written out. A ? blocks sight and joins numbers, but has no value.",
            "?以外の数字が1つ以上あります。?は値を持ちませんが、視線をさえぎり、数字をつなぎます。",
            constrain=lambda m, puzzle: m.any_of(m.view(WRITTEN)),
            check=lambda puzzle, answer: [] if answer.view(WRITTEN) else [[]],
        ),
        numbers_apart("empty"),
        one_group(NUMBERED, "numbered", "数字のマス"),
    ],
    example="https://puzz.link/p?view/5/5/g1i4g1o4i3g3g",
    clues=[
        stock.number_clues(
            0,
            lambda puzzle: stock.cross_size(puzzle) - 1,
            lambda clue: clue if clue == UNKNOWN else None,
            legal=domains.numbers(unknown=True),
        )
    ],
    answer=[
        AnswerLayer(
            "number",
            Place.CELL,
            looks.digit,
            lambda puzzle: ["empty", *range(stock.cross_size(puzzle))],
            "empty",
            lambda puzzle: {**puzzle["number"], **dict.fromkeys(unknowns(puzzle), "empty")},
        )
    ],
    recipe=Recipe(0.2, range(7)),
)
