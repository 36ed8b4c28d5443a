"""Ice Walk."""

from collections.abc import Iterator

from cspuz.checking.lines import goes_straight
from cspuz.genre import Answer, Genre, Rule, Violation, looks, stock
from cspuz.rules.course import COURSE
from cspuz.rules.loops import LOOP, LOOP_VISITS_ALL
from cspuz.vocabulary.lines.crossings import crossing_loop
from solvers.lines._walks import VISIT_NUMBERS, loop_view, step_by_step, two_pass_loop_faults, walk_lengths
from urlcodecs import Puzzle
from urlcodecs.formats.icewalk import FORMAT


def crossing_loop_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    crossings = {cell for cell in puzzle["tint"] if len(line.get(cell, ())) == 4}
    return two_pass_loop_faults(answer.marked("line"), crossings, lambda cell, other: cell[0] == other[0])


def turns_on_ice(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    for cell in puzzle["tint"]:
        if len(line.get(cell, ())) == 2 and not goes_straight(line, cell):
            yield Violation("The loop turns on ice.", [cell])


LENGTHS = walk_lengths("ice", "数字は、そこで輪が氷に乗らずに続けて通るマスの数です。")


GENRE = Genre(
    FORMAT,
    name="Ice Walk",
    name_ja="アイスウォーク",
    rules=[
        Rule(
            "single-loop",
            "Draw a single loop through cell centres. It may cross itself on ice, and enters no other cell "
            "twice.",
            "マスの中心を通る1つの輪を描きます。氷の上では交差できますが、ほかのマスは2度通れません。",
            constrain=lambda m, puzzle: m.view(LOOP),
            check=crossing_loop_faults,
            essential=True,
            offers=[COURSE],
        ),
        Rule(
            "straight-on-ice",
            "The loop cannot turn on ice.",
            "氷の上では曲がれません。",
            constrain=lambda m, puzzle: m.view(LOOP),
            check=turns_on_ice,
            essential=True,
        ),
        VISIT_NUMBERS,
        LENGTHS,
        LOOP_VISITS_ALL.when("f"),
    ],
    views=[loop_view(crossing_loop)],
    shortcuts=[step_by_step(LENGTHS)],
    example="https://puzz.link/p?icewalk/5/5/043d2l8h4h1r",
    clues=stock.terrain_clues(looks.ice),
    answer=[stock.links()],
)
