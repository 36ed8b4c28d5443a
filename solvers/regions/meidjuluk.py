"""Meidjuluk."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from cspuz.clauses import TRUE
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    removable,
    stock,
)
from cspuz.genre.layouts import grown, just_once
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from solvers.regions._drawn_walls import BESIDE_HOLES, forgiving_stray_walls
from solvers.regions._size_bank import Part, bank, matching_bank, share_by_size, size_bank
from urlcodecs import Puzzle
from urlcodecs.formats.meidjuluk import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layers


def share_board(m: Model, puzzle: Puzzle) -> list[Part]:
    division = m.view(REGIONS)
    return share_by_size(division, dict.fromkeys(division.spot, TRUE), bank(puzzle))


PARTS: View[list[Part], list[list[Cell]]] = View(
    "sized parts", share_board, lambda puzzle, answer: answer.view(REGIONS)
)


def divide_sizes(m: Model, puzzle: Puzzle) -> None:
    for size, held in m.view(PARTS):
        m.formula.clauses += [
            (-own,) for cell, own in held.items() if size % known_numbers(puzzle).get(cell, 1)
        ]


def false_factors(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, number in known_numbers(puzzle).items():
        if len(region := answer.view(REGION_AT)[cell]) % number:
            yield Violation("A number does not divide the size of its region.", region)


def part_equal_numbers(m: Model, puzzle: Puzzle) -> None:
    for part in m.view(PARTS):
        alike = defaultdict(list)
        for cell in filter(known_numbers(puzzle).__contains__, part.held):
            alike[known_numbers(puzzle)[cell]].append(part.held[cell])
        for literals in alike.values():
            m.formula.at_most(literals, 1)


def repeated_numbers(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        numbers = [known_numbers(puzzle)[cell] for cell in region if cell in known_numbers(puzzle)]
        if len(set(numbers)) < len(numbers):
            yield Violation("A region holds a number twice.", region)


def filling_banks(puzzle: Puzzle) -> list[tuple[int, ...]]:
    """Sizes that count up, or are all alike, and then one for the cells that are left."""
    area, banks = stock.area(puzzle) - len(puzzle["hole"]), []
    for first, step in ((1, 1), (2, 1), (2, 0), (3, 0), (5, 0)):
        sizes: list[int] = []
        for size in count(first, step):
            if (left := area - sum(sizes)) <= 0:
                break
            sizes.append(min(size, left))
        banks.append(tuple(sorted(sizes)) or (1,))
    return list(dict.fromkeys(banks))


def random_regions(blank: Puzzle, random: Random) -> Puzzle:
    """Regions of up to nine cells, each with all its factors. The cells that are left become holes."""
    board, free, numbers, sizes = blank.board, set(blank.board.cells), dict[Cell, int](), []
    wanted = [size for size in range(1, 10) if size * (size + 1) <= 2 * len(free)]
    for size in sorted(wanted * (1 + (len(free) >= 90)), reverse=True):
        start = min(free, key=lambda at: sum(map(free.__contains__, board.neighbors[at])) + random.random())
        cells = grown(board, start, size, free, random)
        free.difference_update(cells)
        sizes.append(len(cells))
        numbers.update(
            zip(random.sample(cells, len(cells)), [n for n in range(1, size + 1) if len(cells) % n == 0])
        )
    clues: Layers = {
        "number": numbers,
        "hole": dict.fromkeys(sorted(free), True),
        "sizes": {0: tuple(sorted(sizes))},
    }
    return replace(blank, clues=clues)


BANK = matching_bank(
    PARTS,
    "region",
    "There is one region for each size in the bank, and no other. Holes belong to no region.",
    "リストの数1つにつき、そのマス数のブロックが1つあります。ほかのブロックはなく、穴はどのブロックにも入りません。",
)

GENRE = Genre(
    FORMAT,
    name="Meidjuluk",
    name_ja="Meidjuluk",
    rules=[
        WALLS_PART_REGIONS,
        BANK,
        Rule(
            "numbers-divide-sizes",
            "A number divides the size of its region without remainder.",
            "数字は、そのブロックのマス数の約数です。",
            constrain=divide_sizes,
            check=false_factors,
            assumes=[BANK],
        ),
        Rule(
            "no-repeats-in-region",
            "No region holds the same number twice.",
            "1つのブロックに同じ数字が2つ以上入ってはいけません。",
            constrain=part_equal_numbers,
            check=repeated_numbers,
            assumes=[BANK],
        ),
    ],
    shortcuts=[Shortcut(lambda m, puzzle: m.view(PARTS), replaces=[WALLS_PART_REGIONS, BANK])],
    example="https://pzprxs.vercel.app/p?meidjuluk/5/5/h00i001h312g6131j5//6",
    clues=[
        stock.number_clues(
            1, lambda puzzle: max(bank(puzzle), default=1), removable, legal=domains.numbers(1, unknown=True)
        ),
        stock.HOLES,
        size_bank(filling_banks),
    ],
    answer=[forgiving_stray_walls(BESIDE_HOLES)],
    recipe=Recipe(0.5, drafting=just_once(random_regions), planted=True),
)
