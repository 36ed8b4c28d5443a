"""Yajisan-Sokoban."""

from cspuz.drawing.figures import Figure
from cspuz.drawing.palette import INK
from cspuz.drawing.shapes import box
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Trait,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.arrow_clues import Arrow, arrow_number, cells_ahead
from cspuz.rules.counting import counting
from solvers.lines._moving import DESTINATIONS, RESTING
from solvers.lines._sliding import slides
from urlcodecs import Puzzle
from urlcodecs.formats.yajisoko import FORMAT
from urlcodecs.geometry import DIRECTIONS, UP, Cell

ENDLESS = "∞"
BOX = Figure("square", ("□", "o"), lambda stamp: stamp.pen.polygon(box(0.32, 0.32), "#e3c592", INK, 0.05))


def require_boxes(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    resting = m.view(RESTING)
    ahead = resting.at(cells_ahead(puzzle)[cell]).literals
    m.formula.exactly(ahead, count, (resting.literals[cell], *m.unless(when)))


def boxes_ahead(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    resting = answer.view(RESTING)
    return None if cell in resting else len(resting.keys() & cells_ahead(puzzle)[cell])


@puzzle_fact
def endless_clues(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell, (_, count) in puzzle["arrow"].items() if count == ENDLESS]


def look(clue: Arrow) -> Glyph:
    """The font of pictures has no sign for infinity."""
    return looks.arrow((clue[0], "inf" if clue[1] == ENDLESS else clue[1]))


def arrows(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    counted = [(way, n) for way in DIRECTIONS for n in range(min(len(puzzle.grid.ray(cell, way)), 4) + 1)]
    return [*counted, (UP, ENDLESS)]


COUNTS = counting(
    "arrow-counts",
    "A number counts the boxes that end up in the direction of its arrow, as far as the frame. One on which "
    "a box ends up may be true or false. Boxes pass freely over numbers.",
    "数字は、移動後に矢印の向きに外枠までに並ぶ箱の数です。箱が上で止まった数字は、正しくなくてもかまいません。"
    "箱は数字の上を通れます。",
    layer="arrow",
    number=arrow_number,
    traits=Trait.AIMED,
    require=require_boxes,
    measure=boxes_ahead,
    most=lambda puzzle, cell: len(cells_ahead(puzzle)[cell]),
    fault="An uncovered number is not the count of boxes that its arrow points at.",
)

GENRE = Genre(
    FORMAT,
    name="Yajisan-Sokoban",
    name_ja="やじさん倉庫番",
    rules=[
        slides("box", "箱"),
        MARKS.worded("No box enters a black cell.", "箱は黒いマスに入れません。"),
        COUNTS,
        Rule(
            "cover-infinity",
            "A count of infinity (inf) is never true, so a box ends up on it.",
            "無限大（inf）は正しくなりえないので、必ず箱がその上で止まります。",
            constrain=lambda m, puzzle: m.all_of(m.view(RESTING).at(endless_clues(puzzle))),
            check=lambda puzzle, answer: [
                [at] for at in endless_clues(puzzle) if at not in answer.view(RESTING)
            ],
        ),
    ],
    example="https://puzz.link/p?yajisoko/4/4/g.ie.-16-18hbg.g./",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            look,
            arrows,
            removable,
            legal=domains.tuples(
                domains.one_of(*DIRECTIONS),
                domains.either(domains.numbers(unknown=True), domains.one_of(ENDLESS)),
            ),
            penpa_looks=[looks.arrow],
        ),
        ClueLayer(
            "box",
            Place.CELL,
            lambda _: Glyph(shape=BOX),
            (True,),
            alone=True,
            name_ja="箱",
            penpa_looks=[lambda _: Glyph(shape="square", colour="grey")],
        ),
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.3, others={"box": 0.22}),
)
