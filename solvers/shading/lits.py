"""LITS."""

from cspuz.genre import Genre, Recipe, stock
from solvers.shading._pieces_in_rooms import checker, model
from urlcodecs.formats.lits import FORMAT

GENRE = Genre(
    FORMAT,
    name="LITS",
    name_ja="ＬＩＴＳ",
    rules=(
        "Shade one piece of four joined cells in every room.",
        "The shaded cells form one connected group that covers no whole 2x2 square.",
        "Two pieces that share a side must differ in shape, however they are turned or flipped.",
    ),
    rules_ja=(
        "どの部屋にも、4マスがつながったピースを1つ塗ります。",
        "黒マスは全体でひとつながりになり、2×2をすべて塗ってはいけません。",
        "辺で接するピースどうしは、回転や裏返しで重なる形にはできません。",
    ),
    example="https://puzz.link/p?lits/6/6/kannnaa6g019",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    model=model,
    checker=checker,
    recipe=Recipe(0.13),
)
