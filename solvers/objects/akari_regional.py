"""Regional Akari."""

from cspuz.genre import MARKS, AnswerLayer, Genre, Place, looks, removable, stock
from cspuz.rules.objects import lighting, objects
from cspuz.rules.rooms import room_count
from cspuz.rules.shading import SHADED
from urlcodecs.formats.akari_regional import FORMAT

BULBS = objects("bulb", name=SHADED.name)


GENRE = Genre(
    FORMAT,
    name="Regional Akari",
    name_ja="Regional Akari",
    rules=[
        MARKS.worded(
            "Place bulbs in white cells. Light passes the walls of rooms.",
            "白マスに照明を置きます。光は部屋の境界線を越えます。",
        ),
        *lighting(BULBS, lambda puzzle: puzzle["hole"]),
        room_count(BULBS, "bulbs", "照明"),
    ],
    views=[BULBS],
    example=(
        "https://pedros.works/paper-puzzle-player?W=5x5&L=z2z10z2z7&L-N=(0)1(3)3(1)11(1)2(1)6&SIE=2"
        "RRURRUR4URU12URUU1UU&G=akari-regional"
    ),
    clues=[
        stock.HOLES,
        stock.ROOM_WALLS,
        stock.number_clues(0, stock.longer_side, removable, place=Place.ROOM, unknown=False),
    ],
    answer=[AnswerLayer("bulb", Place.CELL, looks.bulb, given=stock.on_clues(False, "hole"))],
)
