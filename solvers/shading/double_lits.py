"""Double LITS."""

from functools import partial

from cspuz.genre import Genre, stock
from solvers.shading._pieces_in_rooms import checker, model
from urlcodecs.formats.double_lits import FORMAT

GENRE = Genre(
    FORMAT,
    name="Double LITS",
    name_ja="Double LITS",
    rules=(
        "Shade two pieces of four joined cells in every room. The two may touch only at corners.",
        "The shaded cells form one connected group that covers no whole 2x2 square.",
        "Two pieces that share a side must differ in shape, however they are turned or flipped.",
    ),
    rules_ja=(
        "どの部屋にも、4マスがつながったピースを2つ塗ります。その2つは辺で接してはいけません。",
        "黒マスは全体でひとつながりになり、2×2をすべて塗ってはいけません。",
        "辺で接するピースどうしは、回転や裏返しで重なる形にはできません。",
    ),
    example="https://pedros.works/paper-puzzle-player?W=6x6&SIE=21URUULURRULU&G=lits&V=double",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    model=partial(model, per_room=2),
    checker=partial(checker, per_room=2),
)
