"""Multiplication Link."""

from collections.abc import Iterator

from cspuz.checking.lines import Joined, goes_straight, joined, loop_faults
from cspuz.checking.loops import missed_cells
from cspuz.genre import Answer, Genre, Model, Violation, looks, removable, stock
from cspuz.vocabulary.layers import Bools
from cspuz.vocabulary.lines.loop_segments import straight_run
from cspuz.vocabulary.lines.loops import loop_through_cells
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.multiplication_link import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def model(m: Model, puzzle: Puzzle) -> None:
    grid, numbers = puzzle.grid, puzzle["number"]
    loop = loop_through_cells(
        m.bools("line"), dict.fromkeys(puzzle["hole"], False) | dict.fromkeys(numbers, True)
    )
    for cell, product in numbers.items():
        loop.turn(cell)
        if product != UNKNOWN:
            widths = [w for w in range(1, grid.width) if product % w == 0 and 0 < product // w < grid.height]
            choices = Bools.new(m, len(widths))
            m.exactly(1, choices)
            for width, chosen in zip(widths, choices):
                for way in DIRECTIONS:
                    straight_run(loop, cell, way, width if way.dx else product // width, when=chosen)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = joined(answer.marked("line"))
    yield from loop_faults(line)
    yield from missed_cells(line, puzzle["number"], "a circle")
    for cell, product in puzzle["number"].items():
        if goes_straight(line, cell):
            yield Violation("The loop does not turn in a circle.", [cell])
        elif product != UNKNOWN and len(line.get(cell, ())) == 2:
            first, second = (_length(line, cell, other) for other in line[cell])
            if first * second != product:
                yield Violation("A number is not the product of the two lines that meet in it.", [cell])


def _length(line: Joined, cell: Cell, other: Cell) -> int:
    dy, dx, length = other[0] - cell[0], other[1] - cell[1], 1
    while (onward := (other[0] + dy, other[1] + dx)) in line[other]:
        other, length = onward, length + 1
    return length


def _largest_product(puzzle: Puzzle) -> int:
    return (puzzle.grid.height - 1) * (puzzle.grid.width - 1)


GENRE = Genre(
    FORMAT,
    name="Multiplication Link",
    name_ja="掛け算リンク",
    rules=(
        "Draw a single loop through the centres of white cells that enters no cell twice.",
        "It passes every circle, and turns there.",
        "A number is the product of the lengths of the two straight lines that meet in its circle.",
    ),
    rules_ja=(
        "白マスの中心を通る1つの輪を描きます。同じマスは2度通れません。",
        "輪はすべての丸を通り、そこで曲がります。",
        "数字は、その丸から縦と横にまっすぐ伸びる線の長さの積です。",
    ),
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=(3)0x12(1)6(1)3(2)1&G=multiplication-link",
    clues=[stock.HOLES, stock.number_clues(1, _largest_product, removable, look=looks.circled_number)],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    model=model,
    checker=checker,
)
