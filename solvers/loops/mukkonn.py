"""Mukkonn Enn."""

from cspuz.checking.lines import arm_length
from cspuz.expr import BoolExprLike
from cspuz.genre import Genre, Model, Recipe, stock
from cspuz.genre.layouts import scattered
from cspuz.rules.counting import counting
from cspuz.rules.loops import CROSSABLE, LOOP, LOOP_OR_NOTHING, VISIT_WHITE_CELLS, loop_avoids
from solvers.loops._arms import arm, just_as_long, require
from solvers.loops._drafts import with_even_area
from solvers.regions._compasses import Quarter, compass_clues
from urlcodecs import Puzzle
from urlcodecs.formats.mukkonn import FORMAT


def run_for(m: Model, puzzle: Puzzle, quarter: Quarter, length: int, when: BoolExprLike) -> None:
    require(m, just_as_long(arm(m, *quarter), length), m.unless(when))


GENRE = Genre(
    FORMAT,
    name="Mukkonn Enn",
    name_ja="Mukkonn Enn",
    rules=[
        LOOP_OR_NOTHING,
        VISIT_WHITE_CELLS,
        loop_avoids("hole", "black cell", "黒マス"),
        counting(
            "exit-lengths",
            "If the loop leaves a cell on a side that has a number, it goes just that many cells straight "
            "on, and then turns. It need not use that side.",
            "数字のある向きに線が出るなら、ちょうどその数のマスだけまっすぐ進んでから曲がります。"
            "その向きに線を出さなくてもかまいません。",
            require=run_for,
            measure=lambda puzzle, answer, quarter: arm_length(answer.view(LOOP), *quarter) or None,
            most=lambda puzzle, quarter: len(puzzle.grid.ray(*quarter)),
            fault="A number is not the length of the line that leaves on its side.",
            cells=lambda puzzle, answer, quarter: [quarter[0]],
        ),
    ],
    views=[CROSSABLE],
    example="https://puzz.link/p?mukkonn/5/5/j.42.m...2i_n",
    clues=[*compass_clues(lambda puzzle, quarter: range(1, len(puzzle.grid.ray(*quarter)) + 1)), stock.HOLES],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(
        0.3,
        layer="number",
        layout=lambda blank, random: scattered("compass", 0.2)(with_even_area(blank, random), random),
    ),
)
