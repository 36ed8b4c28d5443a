"""Rule of Three."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.groups import adjacent_pairs
from cspuz.genre import MARKS, Answer, Drafting, Genre, Model, Recipe, Rule, stock
from cspuz.vocabulary.patterns import not_adjacent
from cspuz.vocabulary.placements import Placements
from solvers.lines._bars import COVERED, bar_layer, drawn_bars
from solvers.lines._random_paths import clear_of
from urlcodecs import Puzzle
from urlcodecs.formats._bars import BARS
from urlcodecs.formats.ruleofthree import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


def bars_of_three(m: Model, puzzle: Puzzle) -> None:
    """A cell is covered just if one bar lies over it, and no bar starts where another ends."""
    grid = puzzle.grid
    for covered, lines in zip(m.view(COVERED), (grid.columns, grid.rows)):
        triples = [line[first : first + 3] for line in lines for first in range(len(line) - 2)]
        bars = Placements(m, grid, triples)
        bars.cover(covered)
        for (a, b, c), chosen in zip(triples, bars.chosen.literals):
            beyond = [(2 * end[0] - b[0], 2 * end[1] - b[1]) for end in (a, c)]
            m.formula.clauses += [(-chosen, -on) for on in covered.at(beyond).literals]


THREE_LONG = Rule(
    "bars-of-three",
    "Strokes in line join into bars, each of which is exactly three cells long.",
    "まっすぐつながった線は1本の棒になり、どの棒もちょうど3マスの長さです。",
    constrain=bars_of_three,
    check=lambda puzzle, answer: [
        bar.cells for bar in dict.fromkeys(drawn_bars(puzzle, answer).values()) if len(bar.cells) != 3
    ],
)
CROSSES_APART = Rule(
    "crosses-apart",
    "No two cells with a cross share a side.",
    "十字のマスどうしは辺で接しません。",
    constrain=lambda m, puzzle: not_adjacent(m.values("bar").where("cross")),
    check=lambda puzzle, answer: adjacent_pairs(
        puzzle.board, {cell for cell, bar in answer["bar"].items() if bar == "cross"}, "crossed"
    ),
)


def _holes_round_bars(puzzle: Puzzle, kept: Iterable[tuple[Cell, ...]], random: Random) -> Puzzle:
    """Adds bars while they cover something new. The cells that stay bare become black."""
    grid = puzzle.grid
    covered: dict[bool, set[Cell]] = {False: set(), True: set()}
    for cells in kept:
        covered[cells[0][0] == cells[1][0]].update(cells)
    triples = [line[first : first + 3] for line in grid.lines for first in range(len(line) - 2)]
    for least_new in (3, 2, 1):
        for cells in random.sample(triples, len(triples)):
            way = RIGHT if (level := cells[0][0] == cells[1][0]) else DOWN
            crosses = covered[not level].intersection(cells)
            near = {other for cell in crosses for other in grid.neighbors[cell]}
            if (
                len(crosses) <= 3 - least_new
                and covered[level].isdisjoint([way.step(cells[0], -1), *cells, way.step(cells[-1])])
                and near.isdisjoint(crosses | (covered[False] & covered[True]))
            ):
                covered[level].update(cells)
    return replace(
        puzzle, clues={"hole": dict.fromkeys(sorted({*grid.cells}.difference(*covered.values())), True)}
    )


def with_other_bars(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle:
    bars = dict.fromkeys(bar.cells for bar in drawn_bars(puzzle, Answer(answer)).values() if bar.cells[1:])
    return _holes_round_bars(puzzle, clear_of(spot, bars, random), random)


GENRE = Genre(
    FORMAT,
    name="Rule of Three",
    name_ja="Rule of Three",
    rules=[
        MARKS.worded(
            "Draw an upright stroke, a level one or both through every white cell, from side to side.",
            "すべての白マスに、端から端まで縦線か横線、またはその両方を引きます。",
        ),
        THREE_LONG,
        CROSSES_APART,
    ],
    example="https://pzprxs.vercel.app/p?ruleofthree/5/5/0g400",
    clues=[stock.HOLES],
    answer=[bar_layer(BARS[1:], "hole")],
    recipe=Recipe(
        0.1,
        drafting=Drafting(
            lambda blank, _, random: _holes_round_bars(blank, (), random), with_other_bars, whole=True
        ),
    ),
)
