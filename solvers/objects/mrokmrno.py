"""Mr. OK and Mr. NO."""

from collections.abc import Iterator
from itertools import product

from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.shapes import arc
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    removable,
)
from cspuz.vocabulary.shapes import Polyomino
from solvers.objects._symbol_groups import EQUALS_HIDDEN, GROUPS, Group, place_groups
from urlcodecs import Puzzle
from urlcodecs.formats.mrokmrno import FORMAT, MAY_BECOME, SYMBOLS
from urlcodecs.puzzle import Layer, Marks

_FACE_OF = {"OK": "smile", "NO": "frown"}
_WORDS_JA: dict[str | bool, str] = {
    "N": "N",
    "K": "K",
    "O": "O",
    "face": "口のない顔",
    "smile": "笑顔",
    "frown": "しかめ面",
}
_MOUTHS = {"smile": [arc((0, 0), 0.19, 35, 145)], "frown": [arc((0, 0.29), 0.19, 225, 315)]}


def words_with_faces() -> Iterator[Group]:
    for (word, face), second in product(_FACE_OF.items(), ((0, 1), (1, 0))):
        letters = dict(zip(((0, 0), second), word))
        for cell in Polyomino(letters).halo:
            yield {**letters, cell: face}


def wrong_groups(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for group in answer.view(GROUPS):
        letters = [cell for cell, symbol in group.items() if symbol not in _FACE_OF.values()]
        word = "".join(group[cell] for cell in letters)
        if len(group) != 3:
            yield Violation("A group does not have three symbols.", list(group))
        elif word not in _FACE_OF or letters[1] not in puzzle.grid.neighbors[letters[0]]:
            yield Violation("A group does not spell OK or NO.", list(group))
        elif _FACE_OF[word] not in group.values():
            yield Violation("A face does not suit its word.", list(group))


def finish_givens(m: Model, puzzle: Puzzle) -> None:
    for cell, given in puzzle["symbol"].items():
        if given in MAY_BECOME:
            m.any_of([m.values("symbol").has(cell, symbol) for symbol in MAY_BECOME[given]])


def spoilt_givens(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, given in puzzle["symbol"].items():
        if given in MAY_BECOME and answer["symbol"][cell] not in MAY_BECOME[given]:
            yield Violation(
                "A face has no mouth." if given == "face" else "A given O is neither an O nor a face.", [cell]
            )


def finished_givens(puzzle: Puzzle) -> Layer:
    return {cell: given for cell, given in puzzle["symbol"].items() if given not in MAY_BECOME}


def with_untouched_rings(puzzle: Puzzle, marks: Marks) -> Layer:
    """A given O on which the player drew nothing is the letter."""
    return {cell: "O" for cell, given in puzzle["symbol"].items() if given == "O"} | dict(marks["symbol"])


def paint_ring(stamp: Stamp) -> None:
    """It has no fill, so that a given ring and the face drawn into it both show."""
    symbol = str(stamp.mark.glyph.direction)
    eyes = [[(x, -0.14), (x, -0.06)] for x in (-0.11, 0.11) if symbol != "O"]
    stamp.pen.lines([arc((0, 0), 0.33, 0, 360, 36), *eyes, *_MOUTHS.get(symbol, ())], stamp.ink, 0.06)


_TEXTS: dict[str | None, tuple[str, str]] = {
    "O": ("O", "O"),
    "face": ("⚇", ":"),
    "smile": ("☺", ":)"),
    "frown": ("☹", ":("),
}
_RING = Figure(
    "ring-or-face",
    lambda mark: _TEXTS[mark.glyph.direction],
    paint_ring,
    joint_text=lambda marks: _TEXTS[marks[-1].glyph.direction],
)


def look(symbol: str) -> Glyph:
    return Glyph(shape=_RING, direction=symbol) if symbol in _TEXTS else looks.number(symbol)


RINGS_BECOME_FACES = Rule(
    "rings-become-faces",
    "A given O stays or becomes a face, and a face without a mouth gets one. Other givens stay.",
    "最初からあるOは、そのままでも顔にしてもかまいません。口のない顔には口を描きます。ほかの記号は変えられません。",
    constrain=finish_givens,
    check=spoilt_givens,
)

GENRE = Genre(
    FORMAT,
    name="Mr. OK and Mr. NO",
    name_ja="OKさんとNOくん",
    rules=[
        Rule(
            "words-with-faces",
            "Write N, K, O, a smile or a frown in some cells. Each connected group is three cells: "
            "OK and a smile, or NO and a frown. The letters share a side, and read across or down.",
            "いくつかのマスにN・K・O・笑顔・しかめ面を書きます。辺でつながった記号は3マスで、"
            "「OK」と笑顔か、「NO」としかめ面の組になります。"
            "2つの文字は隣り合い、左から右か上から下へ読みます。",
            constrain=lambda m, puzzle: place_groups(m, words_with_faces()),
            check=wrong_groups,
        ),
        EQUALS_HIDDEN,
        RINGS_BECOME_FACES,
    ],
    example="https://pzprxs.vercel.app/p?mrokmrno/5/5/e4a23b3e33d2a",
    clues=[ClueLayer("symbol", Place.CELL, look, SYMBOLS, removable, values_ja=_WORDS_JA)],
    answer=[
        AnswerLayer(
            "symbol",
            Place.CELL,
            look,
            ("empty", "N", "K", "O", "smile", "frown"),
            "empty",
            finished_givens,
            with_untouched_rings,
            tidy_reads={"symbol": RINGS_BECOME_FACES},
            values_ja=_WORDS_JA,
        )
    ],
    symmetric=lambda turn, puzzle: not (turn.flip_y or turn.flip_x),
    recipe=Recipe(0.18, ("N", "K", "O", "O", "O", "face")),
    departures=[
        Departure(
            "A file can hold a letter or a dot on a given O or face, where puzz.link's editor puts none.",
            we_reject=[RINGS_BECOME_FACES.name],
            where=lambda puzzle, answer: any(
                answer["symbol"][cell] in ("N", "K", "O", "empty") and answer["symbol"][cell] != given
                for cell, given in puzzle["symbol"].items()
            ),
        )
    ],
)
