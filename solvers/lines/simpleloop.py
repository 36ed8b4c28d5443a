"""Simple Loop."""

from collections.abc import Iterator

from cspuz.checking.lines import joined, loop_faults
from cspuz.checking.loops import missed_cells
from cspuz.genre import Answer, Genre, Model, Violation, stock
from cspuz.vocabulary.lines.loops import loop_through_cells
from urlcodecs import Puzzle
from urlcodecs.formats.simpleloop import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    holes = puzzle["hole"]
    loop_through_cells(
        m.bools("line"), {cell: cell not in holes for cell in puzzle.board.cells}, allow_empty=True
    )


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = joined(answer.marked("line"))
    yield from loop_faults(line, allow_empty=True)
    yield from missed_cells(line, puzzle.board.index.keys() - puzzle["hole"].keys(), "a white cell")


GENRE = Genre(
    FORMAT,
    name="Simple Loop",
    name_ja="シンプルループ",
    rules=("Draw a single loop through cell centres that passes every white cell once, and no black cell.",),
    rules_ja=("マスの中心を通り、すべての白マスを1回ずつ通る1つの輪を描きます。黒マスは通れません。",),
    example="https://puzz.link/p?simpleloop/6/6/0k0g0020",
    clues=[stock.HOLES],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    model=model,
    checker=checker,
)
