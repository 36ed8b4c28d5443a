"""Water Walk."""

from collections.abc import Iterator

from cspuz.drawing.figures import Fill
from cspuz.genre import Answer, Genre, Glyph, Model, Rule, Violation, stock
from cspuz.rules.loops import LOOP_VISITS_ALL, SINGLE_LOOP
from solvers.loops._walk_drafts import along_a_loop
from solvers.loops._walks import STRETCHES, VISIT_NUMBERS, step_by_step, walk_lengths
from urlcodecs import Puzzle
from urlcodecs.formats.waterwalk import FORMAT


def swim_briefly(m: Model, puzzle: Puzzle) -> None:
    water = set(puzzle["tint"])
    for cell in puzzle["tint"]:
        m.at_most(1, m.bools("line").at(filter(water.issuperset, puzzle.board.edges_of[cell])))


def long_swims(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, stretch in answer.view(STRETCHES).items():
        if cell in puzzle["tint"] and cell == stretch[0] and len(stretch) > 2:
            yield Violation("The loop passes more than two water cells in a row.", stretch)


LENGTHS = walk_lengths("water", "数字は、そこで輪が水に入らずに続けて通るマスの数です。")
_WATER = Fill("water", "#a9d6fb", ("░", "~"), style="94")

GENRE = Genre(
    FORMAT,
    name="Water Walk",
    name_ja="ウォーターウォーク",
    rules=[
        SINGLE_LOOP,
        Rule(
            "short-swims",
            "The loop passes at most two water cells in a row.",
            "水のマスを続けて通れるのは2マスまでです。",
            constrain=swim_briefly,
            check=long_swims,
        ),
        VISIT_NUMBERS,
        LENGTHS,
        LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[step_by_step(LENGTHS)],
    example="https://pzprxs.vercel.app/p?waterwalk/5/5/69gc0g3k11h8p4h",
    clues=stock.terrain_clues(lambda _: Glyph(fill=_WATER)),
    answer=[stock.links()],
    recipe=along_a_loop(longest_tinted=2),
)
