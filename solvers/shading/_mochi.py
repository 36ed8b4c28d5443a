"""The rules that Mochikoro and Mochinyoro share."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.clauses import TRUE
from cspuz.genre import (
    MARKS,
    Answer,
    Model,
    Rule,
    Shortcut,
    Violation,
)
from cspuz.rules.blocks import (
    UNSHADED_BLOCKS,
    block_size,
)
from cspuz.rules.shading import NO_SHADED_2X2, SOME_SHADED, UNSHADED
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.shading.rectangular_blocks import rectangle_area
from solvers.shading._shape_rules import rectangles
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell

RECTANGLES = rectangles(UNSHADED, UNSHADED_BLOCKS, "白").worded(
    "The unshaded cells fall into islands that are rectangles or squares.",
    "白マスは、長方形か正方形のシマに分かれます。",
)
SIZES = block_size(UNSHADED_BLOCKS, "island", "シマ")


def part_clues(m: Model, puzzle: Puzzle) -> None:
    """In a rectangle, one of any two cells leads to the other by steps down and to one side."""
    formula, unshaded, clues = m.formula, m.view(UNSHADED).literals, puzzle["number"]
    for side in (1, -1):
        reached: dict[Cell, int] = {}
        for y, x in (cell for row in puzzle.grid.rows for cell in row[::side]):
            sources = [reached[cell] for cell in ((y - 1, x), (y, x - side)) if cell in reached]
            if (y, x) in clues:
                formula.clauses += [(-source,) for source in sources]
                reached[y, x] = TRUE
            elif sources:
                reached[y, x] = own = formula.new()
                formula.clauses += [(-source, -unshaded[y, x], own) for source in sources]


def shared_islands(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for island in answer.view(UNSHADED_BLOCKS):
        if len(puzzle["number"].keys() & island) > 1:
            yield Violation("One island has more than one clue.", island)


def stranded_islands(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if len(chains := groups(answer.view(UNSHADED), puzzle.grid.around)) > 1:
        yield Violation("The islands are not all joined by their corners.", min(chains, key=len))


ONE_CLUE_AT_MOST = Rule(
    "one-clue-at-most",
    "An island holds one clue or none.",
    "1つのシマに入るヒントは、1つまでです。",
    constrain=part_clues,
    check=shared_islands,
    assumes=[RECTANGLES],
)
JOINED = Rule(
    "joined-by-corners",
    "All islands hang together through the corners at which they touch.",
    "すべてのシマは、角で接してひとつながりになります。",
    constrain=lambda m, puzzle: connected(m.view(UNSHADED), diagonal=True),
    check=stranded_islands,
)


def sized_rectangles(m: Model, puzzle: Puzzle) -> None:
    """A number has few rectangles to choose from."""
    for cell, clue in puzzle["number"].items():
        if clue != UNKNOWN:
            rectangle_area(m.view(UNSHADED), cell, clue)


MOCHI_RULES = (
    SOME_SHADED,
    MARKS.worded("Clues are never shaded.", "ヒントのマスは塗れません。"),
    RECTANGLES,
    ONE_CLUE_AT_MOST,
    SIZES,
    JOINED,
    NO_SHADED_2X2,
)
SIZED_RECTANGLES = Shortcut(sized_rectangles, replaces=[SIZES], assumes=[RECTANGLES])
