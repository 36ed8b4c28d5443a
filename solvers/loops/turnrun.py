"""Turn and Run. The way in which the loop runs is no part of the answer."""

from collections.abc import Iterator

from cspuz.checking.lines import arm_length
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, domains, removable, stock
from cspuz.genre.layouts import scattered
from cspuz.rules.loops import LOOP, VISIT_WHITE_CELLS, loop_avoids, loop_visits
from cspuz.vocabulary.lines.flow import Flow
from solvers.loops._arms import arm, just_as_long, require
from solvers.loops._crossings import CROSSES, LOOP_WITH_CROSSES, loop_with_crosses
from solvers.loops._turns import turn_at_clues
from solvers.loops._ways_round import faults_either_way
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.turnrun import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def run_from_numbers(m: Model, puzzle: Puzzle) -> None:
    steps = Flow(m.bools("line"), puzzle["cross"]).steps
    for cell, length in puzzle["number"].items():
        for way in DIRECTIONS if length != UNKNOWN else ():
            require(m, just_as_long(arm(m, cell, way), length), (-steps.get((cell, way.step(cell)), FALSE),))


def wrong_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    def misfits(cells: list[Cell]) -> list[Cell]:
        return [
            cell
            for cell, after in zip(cells, cells[1:] + cells[:1])
            for way in DIRECTIONS
            if way.step(cell) == after
            and puzzle["number"].get(cell, UNKNOWN) not in (UNKNOWN, arm_length(answer.view(LOOP), cell, way))
        ]

    fault = "Whichever way the loop runs, a number is not the length of the run from it."
    return faults_either_way(answer, misfits, fault)


GENRE = Genre(
    FORMAT,
    name="Turn and Run",
    name_ja="トツゲキループ",
    rules=[
        *loop_with_crosses(allow_empty=True),
        loop_avoids("hole", "black cell", "黒マス"),
        loop_visits("visit-numbers", lambda puzzle: puzzle["number"], "number", "数字"),
        turn_at_clues(
            "turn-at-numbers",
            "The loop turns at a number or ?.",
            "数字や?のマスでは曲がります。",
            layer="number",
            fault="The loop does not turn at a number.",
        ),
        Rule(
            "run-lengths",
            "The loop runs one way round. On leaving a number it goes just that many cells straight on, and "
            "then turns.",
            "輪には進む向きがあります。数字のマスを出ると、ちょうどその数のマスだけまっすぐ進んでから曲がります。",
            constrain=run_from_numbers,
            check=wrong_runs,
        ),
        VISIT_WHITE_CELLS.when("f"),
    ],
    views=[LOOP_WITH_CROSSES],
    example="https://pzprxs.vercel.app/p?turnrun/6/5/g2l2g2g1g1j1m2h",
    clues=[
        stock.number_clues(
            1, lambda puzzle: stock.longer_side(puzzle) - 1, removable, legal=domains.numbers(1, unknown=True)
        ),
        CROSSES,
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.2, range(1, 5), layout=scattered("cross", 0.04)),
)
