"""Ice Walk."""

from collections.abc import Iterator

from cspuz.checking.lines import goes_straight, joined
from cspuz.checking.loops import stretch_faults, two_pass_loop_faults
from cspuz.genre import Answer, Genre, Model, Violation, looks, stock
from cspuz.vocabulary.lines.crossings import crossing_loop
from cspuz.vocabulary.lines.loop_segments import stretch_sizes
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.icewalk import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    ice, numbers = puzzle["tint"], puzzle["number"]
    loop = crossing_loop(m.bools("line"), ice, puzzle.board.cells if "f" in puzzle.flags else numbers)
    stretch_sizes(loop, ice, {cell: size for cell, size in numbers.items() if size not in (UNKNOWN, 0)})


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    ice, links = puzzle["tint"], answer.marked("line")
    line = joined(links)
    crossings = {cell for cell in ice if len(line.get(cell, ())) == 4}
    yield from two_pass_loop_faults(links, crossings, lambda cell, other: cell[0] == other[0])
    for cell in ice:
        if len(line.get(cell, ())) == 2 and not goes_straight(line, cell):
            yield Violation("The loop turns on ice.", [cell])
    yield from stretch_faults(puzzle, line)


GENRE = Genre(
    FORMAT,
    name="Ice Walk",
    name_ja="アイスウォーク",
    rules=(
        "Draw a single loop through cell centres that passes every number.",
        "It cannot turn on ice, but may cross itself there. It enters no other cell twice.",
        "A number tells how many cells the loop walks there without stepping on ice.",
    ),
    rules_ja=(
        "マスの中心を通り、すべての数字を通る1つの輪を描きます。",
        "氷の上では曲がれませんが、交差はできます。ほかのマスは2度通れません。",
        "数字は、そこで輪が氷に乗らずに続けて通るマスの数です。",
    ),
    example="https://puzz.link/p?icewalk/5/5/043d2l8h4h1r",
    clues=stock.terrain_clues(looks.ice),
    answer=[stock.links()],
    model=model,
    checker=checker,
    flags={"f": "The loop passes through every cell."},
)
