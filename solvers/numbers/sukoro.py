"""Sukoro."""

from cspuz.genre import Genre, Model, Recipe, Shortcut
from cspuz.rules.equal_values import numbers_apart
from solvers.numbers._neighbour_counts import (
    COUNT_NEIGHBOURS,
    GIVEN_COUNTS,
    NUMBERS_CONNECTED,
    SOME_NUMBER,
    WRITTEN_COUNTS,
    count_neighbours,
    hidden_numbers,
)
from solvers.numbers._sukoro_marks import pencil_marks
from urlcodecs import Puzzle
from urlcodecs.formats.sukoro import FORMAT

APART = numbers_apart(0)


def pencilled_counts(m: Model, puzzle: Puzzle) -> None:
    """Only what the pencil marks leave open gets variables."""
    m.values("number", pencil_marks(puzzle))
    count_neighbours(m, puzzle)


GENRE = Genre(
    FORMAT,
    name="Sukoro",
    name_ja="数コロ",
    rules=[COUNT_NEIGHBOURS, SOME_NUMBER, APART, NUMBERS_CONNECTED],
    shortcuts=[Shortcut(pencilled_counts, replaces=[COUNT_NEIGHBOURS], assumes=[APART])],
    example="https://puzz.link/p?sukoro/5/5/c2a2g1b4f2a",
    clues=[GIVEN_COUNTS],
    answer=[WRITTEN_COUNTS],
    departures=hidden_numbers("equals-apart"),
    recipe=Recipe(0.2),
)
