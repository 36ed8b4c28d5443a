"""NIKOJI."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.regions import shape_of, stray_walls, without_ring_cuts
from cspuz.genre import Answer, Genre, Model, Violation, hideable, looks, stock
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.congruence import not_congruent
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.territories import territories, translated_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.nikoji import FORMAT
from urlcodecs.geometry import Cell


def model(m: Model, puzzle: Puzzle) -> None:
    division, letters = Division(m.bools("wall")), puzzle["number"]
    free = set(puzzle.board.cells).difference(letters)
    alike = defaultdict(list)
    for cell, letter in letters.items():
        alike[cell if letter == UNKNOWN else letter].append(cell)
    regions: dict[Cell, BoolLayer] = {}
    for homes in alike.values():
        regions.update(zip(homes, translated_regions(division, homes, free)))
    territories(division, regions)
    not_congruent([regions[home] for home, *_ in alike.values() if letters[home] != UNKNOWN], connected=True)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    walls, letters = answer.marked("wall"), puzzle["number"]
    regions = puzzle.board.rooms(walls)
    by_letter: dict[int, tuple[list[Cell], list[Cell]]] = {}
    by_shape: dict[tuple[Cell, ...], list[Cell]] = {}
    for region in regions:
        held = [cell for cell in region if cell in letters]
        if len(held) != 1:
            yield Violation("A region does not hold exactly one letter.", region)
        elif (letter := letters[held[0]]) != UNKNOWN:
            around = [(y - held[0][0], x - held[0][1]) for y, x in region]
            first, expected = by_letter.setdefault(letter, (region, around))
            if around != expected:
                yield Violation("Two regions with one letter do not lie alike around it.", first + region)
            elif first is region and (twin := by_shape.setdefault(shape_of(region), region)) is not region:
                yield Violation("Two regions with different letters have the same shape.", twin + region)
    yield from stray_walls(regions, walls)


GENRE = Genre(
    FORMAT,
    name="NIKOJI",
    name_ja="NIKOJI",
    rules=(
        "Cut the board into regions with one letter in each.",
        "Regions with the same letter match by sliding alone, with their letters in the same place.",
        "Regions with different letters differ in shape, even when turned or flipped.",
        "The region of a ? may have any shape.",
    ),
    rules_ja=(
        "盤面を、文字が1つずつ入るブロックに切り分けます。",
        "同じ文字のブロックは、形も向きも文字の位置も同じにします。",
        "違う文字のブロックは、回転や裏返しをしても重ならない形にします。",
        "?のブロックの形は自由です。",
    ),
    example="https://puzz.link/p?nikoji/4/4/g2g1i2j313g",
    clues=[stock.number_clues(1, lambda puzzle: min(stock.area(puzzle), 52), hideable, look=looks.letter)],
    answer=[replace(stock.walls(), tidy=without_ring_cuts)],
    model=model,
    checker=checker,
)
