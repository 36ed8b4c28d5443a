"""Binairo."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from cspuz import fold_or
from cspuz.genre import MARKS, Answer, AnswerLayer, Genre, Model, Place, Rule, Solution, View, looks, stock
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.patterns import no_run
from urlcodecs import Format, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzlink import UrlFormat, circles

COLOURS = ("white", "black")
Faults = Iterator[Sequence[Cell]]

# Under the name of the shading, so that variant rules about shaded cells speak of the black circles.
BLACK = View(
    SHADED.name,
    lambda m, puzzle: m.values("circle").where("black"),
    lambda puzzle, answer: {cell for cell, colour in answer["circle"].items() if colour == "black"},
)


def no_triples(m: Model, puzzle: Puzzle) -> None:
    no_run(m.view(BLACK), 3)
    no_run(~m.view(BLACK), 3)


def triples(puzzle: Puzzle, answer: Answer) -> Faults:
    for line in puzzle.grid.lines:
        runs = [list(run) for _, run in groupby(line, answer["circle"].get)]
        yield from (run for run in runs if len(run) > 2)


def balance(m: Model, puzzle: Puzzle) -> None:
    for line in puzzle.grid.lines:
        m.at_least(len(line) // 2, m.view(BLACK).at(line))
        m.at_least(len(line) // 2, ~m.view(BLACK).at(line))


def unbalanced_lines(puzzle: Puzzle, answer: Answer) -> Faults:
    for line in puzzle.grid.lines:
        if abs(2 * len(answer.view(BLACK).intersection(line)) - len(line)) > 1:
            yield line


def lines_differ(m: Model, puzzle: Puzzle) -> None:
    """Few pairs of lines ever come out alike, so each is told apart only once that happens."""
    grid, black = puzzle.grid, m.view(BLACK)

    def tell_apart(candidate: Solution) -> None:
        for first, second in [*combinations(grid.rows, 2), *combinations(grid.columns, 2)]:
            if candidate[black.at(first)] == candidate[black.at(second)]:
                m.ensure(fold_or(black[a] != black[b] for a, b in zip(first, second)))

    m.add_lazy_rule(tell_apart)


def alike_lines(puzzle: Puzzle, answer: Answer) -> Faults:
    for lines in (puzzle.grid.rows, puzzle.grid.columns):
        patterns = [[answer["circle"][cell] for cell in line] for line in lines]
        yield from (line for line, colours in zip(lines, patterns) if patterns.count(colours) > 1)


GENRE = Genre(
    Format("binairo", url=UrlFormat("binairo", circles())),
    name="Binairo",
    name_ja="バイナリーパズル",
    rules=[
        MARKS.worded("Put a white or black circle in every cell.", "すべてのマスに白丸か黒丸を置きます。"),
        Rule(
            "no-triples",
            "Three circles side by side in a line never have one colour.",
            "同じ色を縦や横に3つ続けてはいけません。",
            constrain=no_triples,
            check=triples,
        ),
        Rule(
            "balanced-lines",
            "In each row and column, the counts of the two colours differ by at most one.",
            "どの行と列でも、白丸と黒丸の数の差は1以下です。",
            constrain=balance,
            check=unbalanced_lines,
        ),
        Rule(
            "lines-differ",
            "No two rows are alike, and no two columns.",
            "同じ並びの行どうし、列どうしがあってはいけません。",
            constrain=lines_differ,
            check=alike_lines,
        ),
    ],
    views=[BLACK],
    example="https://puzz.link/p?binairo/4/4/36i600",
    clues=[stock.circle_clues(*COLOURS)],
    answer=[
        AnswerLayer("circle", Place.CELL, looks.circle, COLOURS, "empty", lambda puzzle: puzzle["circle"])
    ],
)
