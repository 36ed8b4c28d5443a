"""Crossing Ichimaga."""

from cspuz.genre import Genre, stock
from solvers.lines._ichimaga import (
    CIRCLES,
    CONNECTED,
    LINE_COUNTS,
    ONE_TURN,
    WITHOUT_CIRCLES,
    lines_between_circles,
)
from solvers.lines._ichimaga_drafts import CIRCLE_BY_CIRCLE
from urlcodecs.formats.ichimagax import FORMAT

GENRE = Genre(
    FORMAT,
    name="Crossing Ichimaga",
    name_ja="一回曲がって交差もするの",
    rules=[
        lines_between_circles(may_cross=True),
        ONE_TURN,
        LINE_COUNTS,
        CONNECTED.worded(
            "The lines join all the circles into one network. A crossing joins nothing.",
            "すべての丸が、線でひとつながりになります。交差した線どうしはつながっていません。",
        ),
    ],
    example="https://puzz.link/p?ichimagax/5/5/g86.icjek./",
    clues=[CIRCLES],
    answer=[stock.links()],
    recipe=CIRCLE_BY_CIRCLE,
    departures=[WITHOUT_CIRCLES],
)
