"""Fillomino."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.regions import stray_walls
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, overlays, removable, stock
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.region_sizes import region_sizes
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.fillomino import FORMAT
from urlcodecs.puzzle import Layer, Marks


def given_sizes(puzzle: Puzzle) -> Layer:
    return {cell: size for cell, size in puzzle["number"].items() if size != UNKNOWN}


def model(m: Model, puzzle: Puzzle) -> None:
    largest = 3 if "t" in puzzle.flags else None
    region_sizes(Division(m.bools("wall")), given_sizes(puzzle), largest=largest, neighbors_differ=True)


def written_sizes(puzzle: Puzzle, marks: Marks) -> Layer:
    """The clues, and the numbers that a player's file holds besides its walls."""
    written = {cell: size for cell, size in marks.get("number", {}).items() if size and size != UNKNOWN}
    return {**written, **given_sizes(puzzle)}


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    walls, numbers = answer.marked("wall"), written_sizes(puzzle, answer)
    regions = puzzle.board.rooms(walls)
    region_of = {cell: region for region in regions for cell in region}
    for cell, number in numbers.items():
        if number != len(region_of[cell]):
            yield Violation("A number is not the size of its region.", region_of[cell])
    for a, b in walls:
        if len(region_of[a]) == len(region_of[b]) and region_of[a] is not region_of[b]:
            yield Violation("Two regions of one size share a side.", region_of[a] + region_of[b])
    if "t" in puzzle.flags:
        yield from (
            Violation("A region has more than 3 cells.", region) for region in regions if len(region) > 3
        )
    yield from stray_walls(regions, walls)


def walls_between_numbers(puzzle: Puzzle, marks: Marks) -> Layer:
    """A player who writes the sizes need not draw the walls between different ones."""
    sizes = written_sizes(puzzle, marks)
    parted = [(a, b) for a, b in puzzle.board.edges if a in sizes and b in sizes and sizes[a] != sizes[b]]
    return {**marks["wall"], **dict.fromkeys(parted, True)}


GENRE = Genre(
    FORMAT,
    name="Fillomino",
    name_ja="フィルオミノ",
    rules=(
        "Cut the board into regions, so that regions of one size never share a side.",
        "Given walls stay, and part two regions.",
        "A number tells how large its region is. Numbers may share a region, and some regions have none.",
    ),
    rules_ja=(
        "盤面をブロックに切り分け、同じマス数のブロックが辺で接しないようにします。",
        "最初からある線の両側は別のブロックです。",
        "数字はそのブロックのマス数です。1つのブロックに数字がいくつ入っても、入らなくてもかまいません。",
    ),
    example="https://puzz.link/p?fillomino/5/5/h25k43h4g32g4i12g",
    flags={"t": "No region has more than 3 cells."},
    clues=[stock.number_clues(1, stock.area, removable), replace(stock.ROOM_WALLS, loosen=removable)],
    answer=[replace(stock.walls(stock.on_clues(True, "wall")), tidy=walls_between_numbers)],
    overlays=[overlays.region_sizes],
    model=model,
    checker=checker,
    recipe=Recipe(0.4, range(1, 8)),
)
