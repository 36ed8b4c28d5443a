"""The rules and layers of Yajilin, for the genres that only give its clues another meaning."""

from collections.abc import Callable
from dataclasses import replace

from cspuz.genre import MARKS, AnswerLayer, ClueLayer, Glyph, Rule, hideable, looks, stock
from cspuz.rules.loop_and_shading import SHADED_OUTSIDE, shaded_or_loop
from cspuz.rules.loops import LOOP_OR_NOTHING
from cspuz.rules.shading import SHADED_APART
from urlcodecs import UNKNOWN, Puzzle


def yajilin_rules(layer: str, meaning: Rule) -> list[Rule]:
    """With `meaning` for the clues of this layer."""
    return [
        LOOP_OR_NOTHING,
        MARKS.worded(
            "A clue cell is neither shaded nor on the loop.", "ヒントのマスは塗れず、輪も通れません。"
        ),
        shaded_or_loop(layer).worded(
            "Shade just those cells without a clue that the loop leaves out.",
            "ヒントのないマスのうち、輪が通らないマスだけをすべて黒く塗ります。",
        ),
        SHADED_APART,
        meaning,
        SHADED_OUTSIDE.when("o"),
    ]


def yajilin_answer(layer: str) -> list[AnswerLayer]:
    return [stock.shading(stock.on_clues(False, layer)), stock.links(stock.beside_clues(False, layer))]


def _on_grey(clue: int | str) -> Glyph:
    return Glyph(fill="grey", text=(str(clue),))


def plain_numbers(highest: int | Callable[[Puzzle], int]) -> ClueLayer:
    return replace(
        stock.number_clues(0, highest, hideable),
        penpa_looks=[
            looks.number,
            _on_grey,
            lambda clue: (_on_grey if clue == UNKNOWN else looks.number)(clue),
        ],
    )
