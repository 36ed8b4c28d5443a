"""L-Ring."""

from collections.abc import Iterator

from cspuz.checking.lines import arm_length
from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, LOOP_VISITS_ALL, loop_visits
from cspuz.vocabulary.lines.loops import Condition
from solvers.loops._arms import Arm, pairs_of_arms, require
from solvers.loops._turns import TURNS, turn_at_clues
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.lring import FORMAT
from urlcodecs.geometry import DIRECTIONS


def longer_by_one(long: Arm, short: Arm) -> Condition:
    lengths = range(1, min(long.longest, short.longest + 1) + 1)
    return [(sign * long.reaches(n + 1), -sign * short.reaches(n)) for n in lengths for sign in (1, -1)]


def point_along_longer_arms(m: Model, puzzle: Puzzle) -> None:
    for cell, clue in puzzle["arrow"].items():
        upright_is_longer = m.formula.new() if clue == UNKNOWN else TRUE if clue.dy else FALSE
        for upright, level, unused in pairs_of_arms(m, cell):
            if upright.way == level.way.opposite:
                continue
            if clue not in (UNKNOWN, upright.way, level.way):
                require(m, [unused])
                continue
            for long, short, sign in ((upright, level, 1), (level, upright, -1)):
                if sign * upright_is_longer != FALSE:
                    require(m, longer_by_one(long, short), (*unused, -sign * upright_is_longer))


def wrong_arms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in answer.view(TURNS).intersection(puzzle["arrow"]):
        arms = sorted((arm_length(answer.view(LOOP), cell, way), way) for way in DIRECTIONS)
        (short, _), (long, way) = arms[-2:]
        if long != short + 1 or puzzle["arrow"][cell] not in (UNKNOWN, way):
            yield Violation(
                "A clue does not point along a segment that is one longer than the other.", [cell]
            )


GENRE = Genre(
    FORMAT,
    name="L-Ring",
    name_ja="えるりんぐ",
    rules=[
        LOOP_OR_NOTHING,
        loop_visits("visit-clues", lambda puzzle: puzzle["arrow"], "clue", "ヒント"),
        turn_at_clues(
            "turn-at-clues",
            "The loop turns at an arrow or ?.",
            "矢印や?のマスでは曲がります。",
            layer="arrow",
            fault="The loop does not turn at a clue.",
        ),
        Rule(
            "longer-arms",
            "Of the two straight segments that meet at a clue, one is a cell longer than the other. An arrow "
            "points along the longer.",
            "ヒントのマスから伸びる2本のまっすぐな線は、長さが1だけ違います。矢印は長いほうの向きを指します。",
            constrain=point_along_longer_arms,
            check=wrong_arms,
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://pzprxs.vercel.app/p?lring/6/6/idpdeield",
    clues=[ClueLayer("arrow", Place.CELL, looks.symbol, (*DIRECTIONS, UNKNOWN), removable)],
    answer=[stock.links()],
    recipe=Recipe(0.15, DIRECTIONS),
)
