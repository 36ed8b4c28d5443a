"""Yajirushi."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from solvers.objects._arrow_pairs import (
    ARROWS,
    GIVEN_ARROWS,
    PAIRED_IN_SIGHT,
    PARTNERS,
    PARTNERS_APART,
    PLACED_ARROWS,
)
from urlcodecs import Puzzle
from urlcodecs.formats.yajirushi import FORMAT
from urlcodecs.geometry import Direction


def cover_the_rest(m: Model, puzzle: Puzzle) -> None:
    taken = m.view(ARROWS).literals
    m.formula.clauses += [(taken[cell], *gaps) for cell, gaps in m.view(PARTNERS).items()]


def uncovered(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    bare = puzzle.grid.index.keys() - puzzle["hole"].keys() - answer.view(ARROWS)
    for cell, partner in answer.view(PARTNERS).items():
        if partner:
            ray = puzzle.grid.ray(cell, Direction(answer["arrow"][cell]))
            bare.difference_update(ray[: ray.index(partner)])
    if bare:
        yield Violation("These empty cells lie between no pair.", sorted(bare))


GENRE = Genre(
    FORMAT,
    name="Yajirushi",
    name_ja="見つめあう矢印",
    rules=[
        PAIRED_IN_SIGHT,
        PARTNERS_APART,
        Rule(
            "all-between",
            "Every empty cell lies between the arrows of some pair.",
            "どの空きマスも、いずれかのペアの間にあります。",
            constrain=cover_the_rest,
            check=uncovered,
            assumes=[PAIRED_IN_SIGHT],
        ),
    ],
    views=[ARROWS],
    example="https://puzz.link/p?yajirushi/5/5/kcl1bm",
    clues=[GIVEN_ARROWS, stock.HOLES],
    answer=[PLACED_ARROWS],
    recipe=Recipe(0.12),
)
