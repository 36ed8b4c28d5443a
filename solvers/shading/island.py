"""Inaba's Island."""

from cspuz.checking.groups import split_up
from cspuz.clauses import TRUE
from cspuz.genre import Genre, Model, Recipe, Rule, hideable, looks, stock
from cspuz.rules.blocks import BLOCKS_BESIDE
from cspuz.rules.shading import CIRCLES_UNSHADED, SHADED, SOME_SHADED
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.formats.island import FORMAT


def join_land(m: Model, puzzle: Puzzle) -> None:
    connected(BoolLayer(m, puzzle.board, m.view(SHADED).literals | dict.fromkeys(puzzle["number"], TRUE)))


GENRE = Genre(
    FORMAT,
    name="Inaba's Island",
    name_ja="アイランド",
    rules=[
        SOME_SHADED,
        CIRCLES_UNSHADED,
        BLOCKS_BESIDE,
        Rule(
            "land-connected",
            "The shaded cells and the circles together form one connected group.",
            "黒マスと丸のマスは、合わせて全体でひとつながりになります。",
            constrain=join_land,
            check=lambda puzzle, answer: split_up(
                puzzle.board, answer.view(SHADED).union(puzzle["number"]), "shaded and circled"
            ),
        ),
    ],
    example="https://pzprxs.vercel.app/p?island/5/5/l611g.j6h6j6g",
    clues=[stock.number_clues(0, stock.area, hideable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.22, range(1, 9), marked=0.2),
)
