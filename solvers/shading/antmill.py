"""Ant Mill."""

from collections.abc import Iterator

from cspuz.drawing.figures import Figure
from cspuz.drawing.figures.figure import Stamp
from cspuz.drawing.palette import INK, PAPER
from cspuz.drawing.shapes import box
from cspuz.genre import Answer, ClueLayer, Genre, Glyph, Model, Place, Recipe, Rule, removable, stock
from cspuz.rules.shading import SHADED, SOME_SHADED
from solvers.shading._corner_loops import corner_loop
from solvers.shading._shape_rules import DOMINOES
from urlcodecs import Puzzle
from urlcodecs.formats.antmill import FORMAT
from urlcodecs.geometry import Edge

LOOP_RULES, TWO_SIDES = corner_loop(DOMINOES, "domino", "ドミノ")


def paint_cross(stamp: Stamp) -> None:
    stamp.pen.disc(0.19, PAPER)
    stamp.pen.lines([[(-0.11, -0.11), (0.11, 0.11)], [(-0.11, 0.11), (0.11, -0.11)]], INK, 0.06)


SIGNS = {
    "square": Figure(
        "square", ("□", "o"), lambda stamp: stamp.pen.polygon(box(0.13, 0.13), PAPER, INK, 0.045)
    ),
    "cross": Figure("cross", ("×", "x"), paint_cross),
}


def obey_signs(m: Model, puzzle: Puzzle) -> None:
    shaded = m.view(SHADED).literals
    for (a, b), sign in puzzle["sign"].items():
        like = shaded[b] if sign == "square" else -shaded[b]
        m.formula.clauses += ((-shaded[a], like), (shaded[a], -like))


def broken_signs(puzzle: Puzzle, answer: Answer) -> Iterator[Edge]:
    for edge, sign in puzzle["sign"].items():
        if (len(answer.view(SHADED).intersection(edge)) == 1) != (sign == "cross"):
            yield edge


GENRE = Genre(
    FORMAT,
    name="Ant Mill",
    name_ja="Ant Mill",
    rules=[
        SOME_SHADED,
        DOMINOES,
        *LOOP_RULES,
        Rule(
            "signs",
            "Of the two cells beside a square, both are shaded or neither. Beside a cross, just one is.",
            "□をはさむ2マスは、どちらも黒マスか、どちらも白マスです。×をはさむ2マスは、片方だけが黒マスです。",
            constrain=obey_signs,
            check=broken_signs,
        ),
    ],
    shortcuts=[TWO_SIDES],
    example="https://puzz.link/p?antmill/6/6/zi2j3j3g",
    clues=[
        ClueLayer(
            "sign",
            Place.EDGE,
            lambda sign: Glyph(shape=SIGNS[sign]),
            tuple(SIGNS),
            removable,
            name_ja="記号",
            values_ja={"square": "□", "cross": "×"},
        )
    ],
    answer=[stock.shading()],
    recipe=Recipe(0.1),
)
