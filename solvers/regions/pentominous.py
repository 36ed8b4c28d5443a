"""Pentominous."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.regions import shape_of, stray_walls
from cspuz.genre import Answer, Genre, Model, Violation, looks, removable, stock
from cspuz.polyomino import PENTOMINOES
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.tiling import differ_across_walls, tile_by_name
from urlcodecs import Puzzle
from urlcodecs.formats.pentominous import FORMAT
from urlcodecs.puzzle import Layer

SHAPES = dict(enumerate(PENTOMINOES.values()))
LETTERS = {shape_of(shape.cells): letter for letter, shape in SHAPES.items()}


def given_walls(puzzle: Puzzle) -> Layer:
    return {**stock.beside_clues(True, "hole")(puzzle), **puzzle["wall"]}


def model(m: Model, puzzle: Puzzle) -> None:
    division = Division(m.bools("wall"), puzzle["hole"])
    letters = tile_by_name(division, SHAPES, puzzle["number"])
    differ_across_walls(division, letters)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    walls, clues = answer.marked("wall"), puzzle["number"]
    regions = puzzle.board.rooms(walls, puzzle["hole"])
    pieces = {}
    for region in regions:
        if len(region) != 5:
            yield Violation("A piece does not have 5 cells.", region)
            continue
        letter = LETTERS[shape_of(region)]
        pieces.update(dict.fromkeys(region, (letter, region)))
        if any(clues.get(cell, letter) != letter for cell in region):
            yield Violation("A letter is not the shape of its piece.", region)
    for a, b in walls:
        if a in pieces and b in pieces and pieces[a][0] == pieces[b][0] and pieces[a] != pieces[b]:
            yield Violation("Two pieces of one shape share a side.", pieces[a][1] + pieces[b][1])
    yield from stray_walls(regions, walls)


GENRE = Genre(
    FORMAT,
    name="Pentominous",
    name_ja="ペントミナス",
    rules=(
        "Cut the board, less its holes, into pieces of 5 cells. Given walls stay, and part two pieces.",
        "Pieces that share a side differ in shape, even when turned or flipped.",
        "A piece over a letter must be that letter's pentomino.",
    ),
    rules_ja=(
        "穴を除く盤面を5マスずつのピースに切り分けます。最初からある線の両側は別のピースです。",
        "回転や裏返しで重なる形のピースどうしは、辺で接してはいけません。",
        "文字は、そのマスを含むピースの形を表します。",
    ),
    example="https://puzz.link/p?pentominous/5/5/1iaw5h",
    clues=[
        stock.number_clues(0, 11, removable, look=looks.pentomino, unknown=False),
        stock.HOLES,
        replace(stock.ROOM_WALLS, loosen=removable),
    ],
    answer=[stock.walls(given_walls)],
    model=model,
    checker=checker,
)
