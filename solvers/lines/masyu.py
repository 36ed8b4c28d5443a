"""Masyu."""

from collections.abc import Iterator

from cspuz.checking.lines import goes_straight, joined, loop_faults
from cspuz.checking.loops import missed_cells
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, stock
from cspuz.vocabulary.lines.loops import loop_through_cells
from urlcodecs import Puzzle
from urlcodecs.formats.masyu import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    circles, line = puzzle["circle"], m.bools("line")
    loop = loop_through_cells(
        line, dict.fromkeys(puzzle.board.cells if "f" in puzzle.flags else circles, True)
    )
    for cell, colour in circles.items():
        if colour == "white":
            loop.go_straight(cell)
            loop.turn_beside(cell)
        else:
            loop.turn(cell)
            loop.go_straight_beside(cell)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = joined(answer.marked("line"))
    yield from loop_faults(line)
    for cell, colour in puzzle["circle"].items():
        if cell not in line:
            yield Violation("The loop misses a circle.", [cell])
            continue
        straight, straight_on = goes_straight(line, cell), all(goes_straight(line, c) for c in line[cell])
        if colour == "white" and not straight:
            yield Violation("The loop does not go straight through a white circle.", [cell])
        elif colour == "white" and straight_on:
            yield Violation("The loop turns on neither side of a white circle.", [cell])
        elif colour == "black" and straight:
            yield Violation("The loop does not turn in a black circle.", [cell])
        elif colour == "black" and not straight_on:
            yield Violation("The loop turns right next to a black circle.", [cell])
    if "f" in puzzle.flags:
        yield from missed_cells(line, puzzle.board.cells, "a cell")


GENRE = Genre(
    FORMAT,
    name="Masyu",
    name_ja="ましゅ",
    rules=(
        "Draw a single loop through cell centres that passes every circle and enters no cell twice.",
        "It crosses a white circle in a straight line, and bends in the cell before or after it, or both.",
        "It bends in a black circle, and crosses the cells before and after it in a straight line.",
    ),
    rules_ja=(
        "マスの中心を通り、すべての丸を通る1つの輪を描きます。同じマスは2度通れません。",
        "白丸ではまっすぐ進み、その前後のマスの少なくとも一方で曲がります。",
        "黒丸では曲がり、その前後のマスではどちらもまっすぐ進みます。",
    ),
    example="https://puzz.link/p?mashu/6/6/03002c90913i",
    clues=[stock.circle_clues("white", "black")],
    answer=[stock.links()],
    model=model,
    checker=checker,
    recipe=Recipe(0.2),
    flags={"f": "The loop passes through every cell."},
)
