"""Fillmat."""

from collections.abc import Iterator
from itertools import pairwise

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, removable, stock
from cspuz.rules.counting import positive
from cspuz.rules.rectangles import NO_CROSSROADS, STRIPS
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS, region_size
from cspuz.vocabulary.regions.region_sizes import region_sizes
from cspuz.vocabulary.regions.stencils import Contacts
from cspuz.vocabulary.shapes import Polyomino
from solvers.regions._named_tilings import differ_across_walls, tile_by_name
from solvers.regions._sized_regions import NEIGHBOURS_DIFFER
from urlcodecs import Puzzle
from urlcodecs.formats.fillmat import FORMAT

_LONGEST = 4
MATS = {length: Polyomino((0, x) for x in range(length)) for length in range(1, _LONGEST + 1)}


def part_clues(m: Model, puzzle: Puzzle) -> None:
    for line in puzzle.grid.lines:
        for first, last in pairwise(at for at, cell in enumerate(line) if cell in puzzle["number"]):
            m.any_of(m.view(REGIONS).wall.at(pairwise(line[first : last + 1])))


def shared_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if len(puzzle["number"].keys() & region) > 1:
            yield Violation("A region holds more than one clue.", region)


SHORT = Rule(
    "at-most-4-cells",
    "No region has more than 4 cells.",
    "どのブロックも4マス以下です。",
    constrain=lambda m, puzzle: region_sizes(m.view(REGIONS), {}, largest=_LONGEST),
    check=lambda puzzle, answer: [region for region in answer.view(REGIONS) if len(region) > _LONGEST],
    assumes=[WALLS_PART_REGIONS],
)
ONE_CLUE_AT_MOST = Rule(
    "one-clue-at-most",
    "A region holds one clue or none.",
    "1つのブロックに入るヒントは、1つまでです。",
    constrain=part_clues,
    check=shared_regions,
    assumes=[STRIPS],
)
SIZES = region_size(number=positive)


def lay_mats(m: Model, puzzle: Puzzle) -> None:
    """There are only seven shapes, so each place gets a variable."""
    clues = {cell: clue for cell, clue in puzzle["number"].items() if m.holds(SIZES) and positive(clue)}
    contacts = Contacts(m.holds(NEIGHBOURS_DIFFER), m.holds(NO_CROSSROADS)) if m.presolves() else None
    lengths = tile_by_name(m.view(REGIONS), MATS, clues, contacts=contacts)
    if m.holds(NEIGHBOURS_DIFFER):
        differ_across_walls(m.view(REGIONS), lengths)


GENRE = Genre(
    FORMAT,
    name="Fillmat",
    name_ja="フィルマット",
    rules=[WALLS_PART_REGIONS, STRIPS, SHORT, NEIGHBOURS_DIFFER, NO_CROSSROADS, ONE_CLUE_AT_MOST, SIZES],
    shortcuts=[
        Shortcut(lay_mats, replaces=[WALLS_PART_REGIONS, STRIPS, SHORT], includes=[NEIGHBOURS_DIFFER, SIZES])
    ],
    example="https://puzz.link/p?fillmat/5/5/b2b4a1q",
    clues=[stock.number_clues(1, _LONGEST, removable)],
    answer=[stock.walls()],
    recipe=Recipe(0.1),
)
