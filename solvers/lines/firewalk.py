"""Fire Walk."""

from collections.abc import Iterator

from cspuz.checking.lines import goes_straight, joined
from cspuz.checking.loops import encloses, stretch_faults, two_pass_loop_faults
from cspuz.genre import Answer, Genre, Model, Violation, looks, overlays, stock
from cspuz.vocabulary.lines.crossings import touching_loop
from cspuz.vocabulary.lines.loop_segments import stretch_sizes
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.firewalk import FORMAT
from urlcodecs.geometry import LEFT, RIGHT, UP, Cell


def model(m: Model, puzzle: Puzzle) -> None:
    fire, numbers = puzzle["tint"], puzzle["number"]
    loop = touching_loop(m.bools("line"), fire, puzzle.board.cells if "f" in puzzle.flags else numbers)
    stretch_sizes(loop, fire, {cell: size for cell, size in numbers.items() if size not in (UNKNOWN, 0)})


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    fire, links = puzzle["tint"], answer.marked("line")
    line = joined(links)

    def in_upper_turn(cell: Cell, other: Cell) -> bool:
        return other in (UP.step(cell), (RIGHT if encloses(links, cell) else LEFT).step(cell))

    yield from two_pass_loop_faults(
        links, {cell for cell in fire if len(line.get(cell, ())) == 4}, in_upper_turn
    )
    for cell in fire:
        if goes_straight(line, cell):
            yield Violation("The loop goes straight through fire.", [cell])
    yield from stretch_faults(puzzle, line)


GENRE = Genre(
    FORMAT,
    name="Fire Walk",
    name_ja="ファイアウォーク",
    rules=(
        "Draw a single loop through cell centres that passes every number and never crosses itself.",
        "It always turns on fire. It may turn twice in one fire cell if the gap between the turns is inside "
        "the loop. It enters no other cell twice.",
        "A number tells how many cells the loop walks there without stepping on fire.",
    ),
    rules_ja=(
        "マスの中心を通り、すべての数字を通る、交差のない1つの輪を描きます。",
        "炎のマスでは必ず曲がります。2つの曲がり角の間が輪の内側になるなら、同じ炎のマスを2度通れます。ほかのマスは2度通れません。",
        "数字は、そこで輪が炎に入らずに続けて通るマスの数です。",
    ),
    example="https://pzprxs.vercel.app/p?firewalk/5/5/3g90a5u1g2l",
    clues=stock.terrain_clues(looks.fire),
    answer=[stock.links()],
    model=model,
    checker=checker,
    flags={"f": "The loop passes through every cell."},
    overlays=[overlays.turns],
)
