"""SLICY."""

from cspuz.genre import Genre, stock
from solvers.shading._pieces_in_rooms import checker, model
from urlcodecs.formats.slicy import FORMAT

GENRE = Genre(
    FORMAT,
    name="SLICY",
    name_ja="SLICY",
    rules=(
        "Shade one piece of four joined hexagons in every room.",
        "The shaded cells form one connected group, and no three of them meet at a point.",
        "Two pieces that share a side must differ in shape, however they are turned or flipped.",
    ),
    rules_ja=(
        "どの部屋にも、六角形4マスがつながったピースを1つ塗ります。",
        "黒マスは全体でひとつながりになり、1つの頂点に集まる3マスをすべて塗ってはいけません。",
        "辺で接するピースどうしは、回転や裏返しで重なる形にはできません。",
    ),
    example="https://pedros.works/paper-puzzle-player?W=4x3x3&SIE=4RERDRERERER35RD0UEU&G=slicy",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    model=model,
    checker=checker,
)
