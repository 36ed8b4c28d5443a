"""LIX Loop."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from cspuz.checking.lines import straight_or_crossing
from cspuz.clauses import FALSE
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Recipe, Rule, Violation, looks
from cspuz.rules.arrow_clues import cells_ahead
from cspuz.rules.loop_and_shading import loop_through_unshaded, visit_one_of_each_pair
from cspuz.rules.loops import LOOP
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.counters import running_counts
from solvers.loops._shaded_or_loop import yajilin_answer, yajilin_rules
from solvers.loops._turns import TURNS, turn_in
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.lixloop import FORMAT, LETTERS
from urlcodecs.geometry import DIRECTIONS


def name_commonest(m: Model, puzzle: Puzzle) -> None:
    formula, shaded = m.formula, m.view(SHADED).literals
    for cell, (_, letters) in puzzle["arrow"].items():
        if letters not in LETTERS:
            continue
        cells = [other for other in cells_ahead(puzzle)[cell] if other not in puzzle["arrow"]]
        kinds = {
            "L": [turn_in(m, other) for other in cells],
            "I": [formula.all_of((-turn_in(m, other), -shaded[other])) for other in cells],
            "X": [shaded[other] for other in cells],
        }
        at_least = {
            kind: [*running_counts(formula, own, len(cells))[-1], FALSE] for kind, own in kinds.items()
        }
        for named, other in product(letters, kinds):
            for n, (as_many, more) in enumerate(pairwise(at_least[named]) if named != other else ()):
                formula.clauses.append((-at_least[other][n], as_many if other in letters else more))
        # Implied, as every cell is of one kind: the commonest kinds have their share of the cells.
        share = -(-(len(cells) + 3 - len(letters)) // 3)
        formula.clauses += [(at_least[named][share],) for named in letters]


def wrong_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, (_, letters) in puzzle["arrow"].items():
        if letters in LETTERS:
            cells = cells_ahead(puzzle)[cell]
            counts = {
                "L": len(answer.view(TURNS).intersection(cells)),
                "I": sum(straight_or_crossing(answer.view(LOOP), other) for other in cells),
                "X": len(answer.view(SHADED).intersection(cells)),
            }
            if set(letters) != {kind for kind, count in counts.items() if count == max(counts.values())}:
                yield Violation("A clue does not name the commonest kinds of cell that it points at.", [cell])


COMMONEST = Rule(
    "commonest-kinds",
    "A clue names the commonest kind of cell in the direction of its arrow, up to the frame, or all kinds "
    "that tie: L for a turn, I for a straight line and X for a shaded cell.",
    "ヒントは、矢印の向きに外枠までに並ぶマスのうち、最も多い種類をすべて示します。Lは曲がるマス、Iは直進するマス、Xは黒マスです。",
    constrain=name_commonest,
    check=wrong_letters,
)
CLUES: list[Any] = [*product(DIRECTIONS, LETTERS), *product((*DIRECTIONS, None), [UNKNOWN]), (None, None)]

GENRE = Genre(
    FORMAT,
    name="LIX Loop",
    name_ja="LIX Loop",
    rules=yajilin_rules("arrow", COMMONEST),
    views=loop_through_unshaded("arrow"),
    shortcuts=[visit_one_of_each_pair("arrow")],
    example="https://puzz.link/p?lixloop/6/6/f37d32g42b32b14b34g",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            looks.arrow,
            CLUES,
            lambda clue: clue if clue[1] is None else (clue[0], UNKNOWN),
        )
    ],
    answer=yajilin_answer("arrow"),
    recipe=Recipe(0.14),
)
