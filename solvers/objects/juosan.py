"""Juosan."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import LINE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import room_at
from cspuz.rules.counting import counting
from cspuz.vocabulary.patterns import forbid
from solvers.lines._bars import turned_bar
from solvers.objects._juosan_drafts import rooms_round_bars, with_rooms_joined
from urlcodecs import Puzzle
from urlcodecs.formats.juosan import FORMAT
from urlcodecs.geometry import Cell


def require_majority(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    upright = [m.values("bar").literal_for(other, "upright") for other in room_at(puzzle)[cell]]
    if not count <= len(upright) <= 2 * count:
        m.none_of(when)
        return
    mostly_upright = m.formula.new()
    m.formula.exactly(upright, count, (-mostly_upright, *m.unless(when)))
    m.formula.exactly(upright, len(upright) - count, (mostly_upright, *m.unless(when)))


def no_three_abreast(m: Model, puzzle: Puzzle) -> None:
    forbid(m.values("bar").where("upright"), "###", "././.")


def three_abreast(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for lines, crosswise in ((puzzle.grid.rows, "upright"), (puzzle.grid.columns, "level")):
        for line in lines:
            for bar, run in groupby(line, answer["bar"].__getitem__):
                if bar == crosswise and len(cells := list(run)) > 2:
                    yield Violation("Three parallel bars stand side by side.", cells)


def paint_bar(stamp: Stamp) -> None:
    stamp.aimed.lines([[(-0.5, 0), (0.5, 0)]], stamp.ink, LINE)


BARS = {
    "upright": Glyph(shape=Figure("upright-bar", ("║", "I"), paint_bar), direction="down"),
    "level": Glyph(shape=Figure("level-bar", ("═", "="), paint_bar), direction="right"),
}

GENRE = Genre(
    FORMAT,
    name="Juosan",
    name_ja="縦横さん",
    rules=[
        MARKS.worded(
            "Draw an upright or a level bar in every cell.", "すべてのマスに、縦棒か横棒を1本ずつ引きます。"
        ),
        counting(
            "room-majority",
            "A number counts its room's upright bars or its level ones, whichever are no fewer.",
            "数字は、その部屋の縦棒と横棒のうち、少なくないほうのマス数です。",
            require=require_majority,
            measure=lambda puzzle, answer, cell: max(
                Counter(map(answer["bar"].get, room_at(puzzle)[cell])).values()
            ),
            most=lambda puzzle, cell: len(room_at(puzzle)[cell]),
            fault="A number is not the count of its room's commoner bars.",
            cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
        ),
        Rule(
            "no-three-abreast",
            "No row has three upright bars in succession, and no column three level ones.",
            "縦棒が横に3つ、または横棒が縦に3つ続いてはいけません。",
            constrain=no_three_abreast,
            check=three_abreast,
        ),
    ],
    example="https://puzz.link/p?juosan/5/5/cpmt0si8427342g",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "number",
            Place.ROOM,
            looks.number,
            lambda puzzle, cell: range((len(room_at(puzzle)[cell]) + 1) // 2, len(room_at(puzzle)[cell]) + 1),
            removable,
            legal=domains.numbers(unknown=True),
        ),
    ],
    answer=[
        AnswerLayer(
            "bar",
            Place.CELL,
            BARS.__getitem__,
            tuple(BARS),
            "empty",
            name_ja="棒",
            values_ja={"upright": "縦棒", "level": "横棒"},
            turned=turned_bar,
        )
    ],
    recipe=Recipe(0.2, layer="number", drafting=Drafting(rooms_round_bars, with_rooms_joined)),
)
