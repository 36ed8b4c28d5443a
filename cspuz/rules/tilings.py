"""Rules by which all regions have one size, so that a model can list their places."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.genre import Answer, Model, Rule, Shortcut, Violation
from cspuz.rules.regions import REGIONS, WALLS_AROUND, WALLS_PART_REGIONS
from cspuz.vocabulary.regions.tiling import tile
from cspuz.vocabulary.shapes import polyominoes
from urlcodecs import UNKNOWN, Puzzle

__all__ = ["cells_per_region", "tiling_by_wall_counts"]


def cells_per_region(size: int, noun: str = "region", noun_ja: str = "ブロック") -> Rule:
    """Each region, which is a `noun`, has this many cells. The model lists every shape: keep it small."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for region in answer.view(REGIONS):
            if len(region) != size:
                yield Violation(f"A {noun} does not have {size} cells.", region)

    return Rule(
        f"regions-of-{size}",
        f"Every {noun} has {size} cells. Holes belong to no {noun}.",
        f"どの{noun_ja}も{size}マスです。穴はどの{noun_ja}にも入りません。",
        constrain=lambda m, puzzle: tile(m.view(REGIONS), polyominoes(size)),
        check=check,
        assumes=[WALLS_PART_REGIONS],
    )


def tiling_by_wall_counts(size: int) -> Shortcut:
    """For `cells_per_region` with `WALLS_AROUND`: a piece is placed only where it fits the numbers."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        clues = puzzle["number"] if m.holds(WALLS_AROUND) else {}
        counts = {cell: clue for cell, clue in clues.items() if clue != UNKNOWN}
        is_open = tile(m.view(REGIONS), polyominoes(size), counts, narrowed=m.presolves())
        # The pieces imply this, but on a large board the search is much shorter with it.
        if is_open and counts and WALLS_AROUND.constrain:
            WALLS_AROUND.constrain(m, puzzle)

    return Shortcut(constrain, replaces=[WALLS_PART_REGIONS, cells_per_region(size)], includes=[WALLS_AROUND])
