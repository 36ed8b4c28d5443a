"""Sheep Wolf Slitherlink."""

from cspuz.checking.lines import is_closed
from cspuz.genre import Answer, ClueLayer, Genre, Glyph, Place, Recipe, Rule, Symbol, looks, removable, stock
from cspuz.genre.layouts import scattered
from cspuz.rules.sides import SIDE_COUNTS, SIDE_LOOP, SIDE_LOOP_VISITS_ALL, SINGLE_SIDE_LOOP
from cspuz.rules.symbols import obeying
from solvers.loops._side_counts import ALL_SIDE_COUNTS
from urlcodecs import Puzzle
from urlcodecs.formats.swslither import FORMAT
from urlcodecs.geometry import Cell

ANIMALS = ("sheep", "wolf")


def kept(animal: str, side: str, text: str, text_ja: str) -> Rule:
    """Each such animal is on that side of the loop."""
    sign = 1 if side == "inside" else -1

    def fault(puzzle: Puzzle, answer: Answer, cell: Cell) -> str | None:
        loop = answer.view(SIDE_LOOP)
        is_astray = (cell in loop.inside) != (side == "inside") and is_closed(loop.visited)
        return f"A {animal} is not {side} the loop." if is_astray else None

    symbol = Symbol(
        "animal", animal, lambda m, _, cell: [(sign * m.view(SIDE_LOOP).inside.literals[cell],)], fault
    )
    return obeying(f"{animal}-{side}", text, text_ja, symbol)


def _look(animal: str) -> Glyph:
    return Glyph(shape="circle", colour="white" if animal == "sheep" else "black", text=(animal[0].upper(),))


GENRE = Genre(
    FORMAT,
    name="Sheep Wolf Slitherlink",
    name_ja="Sheep Wolf Slitherlink",
    rules=[
        SINGLE_SIDE_LOOP,
        SIDE_COUNTS,
        kept("sheep", "inside", "Every sheep, S, is inside the loop.", "羊（S）はすべて輪の内側に入ります。"),
        kept("wolf", "outside", "Every wolf, W, is outside the loop.", "狼（W）はすべて輪の外側に出ます。"),
        SIDE_LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[ALL_SIDE_COUNTS],
    example="https://pzprxs.vercel.app/p?swslither/4/4/a33a6e2a5b1",
    clues=[
        stock.number_clues(0, 4, removable),
        ClueLayer(
            "animal",
            Place.CELL,
            _look,
            ANIMALS,
            removable,
            alone=True,
            name_ja="動物",
            values_ja={"sheep": "羊", "wolf": "狼"},
            penpa_looks=[lambda animal: looks.number(animal[0].upper())],
        ),
    ],
    answer=[stock.fences()],
    recipe=Recipe(0.3, (0, 1, 1, 2, 2, 2, 3, 3, 3), layout=scattered("animal", 0.25, ANIMALS)),
)
