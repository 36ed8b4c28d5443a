"""The Longest."""

from collections.abc import Iterator

from cspuz.checking.regions import stray_walls
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, looks, stock
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.spans import longest_sides
from urlcodecs import Puzzle
from urlcodecs.formats.the_longest import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Edge
from urlcodecs.puzzle import Layer


def given_inner_walls(puzzle: Puzzle) -> Layer:
    return {(a, b): True for a, b in puzzle["wall"] if a in puzzle.board and b in puzzle.board}


def model(m: Model, puzzle: Puzzle) -> None:
    for sides in longest_sides(Division(m.bools("wall")), allowed=puzzle["wall"]).values():
        m.any_of(sides)


def sides_of(region: list[Cell]) -> Iterator[list[Edge]]:
    cells = set(region)
    for outwards in DIRECTIONS:
        along = outwards.sideways[1]
        facing = {cell for cell in region if outwards.step(cell) not in cells}
        for cell in facing:
            if along.step(cell, -1) not in facing:
                side = [outwards.edge(cell)]
                while (ahead := along.step(cell, len(side))) in facing:
                    side.append(outwards.edge(ahead))
                yield side


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    walls, given = answer.marked("wall"), puzzle["wall"]
    regions, unused = puzzle.board.rooms(walls), set(given)
    for region in regions:
        sides = list(sides_of(region))
        greatest = max(map(len, sides))
        longest = [edge for side in sides if len(side) == greatest for edge in side]
        unused.difference_update(longest)
        if not all(edge in given for edge in longest):
            yield Violation("A longest side of a block is not wholly given.", region)
    for edge in unused:
        yield Violation(
            "A given edge is in no longest side.", [cell for cell in edge if cell in puzzle.board]
        )
    yield from stray_walls(regions, walls)


GENRE = Genre(
    FORMAT,
    name="The Longest",
    name_ja="短辺消失",
    rules=(
        "Cut the board into blocks. The given edges, on the frame too, are walls.",
        "The longest straight sides of each block, all of them if they tie, consist of given edges.",
        "Every given edge is part of a longest side of a block next to it.",
    ),
    rules_ja=(
        "盤面をブロックに切り分けます。最初からある線は、外枠の上のものも含めて境界線です。",
        "各ブロックのいちばん長い辺は、同じ長さのものもすべて、最初からある線だけでできています。",
        "最初からある線はどれも、接するブロックのいちばん長い辺の一部になります。",
    ),
    example="https://puzz.link/p?longest/4/4/04jg0cv0",
    clues=[ClueLayer("wall", Place.SIDE, looks.wall, (True,))],
    answer=[stock.walls(given_inner_walls)],
    model=model,
    checker=checker,
)
