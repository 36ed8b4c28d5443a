"""Pipelink."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation
from cspuz.rules.course import COURSE
from cspuz.rules.loops import CROSSABLE, LOOP, LOOP_VISITS_ALL
from cspuz.vocabulary.lines.crossings import freely_crossing_loop, may_cross
from cspuz.vocabulary.lines.loops import Loop
from solvers.loops._pipes import FOLLOW_PIECES, LINKS, PIECE_CLUES
from solvers.loops._walks import two_pass_loop_faults
from urlcodecs import Puzzle
from urlcodecs.formats.pipelink import FORMAT


def draw_loop(m: Model, puzzle: Puzzle) -> Loop:
    line = m.bools("line")
    crossings = [cell for cell in puzzle.board.cells if may_cross(line, cell)]
    return freely_crossing_loop(line, m.view(CROSSABLE), crossings)


def broken_loop(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    crossings = {cell for cell, others in answer.view(LOOP).items() if len(others) == 4}
    return two_pass_loop_faults(answer.marked("line"), crossings, lambda cell, other: cell[0] == other[0])


GENRE = Genre(
    FORMAT,
    name="Pipelink",
    name_ja="パイプリンク",
    rules=[
        Rule(
            "single-loop",
            "Draw a single loop through cell centres. It may cross itself, going straight.",
            "マスの中心を通る1つの輪を描きます。輪はまっすぐ交差できます。",
            constrain=lambda m, puzzle: m.any_of(m.view(LOOP).visited),
            check=broken_loop,
            essential=True,
            offers=[COURSE],
        ),
        LOOP_VISITS_ALL,
        FOLLOW_PIECES,
    ],
    views=[replace(LOOP, build=draw_loop)],
    example="https://puzz.link/p?pipelink/5/5/lbhbpcn",
    clues=[PIECE_CLUES],
    answer=[LINKS],
    recipe=Recipe(0.2),
)
