"""Regions that hold one number, which is their size, or none."""

from collections import defaultdict
from collections.abc import Iterator

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, Shortcut, Violation, domains, removable, stock
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS, region_size
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.blocks import Blocks
from solvers.regions._enclosures import confine, enclose, in_reach
from urlcodecs import UNKNOWN, Puzzle


def part_numbers(m: Model, puzzle: Puzzle) -> None:
    bare = puzzle.board.index.keys() - puzzle["number"]
    for home in puzzle["number"]:
        confine(m.view(REGIONS), home, bare)


def crowded_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if len(puzzle["number"].keys() & region) > 1:
            yield Violation("A region holds several numbers.", region)


ONE_NUMBER_AT_MOST = Rule(
    "one-number-at-most",
    "A region holds one number or none.",
    "1つのブロックに入る数字は1つまでです。数字のないブロックがあってもかまいません。",
    constrain=part_numbers,
    check=crowded_regions,
)
SIZES = region_size()
SIZE_CLUES = stock.number_clues(1, stock.area, removable, legal=domains.numbers(1, unknown=True))


def grow_regions(m: Model, puzzle: Puzzle) -> None:
    """A region reaches no further than its size and the other numbers let it, and is counted only there."""
    division, board, clues = m.view(REGIONS), puzzle.board, puzzle["number"]
    owners = defaultdict(list)
    for home, size in clues.items():
        if size == UNKNOWN:
            confine(division, home, board.index.keys() - clues)
            continue
        far = board.index.keys() - in_reach(division, home, size - 1, clues)
        near = BoolLayer.new(m, board, board.cells, {**dict.fromkeys(far, False), home: True})
        region = Blocks(near).holding(home, size).literals
        m.formula.clauses += [
            (-own, region.get(cell, FALSE)) for cell, own in near.literals.items() if cell not in far
        ]
        enclose(division, region)
        for cell, own in region.items():
            owners[cell].append(own)
    for literals in owners.values():
        m.formula.at_most(literals, 1)


GROWN_REGIONS = Shortcut(grow_regions, replaces=[ONE_NUMBER_AT_MOST, SIZES], assumes=[WALLS_PART_REGIONS])
