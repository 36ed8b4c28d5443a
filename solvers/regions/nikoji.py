"""NIKOJI."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from itertools import combinations, product
from typing import TYPE_CHECKING

from cspuz.checking.regions import shape_of, without_ring_cuts
from cspuz.clauses import TRUE
from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    hideable,
    looks,
    stock,
)
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.clue_cells import equal_clues
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS, one_clue_per_region
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.congruence import not_congruent, translates
from cspuz.vocabulary.regions.membership import region_of
from cspuz.vocabulary.regions.territories import territories
from solvers.regions._pieces_drafts import from_regions
from solvers.regions._translated_regions import translated_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.nikoji import FORMAT
from urlcodecs.geometry import Board, Cell

if TYPE_CHECKING:
    from random import Random


def build_regions(m: Model, puzzle: Puzzle) -> dict[Cell, BoolLayer]:
    return {home: region_of(m.view(REGIONS), home) for homes in equal_clues(puzzle) for home in homes}


def read_regions(puzzle: Puzzle, answer: Answer) -> list[dict[tuple[Cell, ...], list[Cell]]]:
    """For each letter, one region for each way to lie around it. Regions with several clues are left out."""
    region_at, found = answer.view(REGION_AT), []
    for homes in equal_clues(puzzle):
        ways: dict[tuple[Cell, ...], list[Cell]] = {}
        for top, left in homes:
            region = region_at[top, left]
            if sum(map(puzzle["number"].__contains__, region)) == 1:
                ways.setdefault(tuple([(y - top, x - left) for y, x in region]), region)
        found.append(ways)
    return found


LETTERED = View("lettered regions", build_regions, read_regions)


def match_same_letters(m: Model, puzzle: Puzzle) -> None:
    regions = m.view(LETTERED)
    for (top, left), *others in equal_clues(puzzle):
        for y, x in others:
            translates(regions[top, left], regions[y, x], (y - top, x - left))


def unlike_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for ways in answer.view(LETTERED):
        regions = list(ways.values())
        for other in regions[1:]:
            yield Violation("Two regions with one letter do not lie alike around it.", regions[0] + other)


def part_different_letters(m: Model, puzzle: Puzzle) -> None:
    regions = m.view(LETTERED)
    for homes, others in combinations(equal_clues(puzzle), 2):
        for home, other in product(homes, others):
            not_congruent([regions[home], regions[other]], connected=True)


def shared_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    earlier: dict[tuple[Cell, ...], list[Cell]] = {}
    for ways in answer.view(LETTERED):
        shapes = {shape_of(region): region for region in ways.values()}
        for shape, region in shapes.items():
            if (twin := earlier.setdefault(shape, region)) is not region:
                yield Violation("Two regions with different letters have the same shape.", twin + region)


ONE_LETTER = one_clue_per_region(noun="letter", noun_ja="文字")
SAME_LETTERS = Rule(
    "same-letters-alike",
    "Regions with the same letter match by sliding alone, with their letters in the same place.",
    "同じ文字のブロックは、形も向きも文字の位置も同じにします。",
    constrain=match_same_letters,
    check=unlike_regions,
    assumes=[ONE_LETTER],
)
DIFFERENT_LETTERS = Rule(
    "different-letters-differ",
    "Regions with different letters differ in shape, even when turned or flipped."
    " The region of a ? may have any shape.",
    "違う文字のブロックは、回転や裏返しをしても重ならない形にします。?のブロックの形は自由です。",
    constrain=part_different_letters,
    check=shared_shapes,
    assumes=[ONE_LETTER],
)


def shared_regions(m: Model, puzzle: Puzzle) -> None:
    """The regions of one letter share their variables, so one of them stands for all."""
    division, lettered = m.view(REGIONS), equal_clues(puzzle)
    unknown = [[cell] for cell, letter in puzzle["number"].items() if letter == UNKNOWN]
    regions = translated_regions(division, [*lettered, *unknown], narrowed=m.presolves())
    claims = [(cell, home, held) for home, own in regions.items() for cell, held in own.literals.items()]
    owner = {cell: home for cell, home, held in claims if held == TRUE}
    if m.presolves() and len(claims) == len(owner) == len(division.spot):
        m.bools("wall", {(a, b): owner[a] != owner[b] for a, b in puzzle.grid.edges})
    else:
        territories(division, regions)
    if m.holds(DIFFERENT_LETTERS):
        not_congruent([regions[homes[0]] for homes in lettered], connected=True)


def like_another(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    """A copy of a region that is there, or one of a new shape. The cell with the letter has it."""
    kinds = {max(piece.values()): piece for piece in laid.values()}
    copies = [
        {(y - b + cell[0], x - a + cell[1]): letter for (y, x), letter in piece.items()}
        for piece in kinds.values()
        for b, a in piece
    ]
    copies = [copy for copy in copies if copy.keys() <= free]
    cells = grown(board, cell, random.randint(2, 6), free, random)
    is_new = all(shape_of(cells) != shape_of(list(piece)) for piece in kinds.values())
    if is_new and (not copies or random.random() < 0.25):
        letter = min(set(range(1, len(kinds) + 2)) - kinds.keys())
        return dict.fromkeys(cells, 0) | {random.choice(cells): letter}
    return random.choices(copies, [len(copy) ** 2 for copy in copies])[0] if copies else None


def its_letter(region: Piece, _: Random) -> Mapping[str, Mapping[Cell, int]]:
    return {"number": {cell: letter for cell, letter in region.items() if letter}}


GENRE = Genre(
    FORMAT,
    name="NIKOJI",
    name_ja="NIKOJI",
    rules=[WALLS_PART_REGIONS, ONE_LETTER, SAME_LETTERS, DIFFERENT_LETTERS],
    shortcuts=[
        Shortcut(
            shared_regions,
            replaces=[WALLS_PART_REGIONS, ONE_LETTER, SAME_LETTERS],
            includes=[DIFFERENT_LETTERS],
        )
    ],
    example="https://puzz.link/p?nikoji/4/4/g2g1i2j313g",
    clues=[stock.number_clues(1, lambda puzzle: min(stock.area(puzzle), 52), hideable, look=looks.letter)],
    answer=[replace(stock.walls(), tidy=without_ring_cuts)],
    recipe=Recipe(0.26, drafting=Drafting(from_regions(like_another, its_letter).first)),
)
