"""Balance Loop."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cspuz.checking.lines import arm_length
from cspuz.drawing.figures import figure_named
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    removable,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, LOOP_VISITS_ALL, loop_visits
from cspuz.vocabulary.lines.loops import Condition
from solvers.loops._arms import Arm, adding_up_to, equally_long, pairs_of_arms, require, unequally_long
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.balance import COLOURS, FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell

Circle = tuple[str, int | str]


def two_arms(answer: Answer, cell: Cell) -> list[int]:
    """Their lengths, if just two lines leave the cell."""
    lengths = [length for way in DIRECTIONS if (length := arm_length(answer.view(LOOP), cell, way))]
    return lengths if len(lengths) == 2 else []


def circles(colour: str, condition: Callable[[Arm, Arm], Condition], text: str, text_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        for cell, (own, _) in puzzle["circle"].items():
            for one, other, unused in pairs_of_arms(m, cell) if own == colour else ():
                require(m, condition(one, other), unused)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        wrong, fault = (2, "differ in length") if colour == "white" else (1, "are equally long")
        for cell, (own, _) in puzzle["circle"].items():
            if own == colour and len(set(two_arms(answer, cell))) == wrong:
                yield Violation(f"The two arms of a {colour} circle {fault}.", [cell])

    return Rule(f"{colour}-circles", text, text_ja, constrain=constrain, check=check)


def add_arms(m: Model, puzzle: Puzzle, cell: Cell, total: int, when: BoolExprLike) -> None:
    for one, other, unused in pairs_of_arms(m, cell):
        require(m, adding_up_to(total, one, other), (*unused, *m.unless(when)))


def circles_to_try(puzzle: Puzzle, cell: Cell) -> list[Circle]:
    totals: list[int | str] = [UNKNOWN, *range(2, stock.cross_size(puzzle))]
    return [(colour, total) for total in totals for colour in COLOURS]


DISC = replace(figure_named("circle"), name="numbered-circle", under_lines=False)


def circle_look(circle: Circle) -> Glyph:
    colour, total = circle
    return Glyph(shape=DISC, colour=colour, text=() if total == UNKNOWN else (str(total),))


GENRE = Genre(
    FORMAT,
    name="Balance Loop",
    name_ja="バランスループ",
    rules=[
        LOOP_OR_NOTHING,
        loop_visits("visit-circles", lambda puzzle: puzzle["circle"], "circle", "丸"),
        circles(
            "white",
            equally_long,
            "From a white circle, the loop goes equally far both ways before it turns.",
            "白丸から両側の次の曲がり角までの長さは、同じです。",
        ),
        circles(
            "black",
            unequally_long,
            "From a black circle, the loop goes further one way than the other before it turns.",
            "黒丸から両側の次の曲がり角までの長さは、異なります。",
        ),
        counting(
            "arm-totals",
            "A number is the sum of those two lengths, counted in links.",
            "数字は、その2つの長さの合計です。",
            layer="circle",
            number=lambda circle: None if circle[1] == UNKNOWN else circle[1],
            require=add_arms,
            measure=lambda puzzle, answer, cell: sum(two_arms(answer, cell)) or None,
            most=lambda puzzle, cell: stock.cross_size(puzzle) - 1,
            fault="A number is not the total length of its circle's arms.",
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://puzz.link/p?balance/5/5/n0n1hbh7g",
    clues=[
        ClueLayer(
            "circle",
            Place.CELL,
            circle_look,
            circles_to_try,
            removable,
            legal=domains.tuples(domains.one_of(*COLOURS), domains.numbers(1, unknown=True)),
        )
    ],
    answer=[stock.links()],
    recipe=Recipe(0.15),
)
