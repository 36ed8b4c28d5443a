"""Number City."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import isqrt

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, domains, stock
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.digits import DIGITS, PENCIL
from cspuz.rules.equal_values import DIFFER_ACROSS_WALLS, gathered_in_rooms
from cspuz.vocabulary.counters import running_counts
from urlcodecs import Puzzle
from urlcodecs.formats.numcity import FORMAT


def most_districts(size: int) -> int:
    """How many groups of different sizes fit in so many cells."""
    return (isqrt(8 * size + 1) - 1) // 2


def highest(puzzle: Puzzle) -> int:
    return most_districts(max(map(len, rooms(puzzle))))


def up_to_what_fits(m: Model, puzzle: Puzzle) -> None:
    m.view(PENCIL).highest.update({cell: most_districts(len(room)) for cell, room in room_at(puzzle).items()})
    m.view(DIGITS)
    rank_by_size(m, puzzle)


def rank_by_size(m: Model, puzzle: Puzzle) -> None:
    """A room holds n on fewer than a share of 1/n of its cells, so no count need go higher."""
    holds, formula = m.view(DIGITS).literal_for, m.formula
    for room in rooms(puzzle):
        top = max(max(m.view(DIGITS).options[cell]) for cell in room)
        caps = [len(room) // max(n, 2) + 1 for n in range(1, top + 1)]
        counts = [
            running_counts(formula, [holds(cell, n) for cell in room], cap)[-1]
            for n, cap in enumerate(caps, 1)
        ]
        # Implied, but a solver is slow to find that the groups do not fit.
        formula.at_most([literal for count in counts for literal in count[1:]], len(room))
        for larger, smaller in pairwise(counts):
            formula.clauses.append((-smaller[-1],))
            formula.clauses += [(-a, b) for a, b in zip(smaller[1:-1], larger[2:], strict=False)]


def misranked(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        counts = Counter(map(answer.view(DIGITS).__getitem__, room))
        if any(n > 1 and counts[n - 1] <= count for n, count in counts.items()):
            yield Violation("A room does not hold more of each number than of the next.", room)


RANKED = Rule(
    "ranked-by-size",
    "Fill every cell with a number. In a room, 1 fills the most cells, 2 fewer, 3 fewer still, and so on.",
    "すべてのマスに数字を入れます。部屋の中では1のマスがいちばん多く、2、3と進むごとに少なくなります。",
    constrain=rank_by_size,
    check=misranked,
    essential=True,
    offers=[DIGITS],
)

GENRE = Genre(
    FORMAT,
    name="Number City",
    name_ja="ナンバーシティー",
    rules=[RANKED, gathered_in_rooms("number", "numbers", "数字"), DIFFER_ACROSS_WALLS],
    shortcuts=[Shortcut(up_to_what_fits, replaces=[RANKED])],
    example="https://puzz.link/p?numcity/5/4/1l21i3h1i101000o7",
    clues=[stock.ROOM_WALLS, stock.given_digits(highest, domains.numbers(1))],
    answer=[stock.digits(highest)],
    recipe=Recipe(0.08, layer="number", layout=ragged_rooms(9)),
)
