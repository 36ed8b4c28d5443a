"""Numberlink."""

from collections.abc import Iterator

from cspuz.checking.lines import joined
from cspuz.checking.paths import follow, stray_lines
from cspuz.genre import Answer, Genre, Model, Violation, stock
from cspuz.vocabulary.lines.pairings import join_pairs
from urlcodecs import Puzzle
from urlcodecs.formats.numberlink import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    join_pairs(m.bools("line"), puzzle["number"], fill="f" in puzzle.flags)
    m.ensure(bool(puzzle["number"]))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    clues, line = puzzle["number"], joined(answer.marked("line"))
    for cell, others in line.items():
        if len(others) > (1 if cell in clues else 2):
            yield Violation("A path branches, or runs through a number.", [cell])
    if lonely := [cell for cell in clues if cell not in line]:
        yield Violation("A number has no path.", lonely)
    paths = [follow(line, cell, line[cell][0], clues) for cell in clues if cell in line]
    for path in paths:
        if path[-1] not in clues:
            yield Violation("A path does not end at a number.", path)
        elif path[0] < path[-1] and clues[path[0]] != clues[path[-1]]:
            yield Violation("A path joins two different numbers.", path)
    yield from stray_lines(line, paths, "A line is joined to no number.")
    if not line:
        yield Violation("There is no path.")
    if "f" in puzzle.flags and (unused := [cell for cell in puzzle.board.cells if cell not in line]):
        yield Violation("A cell is not used.", unused)


GENRE = Genre(
    FORMAT,
    name="Numberlink",
    name_ja="ナンバーリンク",
    rules=(
        "Join the numbers in equal pairs with paths through the centres of cells. ? pairs with ?.",
        "No cell is used twice, and no path runs through a number. Cells may stay unused.",
    ),
    rules_ja=(
        "同じ数字どうしを2つずつ、マスの中心を通る線でつなぎます。?は?とつなぎます。",
        "同じマスは2度通れず、数字のマスは通り抜けられません。線の通らないマスがあってもかまいません。",
    ),
    example="https://puzz.link/p?numlin/5/5/4j3h1i2i43g2j1",
    clues=[stock.number_clues(1, stock.longer_side, None)],
    answer=[stock.links()],
    model=model,
    checker=checker,
    flags={"f": "Every cell is used."},
)
