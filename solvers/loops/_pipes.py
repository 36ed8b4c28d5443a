"""Given pieces of line, in the layer "piece"."""

from collections.abc import Iterator

from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.genre import (
    Answer,
    ClueLayer,
    Glyph,
    Model,
    Place,
    Rule,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.turns import Turn
from cspuz.rules.loops import LOOP
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats._pipe_pieces import PIECES
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Direction, Edge

_ARMS = dict(
    zip(PIECES, [DIRECTIONS, (UP, DOWN), (LEFT, RIGHT), (UP, RIGHT), (UP, LEFT), (DOWN, LEFT), (DOWN, RIGHT)])
)
_TEXTS = dict(zip(PIECES, zip("╬║═╚╝╗╔", "+|=LJ7r")))
_NAMES_JA = "十字", "縦", "横", "上と右", "上と左", "下と左", "下と右"


@puzzle_fact
def piece_arms(puzzle: Puzzle) -> dict[Cell, tuple[Direction, ...]]:
    return {cell: _ARMS[piece] for cell, piece in puzzle["piece"].items() if piece != UNKNOWN}


def _follow_pieces(m: Model, puzzle: Puzzle) -> None:
    for cell, arms in piece_arms(puzzle).items():
        m.know("line", {way.edge(cell): way in arms for way in DIRECTIONS})


def _pieces_not_followed(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, arms in piece_arms(puzzle).items():
        if set(answer.view(LOOP).get(cell, ())) != {way.step(cell) for way in arms}:
            yield Violation("The lines in a cell are not its given piece.", [cell])


FOLLOW_PIECES = Rule(
    "given-pieces",
    "A cell with a given piece of line holds just that piece.",
    "最初から線があるマスは、その形のとおりに通ります。線を足すことはできません。",
    prepare=_follow_pieces,
    check=_pieces_not_followed,
)


def _whole_links(puzzle: Puzzle) -> dict[Edge, bool]:
    """Where two pieces meet, the player has nothing left to draw."""
    arms = piece_arms(puzzle)
    return {
        way.edge(cell): True
        for cell in arms
        for way in arms[cell]
        if way.opposite in arms.get(way.step(cell), ())
    }


def _piece_text(mark: Mark) -> tuple[str, str]:
    return _TEXTS[str(mark.glyph.direction)]


def _paint_piece(stamp: Stamp) -> None:
    ends = [(way.dx * 0.43, way.dy * 0.43) for way in _ARMS[str(stamp.mark.glyph.direction)]]
    stamp.pen.lines([[one, (0, 0), other] for one, other in zip(ends[::2], ends[1::2])], stamp.ink, 0.15)


_PIECE = Figure("pipe", _piece_text, _paint_piece, directions=PIECES)


def _turned(turn: Turn, piece: str) -> str:
    arms = set(map(turn.direction, _ARMS.get(piece, ())))
    return next((other for other in PIECES if set(_ARMS[other]) == arms), piece)


PIECE_CLUES = ClueLayer(
    "piece",
    Place.CELL,
    lambda piece: looks.number(piece) if piece == UNKNOWN else Glyph(shape=_PIECE, direction=piece),
    PIECES,
    removable,
    legal=domains.one_of(*PIECES, UNKNOWN),
    alone=True,
    name_ja="線の形",
    values_ja=dict(zip(PIECES, _NAMES_JA)),
    turned=_turned,
    penpa_looks=[
        lambda piece: (
            Glyph(shape="arms", direction=" ".join(_ARMS[piece])) if piece in _ARMS else looks.number(piece)
        )
    ],
)
LINKS = stock.links(_whole_links)
