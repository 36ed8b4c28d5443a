"""Binairo."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby

from cspuz import fold_or
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Solution, stock
from cspuz.rules.shading import SHADED
from cspuz.rules.two_colours import BLACK_CIRCLES, CIRCLES, FILL_WITH_CIRCLES
from cspuz.vocabulary.patterns import no_run
from urlcodecs import Puzzle
from urlcodecs.formats.binairo import FORMAT
from urlcodecs.geometry import Cell

Faults = Iterator[Sequence[Cell]]

_LONGEST_COUNTED = 13


def no_triples(m: Model, puzzle: Puzzle) -> None:
    no_run(m.view(SHADED), 3)
    no_run(~m.view(SHADED), 3)


def triples(puzzle: Puzzle, answer: Answer) -> Faults:
    for line in puzzle.grid.lines:
        runs = [list(run) for _, run in groupby(line, answer["circle"].get)]
        yield from (run for run in runs if len(run) > 2)


def balance(m: Model, puzzle: Puzzle) -> None:
    for line in puzzle.grid.lines:
        m.at_least(len(line) // 2, m.view(SHADED).at(line))
        m.at_least(len(line) // 2, ~m.view(SHADED).at(line))


def unbalanced_lines(puzzle: Puzzle, answer: Answer) -> Faults:
    for line in puzzle.grid.lines:
        if abs(2 * len(answer.view(SHADED).intersection(line)) - len(line)) > 1:
            yield line


def lines_differ(m: Model, puzzle: Puzzle) -> None:
    """Few pairs of lines ever come out alike, so each is told apart only once that happens."""
    grid, black = puzzle.grid, m.view(SHADED)
    # There may be fewer patterns than lines, which clause learning would take very long to see.
    for length, count in (grid.size, grid.size[::-1]):
        if length < min(count, _LONGEST_COUNTED) and pattern_count(m, length) < count:
            m.ensure(False)

    def tell_apart(candidate: Solution) -> None:
        for lines in (grid.rows, grid.columns):
            patterns = [candidate[black.at(line)] for line in lines]
            for (first, one), (second, other) in combinations(zip(lines, patterns), 2):
                if one == other:
                    m.ensure(fold_or(black[a] != black[b] for a, b in zip(first, second)))

    m.add_lazy_rule(tell_apart)


def pattern_count(m: Model, length: int) -> int:
    """How many lines of this length the other rules allow."""
    lines = [f"{bits:0{length}b}" for bits in range(1 << length)]
    if m.holds(NO_TRIPLES):
        lines = [line for line in lines if "000" not in line and "111" not in line]
    if m.holds(BALANCED):
        lines = [line for line in lines if abs(2 * line.count("1") - length) < 2]
    return len(lines)


def alike_lines(puzzle: Puzzle, answer: Answer) -> Faults:
    for lines in (puzzle.grid.rows, puzzle.grid.columns):
        patterns = [[answer["circle"][cell] for cell in line] for line in lines]
        yield from (line for line, colours in zip(lines, patterns) if patterns.count(colours) > 1)


NO_TRIPLES = Rule(
    "no-triples",
    "Three circles side by side in a line never have one colour.",
    "同じ色を縦や横に3つ続けてはいけません。",
    constrain=no_triples,
    check=triples,
)
BALANCED = Rule(
    "balanced-lines",
    "Each row and column has equally many of each colour, or one more of either if its length is odd.",
    "どの行と列でも、白丸と黒丸は同じ数です。長さが奇数なら、どちらかが1つ多くなります。",
    constrain=balance,
    check=unbalanced_lines,
)

GENRE = Genre(
    FORMAT,
    name="Binairo",
    name_ja="バイナリーパズル",
    rules=[
        FILL_WITH_CIRCLES,
        NO_TRIPLES,
        BALANCED,
        Rule(
            "lines-differ",
            "No two rows are alike, and no two columns.",
            "同じ並びの行どうし、列どうしがあってはいけません。",
            constrain=lines_differ,
            check=alike_lines,
        ).unless("r"),
    ],
    flags={"r": "Rows may be alike, and so may columns."},
    flags_ja={"r": "同じ並びの行どうし、列どうしがあってもかまいません。"},
    views=[BLACK_CIRCLES],
    example="binairo/4/4/36i600",
    clues=[replace(stock.circle_clues("white", "black"), typed_as={"0": "white", "1": "black"})],
    answer=[CIRCLES],
    recipe=Recipe(0.3),
)
