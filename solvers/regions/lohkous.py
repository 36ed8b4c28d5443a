"""Lohkous."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.checking.regions import stray_walls
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, domains, looks, stock
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.spans import Spans
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.lohkous import FORMAT
from urlcodecs.geometry import Cell


def model(m: Model, puzzle: Puzzle) -> None:
    clues = {cell: (set(entries) - {UNKNOWN}, len(entries)) for cell, entries in puzzle["numbers"].items()}
    Spans(Division(m.bools("wall"))).divide(clues)


def span_lengths(region: list[Cell]) -> set[int]:
    cells, lengths = set(region), set()
    for dy, dx in ((0, 1), (1, 0)):
        for y, x in region:
            if (y - dy, x - dx) not in cells:
                length = 1
                while (y + dy * length, x + dx * length) in cells:
                    length += 1
                lengths.add(length)
    return lengths


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    walls, clues = answer.marked("wall"), puzzle["numbers"]
    regions = puzzle.board.rooms(walls)
    for region in regions:
        held, lengths = [clues[cell] for cell in region if cell in clues], span_lengths(region)
        if len(held) != 1:
            yield Violation("A region does not hold exactly one clue.", region)
        elif any(entry != UNKNOWN and entry not in lengths for entry in held[0]):
            yield Violation("A listed length does not occur in its region.", region)
        elif len(lengths) != len(held[0]):
            yield Violation("A region has more or fewer lengths than its clue has entries.", region)
    yield from stray_walls(regions, walls)


def lists(puzzle: Puzzle, cell: Cell) -> list[tuple[int | str, ...]]:
    lengths = range(1, min(stock.longer_side(puzzle), 9) + 1)
    return [
        (*known, *[UNKNOWN] * (count - shown))
        for count in range(1, min(len(lengths), 4) + 1)
        for shown in range(count, -1, -1)
        for known in combinations(lengths, shown)
    ]


GENRE = Genre(
    FORMAT,
    name="Lohkous",
    name_ja="Lohkous",
    rules=(
        "Cut the board into regions with one clue in each.",
        "A clue lists every length that its region's rows and columns have, from wall to wall, once each.",
        "A ? stands for one more length, unlike the others.",
    ),
    rules_ja=(
        "盤面を、ヒントが1つずつ入るブロックに切り分けます。",
        "ヒントは、ブロックを縦や横に壁から壁まで測ったときに現れる長さを、すべて1回ずつ並べたものです。",
        "?は、ほかのどれとも違う長さ1つを表します。",
    ),
    example="https://puzz.link/p?lohkous/5/5/a123c2f13i12c2c",
    clues=[
        ClueLayer(
            "numbers",
            Place.CELL,
            looks.numbers,
            lists,
            lambda entries: (UNKNOWN,) * len(entries),
            legal=domains.lists(domains.numbers(1, unknown=True)),
        )
    ],
    answer=[stock.walls()],
    model=model,
    checker=checker,
)
