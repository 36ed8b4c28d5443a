"""Masyu."""

from collections.abc import Iterator

from cspuz.checking.lines import goes_straight
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, puzzle_fact, stock
from cspuz.rules.loops import LOOP, LOOP_VISITS_ALL, SINGLE_LOOP, loop_visits
from urlcodecs import Puzzle
from urlcodecs.formats.masyu import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def circles(puzzle: Puzzle) -> dict[str, list[Cell]]:
    clues = puzzle["circle"]
    return {colour: [cell for cell in clues if clues[cell] == colour] for colour in ("white", "black")}


def white_circles(m: Model, puzzle: Puzzle) -> None:
    loop = m.view(LOOP)
    for cell in circles(puzzle)["white"]:
        loop.go_straight(cell)
        loop.turn_beside(cell)


def white_circle_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    for cell in line.keys() & circles(puzzle)["white"]:
        if not goes_straight(line, cell):
            yield Violation("The loop does not go straight through a white circle.", [cell])
        elif all(goes_straight(line, other) for other in line[cell]):
            yield Violation("The loop turns on neither side of a white circle.", [cell])


def black_circles(m: Model, puzzle: Puzzle) -> None:
    loop = m.view(LOOP)
    for cell in circles(puzzle)["black"]:
        loop.turn(cell)
        loop.go_straight_beside(cell)


def black_circle_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    for cell in line.keys() & circles(puzzle)["black"]:
        if goes_straight(line, cell):
            yield Violation("The loop does not turn in a black circle.", [cell])
        elif not all(goes_straight(line, other) for other in line[cell]):
            yield Violation("The loop turns right next to a black circle.", [cell])


GENRE = Genre(
    FORMAT,
    name="Masyu",
    name_ja="ましゅ",
    rules=[
        SINGLE_LOOP,
        loop_visits("visit-circles", lambda puzzle: puzzle["circle"], "circle", "丸"),
        Rule(
            "white-circles",
            "The loop crosses a white circle straight, and bends in the cell before or after it, or both.",
            "白丸ではまっすぐ進み、その前後のマスの少なくとも一方で曲がります。",
            constrain=white_circles,
            check=white_circle_faults,
        ),
        Rule(
            "black-circles",
            "The loop bends in a black circle, and crosses the cells before and after it straight.",
            "黒丸では曲がり、その前後のマスではどちらもまっすぐ進みます。",
            constrain=black_circles,
            check=black_circle_faults,
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://puzz.link/p?mashu/6/6/03002c90913i",
    clues=[stock.circle_clues("white", "black")],
    answer=[stock.links()],
    recipe=Recipe(0.2),
)
