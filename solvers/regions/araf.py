"""Araf."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cspuz.checking.regions import without_ring_cuts
from cspuz.genre import Answer, Genre, Recipe, Rule, Shortcut, Violation, domains, hideable, looks, stock
from cspuz.genre.layouts import Piece
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS
from solvers.regions._araf_regions import pair_clues
from solvers.regions._pieces_drafts import any_shape, from_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.araf import FORMAT
from urlcodecs.puzzle import Layers


def unpaired(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if len(puzzle["number"].keys() & region) != 2:
            yield Violation("A region does not hold exactly two circles.", region)


def wrong_sizes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        clues, size = [puzzle["number"][cell] for cell in region if cell in puzzle["number"]], len(region)
        if len(clues) == 2 and (size in clues if UNKNOWN in clues else not min(clues) < size < max(clues)):
            yield Violation("A region's size is not between its numbers.", region)


def two_numbers(region: Piece, random: Random) -> Layers:
    low, high = random.sample(list(region), 2)
    return {"number": {low: len(region) - 1, high: len(region) + random.choice((1, 1, 1, 2))}}


TWO_CLUES = Rule(
    "two-clues-per-region",
    "Every region holds exactly two circles.",
    "どのブロックにも丸がちょうど2つ入ります。",
    check=unpaired,
)
BETWEEN = Rule(
    "size-between",
    "A region has more cells than one of its numbers and fewer than the other. A bare circle is any number.",
    "ブロックのマス数は、一方の数字より大きく、もう一方より小さくなります。数字のない丸はどんな数でもかまいません。",
    check=wrong_sizes,
)

GENRE = Genre(
    FORMAT,
    name="Araf",
    name_ja="相ダ部屋",
    rules=[WALLS_PART_REGIONS, TWO_CLUES, BETWEEN],
    shortcuts=[Shortcut(pair_clues, replaces=[WALLS_PART_REGIONS, TWO_CLUES, BETWEEN])],
    example="https://puzz.link/p?araf/5/5/i1g1g6423.g...4g4h4442",
    clues=[
        stock.number_clues(
            1,
            lambda puzzle: stock.area(puzzle) + 1,
            hideable,
            look=looks.circled_number,
            legal=domains.numbers(unknown=True),
        )
    ],
    answer=[replace(stock.walls(), tidy=without_ring_cuts)],
    recipe=Recipe(0.4, drafting=from_regions(any_shape((2, 3, 4, 4, 5, 5, 6, 7), exactly=True), two_numbers)),
)
