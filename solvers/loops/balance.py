"""Balance Loop."""

from collections.abc import Callable, Iterator

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.rules.loops import LOOP_OR_NOTHING, LOOP_VISITS_ALL, loop_visits
from cspuz.vocabulary.lines.loops import Condition
from solvers.loops._arm_totals import ARM_TOTALS, numbered_circles, two_arms
from solvers.loops._arms import Arm, equally_long, pairs_of_arms, require, unequally_long
from urlcodecs import Puzzle
from urlcodecs.formats.balance import COLOURS, FORMAT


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
        ARM_TOTALS,
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://puzz.link/p?balance/5/5/n0n1hbh7g",
    clues=[numbered_circles(COLOURS)],
    answer=[stock.links()],
    recipe=Recipe(0.15),
)
