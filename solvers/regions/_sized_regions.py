"""The rules and layers that Fillomino and its kin share."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.regions import walls_between
from cspuz.genre import Answer, AnswerLayer, Departure, Model, Rule, Shortcut, Violation, removable, stock
from cspuz.genre.stock import Given
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.regions import GIVEN_WALLS, REGION_AT, REGIONS, WALLS_PART_REGIONS, region_size
from cspuz.vocabulary.regions.region_sizes import region_sizes, unlike_sizes
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.puzzle import Layer, Marks


def written_sizes(puzzle: Puzzle, marks: Marks) -> Layer:
    """The clues, and the numbers that a player's file holds besides its walls."""
    written = {cell: size for cell, size in marks.get("number", {}).items() if size and size != UNKNOWN}
    return {
        **{cell: size for cell, size in written.items() if cell not in puzzle["hole"]},
        **known_numbers(puzzle),
    }


def _implied_walls(puzzle: Puzzle, marks: Marks) -> Layer:
    """A player need not draw those between different numbers, or round a group that has reached its size."""
    board, sizes = puzzle.board, written_sizes(puzzle, marks)
    walls = dict(walls_between(written_sizes)(puzzle, marks))
    for group in board.rooms([*filter(walls.get, walls), *puzzle["wall"]], board.index.keys() - sizes):
        if len(group) == sizes[group[0]]:
            walls |= {
                edge: True for cell in group for edge in board.edges_of[cell] if not sizes.keys() >= set(edge)
            }
    return walls


def wrong_sizes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    region_at = answer.view(REGION_AT)
    for cell, number in written_sizes(puzzle, answer).items():
        if number != len(region_at[cell]):
            yield Violation("A number is not the size of its region.", region_at[cell])


def equal_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    region_at = answer.view(REGION_AT)
    for a, b in puzzle.board.edges:
        one, other = region_at.get(a), region_at.get(b)
        if one and other and one is not other and len(one) == len(other):
            yield Violation("Two regions of one size share a side.", one + other)


def large_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if len(region) > 3:
            yield Violation("A region has more than 3 cells.", region)


NEIGHBOURS_DIFFER = Rule(
    "neighbours-differ-in-size",
    "Regions of one size never share a side.",
    "同じマス数のブロックどうしは、辺で接してはいけません。",
    constrain=lambda m, puzzle: region_sizes(m.view(REGIONS), {}, neighbors_differ=True),
    check=equal_neighbours,
    assumes=[WALLS_PART_REGIONS],
)
SIZES = replace(region_size(), check=wrong_sizes).worded(
    "A number tells how large its region is. Numbers may share a region, and some regions have none.",
    "数字はそのブロックのマス数です。1つのブロックに数字がいくつ入っても、入らなくてもかまいません。",
)
AT_MOST_THREE = Rule(
    "at-most-3-cells",
    "No region has more than 3 cells.",
    "どのブロックも3マス以下です。",
    constrain=lambda m, puzzle: region_sizes(m.view(REGIONS), {}, largest=3),
    check=large_regions,
    assumes=[WALLS_PART_REGIONS],
)


def sized_regions(m: Model, puzzle: Puzzle) -> None:
    """One size for each cell serves all the rules."""
    division = m.view(REGIONS)
    givens = known_numbers(puzzle) if m.holds(SIZES) else {}
    largest = 3 if m.holds(AT_MOST_THREE) else None
    if m.presolves(NEIGHBOURS_DIFFER):
        unlike_sizes(division, givens, largest)
    else:
        region_sizes(division, givens, largest=largest, neighbors_differ=m.holds(NEIGHBOURS_DIFFER))


def numbered_walls(given: Given | None = None) -> AnswerLayer:
    return replace(stock.walls(given), tidy=_implied_walls, tidy_reads={"number": SIZES})


FILLOMINO_RULES = (WALLS_PART_REGIONS, GIVEN_WALLS, NEIGHBOURS_DIFFER, SIZES, AT_MOST_THREE.when("t"))
SIZED_REGIONS = Shortcut(
    sized_regions, replaces=[WALLS_PART_REGIONS], includes=[NEIGHBOURS_DIFFER, SIZES, AT_MOST_THREE]
)
FILLOMINO_CLUES = (stock.number_clues(1, stock.area, removable), replace(stock.ROOM_WALLS, loosen=removable))
NUMBERED_WALLS = numbered_walls(stock.on_clues(True, "wall"))

NO_SIZE_ZERO = Departure(
    "No region has 0 cells. puzz.link, whose editor offers no 0, lets one pass.",
    we_reject=["region-size"],
    where=lambda puzzle, _: 0 in puzzle["number"].values(),
)
