"""Fractional Division."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from cspuz.checking.regions import without_ring_cuts
from cspuz.clauses import FALSE, TRUE, Hunch, Sum, Term
from cspuz.drawing.figures import Figure
from cspuz.drawing.figures.figure import Stamp
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.domains import Domain
from cspuz.genre.layouts import Piece
from cspuz.rules.clue_cells import white_cells
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS, one_clue_per_region
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.membership import region_of
from cspuz.vocabulary.regions.territories import any_region, territories
from solvers.regions._enclosures import in_reach
from solvers.regions._near_homes import ever_further, far_claims
from solvers.regions._pieces_drafts import any_shape, from_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.fracdiv import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layers

_PIPS = "4", "08", "048", "0268", "02468", "023568", "0234568", "01235678", "012345678"
"""Where the dots of each count stand, in a square of nine places."""
_USUAL = (1, 2, "1/2", "1/3", "2/3", "3/2", "1/4", "3/4", "4/3", 0, UNKNOWN)
_DOT_DRAWS = 6


def paint_pips(places: str, stamp: Stamp) -> None:
    for row, column in (divmod(int(place), 3) for place in places):
        stamp.pen.at(0.24 * (column - 1), 0.24 * (row - 1)).disc(0.085, stamp.ink)


DICE = {
    count: Figure(f"pips-{count}", (f"{count}•", f"{count}*"), partial(paint_pips, places))
    for count, places in enumerate(_PIPS, 1)
}


def read_fraction(value: Any) -> Any:
    if not (isinstance(value, str) and re.fullmatch("(0|[1-9][0-9]{0,8})/(0|[1-9][0-9]{0,8})", value)):
        raise ValueError
    return value


@puzzle_fact
def ratios(puzzle: Puzzle) -> dict[Cell, Fraction | None]:
    """None stands for a division by 0, which no region meets."""
    known = {cell: str(clue) for cell, clue in puzzle["fraction"].items() if clue != UNKNOWN}
    return {cell: None if text.endswith("/0") else Fraction(text) for cell, text in known.items()}


def most_multiples(puzzle: Puzzle) -> dict[Cell, int]:
    """How often a region can hold its ratio's dots and cells, while every other holds its own once."""
    known = {home: ratio for home, ratio in ratios(puzzle).items() if ratio}
    spare_dots = sum(puzzle["dots"].values()) - sum(ratio.numerator for ratio in known.values())
    spare_cells = len(white_cells(puzzle)) - len(puzzle["fraction"])
    spare_cells -= sum(ratio.denominator - 1 for ratio in known.values())
    return {
        home: 1 + max(min(spare_dots // ratio.numerator, spare_cells // ratio.denominator), 0)
        for home, ratio in known.items()
    }


def balance(m: Model, puzzle: Puzzle, region: BoolLayer, ratio: Fraction | None, most: int) -> Term | None:
    """The region's dots and cells are the same multiple, up to `most`, of the ratio's two parts."""
    dots = {cell: count for cell, count in puzzle["dots"].items() if cell in region}
    if not ratio:
        m.none_of(region.at(dots), ratio is None)
        return None
    most = min(most, sum(dots.values()) // ratio.numerator, len(region.literals) // ratio.denominator)
    beyond = list(m.formula.news(max(most - 1, 0)))
    m.formula.clauses += [(fewer, -more) for fewer, more in pairwise(beyond)]
    multiple = Term(range(1, len(beyond) + 2), beyond)
    for weights, factor in ((dots, ratio.numerator), (dict.fromkeys(region.literals, 1), ratio.denominator)):
        terms = [Term([0, weight], [region.literals[cell]]) for cell, weight in weights.items()]
        m.formula.wholes.append(Sum([*terms, multiple.times(-factor)], 0, 0, ()))
    return multiple


def balance_each(m: Model, puzzle: Puzzle) -> None:
    for cell, ratio in ratios(puzzle).items():
        balance(m, puzzle, region_of(m.view(REGIONS), cell), ratio, stock.area(puzzle))


def try_close_cells_first(m: Model, regions: Mapping[Cell, BoolLayer]) -> None:
    """No fraction limits its region's size, but sums are far easier to meet among a few cells."""
    close = m.formula.new()
    m.formula.clauses += [(-close, -claim) for claim in far_claims(regions, 1)]
    m.formula.hunches.append(Hunch(close))
    m.formula.guesses.append(partial(ever_further, regions))


def reach_by_size(m: Model, home: Cell, region: BoolLayer, size: Term) -> None:
    """A region has more cells than there are steps to any of them."""
    exceeds = [TRUE, *size.above, FALSE]
    for (y, x), held in region.literals.items():
        steps = abs(y - home[0]) + abs(x - home[1])
        m.formula.clauses.append((-held, exceeds[bisect_right(size.values, steps)]))


def use_everything(m: Model, puzzle: Puzzle, multiples: list[tuple[Fraction, Term]]) -> None:
    """Together the regions take up all dots and cells, less those that a ? or a 0 may have."""
    dots, cells = sum(puzzle["dots"].values()), len(white_cells(puzzle))
    hidden, others = len(puzzle["fraction"]) - len(ratios(puzzle)), len(puzzle["fraction"]) - len(multiples)
    all_dots = [multiple.times(ratio.numerator) for ratio, multiple in multiples]
    all_cells = [multiple.times(ratio.denominator) for ratio, multiple in multiples]
    m.formula.wholes += (
        Sum(all_dots, None if hidden else dots, dots, ()),
        Sum(all_cells, None if others else cells, cells - others, ()),
    )


def balanced_territories(m: Model, puzzle: Puzzle) -> None:
    """The layers that share the board out also serve for counting, and reach only as far as a region can."""
    division, homes, most = m.view(REGIONS), puzzle["fraction"], most_multiples(puzzle)
    largest = {home: most[home] * ratio.denominator for home, ratio in ratios(puzzle).items() if ratio}
    regions = {}
    for home in homes:
        near = in_reach(division, home, largest.get(home, stock.area(puzzle)) - 1, homes)
        regions[home] = any_region(division, [home], set(near))
    try_close_cells_first(m, regions)
    territories(division, regions)
    multiples = []
    for home, ratio in ratios(puzzle).items():
        if (multiple := balance(m, puzzle, regions[home], ratio, most.get(home, 0))) and ratio:
            multiples.append((ratio, multiple))
            reach_by_size(m, home, regions[home], multiple.times(ratio.denominator))
    use_everything(m, puzzle, multiples)


def wrong_ratios(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, ratio in ratios(puzzle).items():
        region = answer.view(REGION_AT)[cell]
        if Fraction(sum(puzzle["dots"].get(member, 0) for member in region), len(region)) != ratio:
            yield Violation("A fraction is not its region's dots over its cells.", region)


def random_clues(region: Piece, random: Random) -> Layers:
    """Most fractions are not reduced, since each that is lets all regions reach further."""
    home, *others = random.sample(list(region), len(region))
    for _ in range(_DOT_DRAWS):
        dots = {cell: random.randint(1, 6) for cell in others if random.random() < 0.7}
        if (ratio := Fraction(sum(dots.values()), len(region))).denominator == len(region):
            break
    return {"fraction": {home: str(ratio) if ratio.denominator > 1 else int(ratio)}, "dots": dots}


ONE_FRACTION = one_clue_per_region("fraction", "fraction", "分数")
RATIOS = Rule(
    "dots-per-cell",
    "A fraction, which may be reduced, is the number of dots in its region over the number of cells.",
    "分数は、そのブロックの点の数をマス数で割った値です。約分されていることもあります。",
    constrain=balance_each,
    check=wrong_ratios,
)

GENRE = Genre(
    FORMAT,
    name="Fractional Division",
    name_ja="分数分割",
    rules=[WALLS_PART_REGIONS, ONE_FRACTION, RATIOS],
    shortcuts=[Shortcut(balanced_territories, replaces=[WALLS_PART_REGIONS, ONE_FRACTION, RATIOS])],
    example="https://pzprxs.vercel.app/p?fracdiv/4/4/1.4.0g1.1.4314h1.1.2.j654.h",
    clues=[
        ClueLayer(
            "fraction",
            Place.CELL,
            looks.number,
            _USUAL,
            hideable,
            legal=domains.either(
                Domain("a fraction such as 3/2", read_fraction), domains.numbers(unknown=True)
            ),
            alone=True,
            name_ja="分数",
        ),
        ClueLayer(
            "dots", Place.CELL, lambda count: Glyph(shape=DICE[count]), tuple(DICE), alone=True, name_ja="点"
        ),
        stock.HOLES,
    ],
    answer=[replace(stock.walls(stock.beside_clues(True, "hole")), tidy=without_ring_cuts)],
    recipe=Recipe(0.25, drafting=from_regions(any_shape(range(3, 7)), random_clues)),
)
