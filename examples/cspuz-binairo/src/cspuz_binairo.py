"""Binairo."""

from collections.abc import Iterator
from itertools import combinations, groupby

from cspuz import fold_or
from cspuz.genre import Answer, AnswerLayer, Genre, Model, Place, Solution, Violation, looks, stock
from cspuz.vocabulary.patterns import never_all
from urlcodecs import Format, Puzzle
from urlcodecs.puzzlink import UrlFormat, circles

COLOURS = ("white", "black")


def model(m: Model, puzzle: Puzzle) -> None:
    grid, black = puzzle.grid, m.values("circle").where("black")
    triples = [line[start : start + 3] for line in grid.lines for start in range(len(line) - 2)]
    never_all(black, triples)
    never_all(~black, triples)
    for line in grid.lines:
        m.at_least(len(line) // 2, black.at(line))
        m.at_least(len(line) // 2, ~black.at(line))

    # Few pairs of lines ever come out alike, so each is told apart only once that happens.
    def lines_differ(candidate: Solution) -> None:
        for first, second in [*combinations(grid.rows, 2), *combinations(grid.columns, 2)]:
            if candidate[black.at(first)] == candidate[black.at(second)]:
                m.ensure(fold_or(black[a] != black[b] for a, b in zip(first, second)))

    m.add_lazy_rule(lines_differ)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for lines in (puzzle.grid.rows, puzzle.grid.columns):
        patterns = [[answer["circle"][cell] for cell in line] for line in lines]
        for line, colours in zip(lines, patterns):
            if any(len(list(run)) > 2 for _, run in groupby(colours)):
                yield Violation("Three circles in a row have one colour.", line)
            if abs(colours.count("black") - colours.count("white")) > 1:
                yield Violation("A line has too many circles of one colour.", line)
            if patterns.count(colours) > 1:
                yield Violation("Two lines are alike.", line)


GENRE = Genre(
    Format("binairo", url=UrlFormat("binairo", circles())),
    name="Binairo",
    name_ja="バイナリーパズル",
    rules=(
        "Put a white or black circle in every cell, never three of a colour side by side in a line.",
        "In each row and column, the counts of the two colours differ by at most one.",
        "No two rows are alike, and no two columns.",
    ),
    rules_ja=(
        "すべてのマスに白丸か黒丸を置きます。同じ色を縦や横に3つ続けてはいけません。",
        "どの行と列でも、白丸と黒丸の数の差は1以下です。",
        "同じ並びの行どうし、列どうしがあってはいけません。",
    ),
    example="https://puzz.link/p?binairo/4/4/36i600",
    clues=[stock.circle_clues(*COLOURS)],
    answer=[
        AnswerLayer("circle", Place.CELL, looks.circle, COLOURS, "empty", lambda puzzle: puzzle["circle"])
    ],
    model=model,
    checker=checker,
)
