"""Uso-tatami."""

from collections.abc import Iterator
from random import Random

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, hideable, stock
from cspuz.genre.layouts import Piece
from cspuz.rules.rectangles import NO_CROSSROADS, STRIPS, extent, rectangles_round_clues, runs_through
from cspuz.rules.regions import REGION_AT, WALLS_PART_REGIONS, one_clue_per_region
from cspuz.vocabulary.layers import Bools
from solvers.regions._pieces_drafts import any_rectangle, from_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.usotatami import FORMAT
from urlcodecs.puzzle import Layers


def other_lengths(m: Model, puzzle: Puzzle) -> None:
    for cell, clue in puzzle["number"].items():
        if clue != UNKNOWN:
            row, column = runs_through(m, cell)
            strip, shorter = Bools(list({**row, **column}.values())), m.bool_var()
            m.at_most(clue - 1, strip, when=shorter)
            m.at_least(clue + 1, strip, when=~shorter)


def true_numbers(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, clue in puzzle["number"].items():
        if len(region := answer.view(REGION_AT)[cell]) == clue:
            yield Violation("A number is the size of its region.", region)


def false_length(mat: Piece, random: Random) -> Layers:
    return {"number": {random.choice(list(mat)): random.choice([n for n in (1, 2, 3) if n != len(mat)])}}


ONE_CLUE = one_clue_per_region()
LIES = Rule(
    "false-sizes",
    "Every number lies: its region has any other number of cells.",
    "数字はすべてウソで、そのブロックのマス数と同じになってはいけません。",
    constrain=other_lengths,
    check=true_numbers,
    assumes=[STRIPS],
)
PLACED_STRIPS = rectangles_round_clues(
    [STRIPS, ONE_CLUE],
    {
        STRIPS: lambda puzzle, cell, cells: 1 in extent(cells),
        LIES: lambda puzzle, cell, cells: len(cells) != puzzle["number"][cell],
    },
)

GENRE = Genre(
    FORMAT,
    name="Uso-tatami",
    name_ja="ウソタタミ",
    rules=[WALLS_PART_REGIONS, STRIPS, NO_CROSSROADS, ONE_CLUE, LIES],
    shortcuts=[PLACED_STRIPS],
    example="https://puzz.link/p?usotatami/5/5/a2a13a3b1b3b3b232a3b",
    clues=[stock.number_clues(1, stock.longer_side, hideable)],
    answer=[stock.walls()],
    recipe=Recipe(
        0.35, drafting=from_regions(any_rectangle(lambda *sides: 1 in sides, tatami=True), false_length)
    ),
)
