"""Out Of Sight."""

from collections.abc import Iterator
from itertools import product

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
    looks,
    removable,
    stock,
)
from cspuz.rules.arrow_clues import Arrow, cells_ahead
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.patterns import never_all
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.outofsight import FORMAT
from urlcodecs.geometry import DIRECTIONS

_LETTERS = range(1, 7)
"""A to F, which puzz.link can also show as colours."""


def hide_equals(m: Model, puzzle: Puzzle) -> None:
    arrows = puzzle["arrow"]
    pairs = [
        (cell, other)
        for cell, ahead in cells_ahead(puzzle).items()
        for other in ahead
        if other in arrows and arrows[other][1] == arrows[cell][1] != UNKNOWN
    ]
    never_all(m.view(UNSHADED), pairs)


def equals_in_sight(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shown = {cell: clue[1] for cell, clue in puzzle["arrow"].items() if cell not in answer.view(SHADED)}
    for cell, ahead in cells_ahead(puzzle).items():
        if shown.get(cell) in _LETTERS and (
            seen := [other for other in ahead if shown.get(other) == shown[cell]]
        ):
            yield Violation("An arrow points at its own letter.", [cell, *seen])


def look(clue: Arrow) -> Glyph:
    way, letter = clue
    return looks.letter(letter or UNKNOWN)._replace(shape="arrow" if way else None, direction=way)


GENRE = Genre(
    FORMAT,
    name="Out Of Sight",
    name_ja="Out Of Sight",
    rules=[
        SOME_SHADED.worded(
            "Shade at least one cell. Clues may be shaded too.",
            "1つ以上のマスを塗ります。ヒントのマスも塗れます。",
        ),
        SHADED_APART,
        UNSHADED_CONNECTED,
        Rule(
            "equals-out-of-sight",
            "An unshaded arrow points at no unshaded clue with its own letter, however far off, and even "
            "past shaded cells. A ? matches nothing.",
            "塗らなかった矢印の向きには、外枠まで、同じ文字の塗らなかったヒントがあってはいけません。?はどれとも一致しません。",
            constrain=hide_equals,
            check=equals_in_sight,
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://pzprxs.vercel.app/p?outofsight/5/5/b42a3241124132b42b1222a11b32b2232",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            look,
            [(way, letter) for letter in (*_LETTERS, UNKNOWN) for way in (*DIRECTIONS, None)],
            removable,
            legal=domains.tuples(
                domains.one_of(*DIRECTIONS, None), domains.numbers(1, _LETTERS[-1], unknown=True)
            ),
        )
    ],
    answer=[stock.shading()],
    recipe=Recipe(0.6, list(product(DIRECTIONS, (1, 2)))),
)
