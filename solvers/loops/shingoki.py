"""Shingoki."""

from collections.abc import Iterator

from cspuz.checking.lines import goes_straight
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.rules.loops import LOOP, SINGLE_LOOP, loop_visits
from solvers.loops._arm_totals import ARM_TOTALS, numbered_circles
from solvers.loops._arms import pairs_of_arms, require
from urlcodecs import Puzzle
from urlcodecs.formats.shingoki import COLOURS, FORMAT


def circles(colour: str, text: str, text_ja: str, *, straight: bool) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        for cell, (own, _) in puzzle["circle"].items():
            for one, other, unused in pairs_of_arms(m, cell) if own == colour else ():
                if (one.way.opposite == other.way) != straight:
                    require(m, [unused])

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        fault = f"The loop {'turns' if straight else 'goes straight'} at a {colour} circle."
        for cell, (own, _) in puzzle["circle"].items():
            loop = answer.view(LOOP)
            if own == colour and len(loop.get(cell, ())) == 2 and goes_straight(loop, cell) != straight:
                yield Violation(fault, [cell])

    return Rule(f"{colour}-circles", text, text_ja, constrain=constrain, check=check)


GENRE = Genre(
    FORMAT,
    name="Shingoki",
    name_ja="信号機",
    rules=[
        SINGLE_LOOP,
        loop_visits("visit-circles", lambda puzzle: puzzle["circle"], "circle", "丸"),
        circles("white", "It goes straight at a white circle.", "白丸では直進します。", straight=True),
        circles(
            "black",
            "It turns at a black circle. At a grey one it may do either.",
            "黒丸では曲がります。灰色の丸ではどちらでもかまいません。",
            straight=False,
        ),
        ARM_TOTALS.worded(
            "A number counts the links from its circle to the next turn, both ways together.",
            "数字は、その丸から両側の次の曲がり角までの長さの合計です。",
        ),
    ],
    example="shingoki/5/5/b04ja02gb02pb03kb07",
    clues=[numbered_circles(COLOURS)],
    answer=[stock.links()],
    recipe=Recipe(0.2, [(colour, total) for colour in COLOURS[:2] for total in range(2, 10)]),
)
