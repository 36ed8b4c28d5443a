"""Easy as ABC."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from cspuz.genre import (
    MARKS,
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
    Shortcut,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
)
from solvers.numbers._once_per_line import once_per_line
from urlcodecs import Puzzle
from urlcodecs.formats.easyasabc import FORMAT, LETTERS
from urlcodecs.geometry import Cell


@puzzle_fact
def alphabet(puzzle: Puzzle) -> list[str]:
    return list(LETTERS[: puzzle["letters"].get(0, 1)])


def written_along(answer: Answer, line: Sequence[Cell]) -> list[str]:
    return [letter for cell in line if (letter := answer["letter"][cell]) != "empty"]


def see_first_letters(m: Model, puzzle: Puzzle) -> None:
    holds = m.values("letter").literal_for
    for slot, letter in puzzle["outside"].items():
        nearer: list[int] = []
        for cell in puzzle.grid.ray(slot, puzzle.grid.outside[slot]):
            m.formula.clauses.append([*nearer, holds(cell, "empty"), holds(cell, letter)])
            nearer.append(holds(cell, letter))
        m.formula.clauses.append(nearer)


def wrong_first_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for slot, letter in puzzle["outside"].items():
        line = puzzle.grid.ray(slot, puzzle.grid.outside[slot])
        if written_along(answer, line)[:1] != [letter]:
            yield Violation("A letter outside is not the first one seen from there.", line)


def leave_room_behind(m: Model, puzzle: Puzzle) -> None:
    """The other letters must fit behind a first one, and rows and columns must hold equally many."""
    grid, holds, count = puzzle.grid, m.values("letter").literal_for, len(alphabet(puzzle))
    m.ensure(count <= grid.height == grid.width)
    for slot, letter in puzzle["outside"].items():
        line = grid.ray(slot, grid.outside[slot])
        m.formula.clauses += [(-holds(cell, letter),) for cell in line[len(line) - count + 1 :]]


def range_look(count: int) -> Glyph:
    return Glyph(text=(f"A-{LETTERS[count - 1]}" if count > 1 else "A",))


def with_usual_letters(blank: Puzzle, random: Random) -> Puzzle:
    side = min(blank.grid.size)
    return replace(blank, clues={"letters": {0: min(max(side - 1 - (side > 4), 1), len(LETTERS))}})


ONCE = once_per_line("letter", "文字", alphabet, blank="empty")
FIRST_SEEN = Rule(
    "first-seen",
    "A letter outside is the first one that is met from there.",
    "外の文字は、そこから見ていちばん手前にある文字です。",
    constrain=see_first_letters,
    check=wrong_first_letters,
)

GENRE = Genre(
    FORMAT,
    name="Easy as ABC",
    name_ja="ABCプレース",
    rules=[
        MARKS.worded(
            "Write letters from the range beside the board in some cells, and leave the rest empty.",
            "盤面の外に示された範囲の文字をいくつかのマスに入れ、残りは空きマスにします。",
        ),
        *ONCE,
        FIRST_SEEN,
    ],
    shortcuts=[Shortcut(leave_room_behind, assumes=[*ONCE, FIRST_SEEN])],
    example="https://puzz.link/p?easyasabc/5/5/3/g1k212g3i2h2g",
    clues=[
        ClueLayer(
            "outside",
            Place.OUTSIDE,
            looks.letter,
            lambda puzzle, _: alphabet(puzzle),
            removable,
            legal=domains.one_of(*LETTERS),
        ),
        ClueLayer(
            "letter",
            Place.CELL,
            looks.letter,
            lambda puzzle, _: alphabet(puzzle),
            removable,
            legal=lambda puzzle: domains.one_of(*alphabet(puzzle)),
        ),
        ClueLayer(
            "letters",
            Place.ITEM,
            range_look,
            (1, 2, 3, 4),
            where=lambda puzzle: [0],
            legal=domains.numbers(1, len(LETTERS)),
            name_ja="文字の種類",
        ),
    ],
    answer=[
        AnswerLayer(
            "letter",
            Place.CELL,
            looks.letter,
            lambda puzzle: ["empty", *alphabet(puzzle)],
            "empty",
            lambda puzzle: puzzle["letter"],
        )
    ],
    departures=[
        Departure(
            "puzz.link passes a letter beyond the range, which its editor does not offer.",
            we_reject=[MARKS.name],
            where=lambda puzzle, answer: not {"empty", *alphabet(puzzle)} >= {*answer["letter"].values()},
        )
    ],
    recipe=Recipe(0.3, layout=with_usual_letters),
)
