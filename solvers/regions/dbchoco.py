"""Double Choco."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.groups import groups
from cspuz.checking.regions import shape_of, without_ring_cuts
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.rules.counting import counting, positive
from cspuz.rules.regions import (
    REGION_AT,
    REGIONS,
    WALLS_PART_REGIONS,
)
from cspuz.vocabulary.regions.membership import require_size, size_tally
from solvers.regions._dbchoco_drafts import block_at, block_clues
from solvers.regions._dbchoco_halves import congruent_halves, split_by_colour
from solvers.regions._dbchoco_techniques import techniques
from solvers.regions._pieces_drafts import from_regions
from urlcodecs import Puzzle
from urlcodecs.formats.dbchoco import FORMAT
from urlcodecs.geometry import Cell


def read_parts(puzzle: Puzzle, answer: Answer) -> list[list[list[Cell]]]:
    """For each region, its connected parts of one colour."""
    grey, neighbors = puzzle["tint"], puzzle.board.neighbors
    return [
        groups([cell for cell in region if cell in grey], neighbors)
        + groups([cell for cell in region if cell not in grey], neighbors)
        for region in answer.view(REGIONS)
    ]


PARTS = View("parts", lambda m, puzzle: split_by_colour(m.view(REGIONS), puzzle["tint"]), read_parts)
PART_SIZES: View[None, dict[Cell, int]] = View(
    "part sizes",
    read=lambda puzzle, answer: {
        cell: len(part) for parts in answer.view(PARTS) for part in parts for cell in part
    },
)


def not_in_two_parts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region, parts in zip(answer.view(REGIONS), answer.view(PARTS)):
        if len(parts) != 2:
            yield Violation("A region is not one white part and one grey part.", region)


def unlike_parts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region, parts in zip(answer.view(REGIONS), answer.view(PARTS)):
        if len(parts) == 2 and shape_of(parts[0]) != shape_of(parts[1]):
            yield Violation("The two parts of a region differ in shape.", region)


TWO_PARTS = Rule(
    "two-parts",
    "Every region is made of one white part and one grey part.",
    "どのブロックも、白いかたまりと灰色のかたまり1つずつからなります。",
    check=not_in_two_parts,
)
PARTS_ALIKE = Rule(
    "parts-alike",
    "The two parts have the same shape, though one may be turned or flipped.",
    "2つのかたまりは同じ形です。回転や裏返しをしてもかまいません。",
    check=unlike_parts,
)
SIZES = counting(
    "part-size",
    "A number is the size of the part that holds it: half of its region.",
    "数字は、そのマスを含むかたまりのマス数(ブロックの半分)です。",
    require=lambda m, puzzle, cell, size, when: require_size(m.view(PARTS), cell, size, when),
    measure=lambda puzzle, answer, cell: answer.view(PART_SIZES)[cell],
    most=lambda puzzle, cell: (
        len(puzzle["tint"]) if cell in puzzle["tint"] else stock.area(puzzle) - len(puzzle["tint"])
    ),
    number=positive,
    tally=lambda m, puzzle, cell: size_tally(m.view(PARTS), cell),
    fault="A number is not the size of its part.",
    cells=lambda puzzle, answer, cell: answer.view(REGION_AT)[cell],
    assumes=[WALLS_PART_REGIONS],
)


def sized_blocks(m: Model, puzzle: Puzzle) -> None:
    sizes = {cell: size for cell, size in puzzle["number"].items() if positive(size)}
    congruent_halves(m.view(REGIONS), puzzle["tint"], sizes, eager=m.presolves())


def blocks(m: Model, puzzle: Puzzle) -> None:
    congruent_halves(m.view(REGIONS), puzzle["tint"], {}, eager=m.presolves())


GENRE = Genre(
    FORMAT,
    name="Double Choco",
    name_ja="ダブルチョコ",
    rules=[WALLS_PART_REGIONS, TWO_PARTS, PARTS_ALIKE, SIZES],
    shortcuts=[
        Shortcut(sized_blocks, replaces=[WALLS_PART_REGIONS, TWO_PARTS, PARTS_ALIKE, SIZES]),
        Shortcut(blocks, replaces=[WALLS_PART_REGIONS, TWO_PARTS, PARTS_ALIKE]),
    ],
    example="https://puzz.link/p?dbchoco/4/4/1ln0g3n3k",
    techniques=techniques,
    clues=[
        ClueLayer("tint", Place.CELL, looks.grey, (True,)),
        stock.number_clues(1, lambda puzzle: max(stock.area(puzzle) // 2, 1), removable),
    ],
    answer=[replace(stock.walls(), tidy=without_ring_cuts)],
    recipe=Recipe(
        0.13, layer="number", drafting=from_regions(block_at, block_clues), planted=True, fewest=0.1
    ),
    difficulty_scale=0.8,
)
