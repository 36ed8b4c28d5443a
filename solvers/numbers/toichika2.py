"""Toichika 2."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.facts import neighboring_rooms, room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.limits import checkpoint
from cspuz.rules.objects import objects, one_per_room
from cspuz.vocabulary.counters import running_counts
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.toichika2 import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell

NUMBERED = objects("number", name="numbered", empty=0)


def highest(puzzle: Puzzle) -> int:
    return max(stock.longer_side(puzzle) - 2, 1)


@puzzle_fact
def near_rooms(puzzle: Puzzle) -> set[tuple[Cell, Cell]]:
    return {pair for one, other in neighboring_rooms(puzzle) for pair in ((one, other), (other, one))}


@puzzle_fact
def room_clues(puzzle: Puzzle) -> dict[Cell, int]:
    """For each cell of a room with a clue, that number."""
    return {cell: n for at, n in puzzle["number"].items() if n != UNKNOWN for cell in room_at(puzzle)[at]}


def read_pairs(puzzle: Puzzle, answer: Answer) -> list[Sequence[Cell]]:
    numbers = answer["number"]
    return [
        line[i : j + 1]
        for line in puzzle.grid.lines
        for i, j in combinations([i for i, cell in enumerate(line) if numbers[cell]], 2)
        if numbers[line[i]] == numbers[line[j]]
    ]


SPANS: View[None, list[Sequence[Cell]]] = View("spans", read=read_pairs)
"""For two equal numbers in a line, the cells from one to the other."""


def one_partner(m: Model, puzzle: Puzzle) -> None:
    """Just one of a number's two lines holds it twice."""
    options, formula = m.values("number").options, m.formula
    twice: dict[tuple[Cell, int], list[int]] = defaultdict(list)
    for line in puzzle.grid.lines:
        for number, literals in takers(line, options).items():
            if number and len(literals := [literal for literal in literals if literal != FALSE]) > 1:
                *_, two, three = running_counts(formula, literals, 3)[-1]
                formula.clauses.append((-three,))
                for cell in line:
                    twice[cell, number].append(two)
    for cell, own in options.items():
        for number, literal in own.items():
            if number:
                formula.exactly(twice[cell, number], 1, (-literal,))


def without_one_partner(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    partners = Counter(end for span in answer.view(SPANS) for end in (span[0], span[-1]))
    for cell in answer.view(NUMBERED):
        if partners[cell] != 1:
            yield Violation("A number does not have exactly one partner.", [cell])


def possible_pairs(m: Model, puzzle: Puzzle) -> Iterator[tuple[Sequence[Cell], int, tuple[int, int]]]:
    """Each span and number that its ends may both hold, with the clause that they do not."""
    options = m.values("number").options
    for line in puzzle.grid.lines:
        for (i, a), (j, b) in combinations(enumerate(line), 2):
            for number, literal in options[a].items():
                if number and number in options[b]:
                    yield line[i : j + 1], number, (-literal, -options[b][number])


def keep_distance(m: Model, puzzle: Puzzle) -> None:
    m.formula.clauses += [
        apart for span, number, apart in possible_pairs(m, puzzle) if len(span) != number + 2
    ]


def keep_clear(m: Model, puzzle: Puzzle) -> None:
    taken = m.view(NUMBERED).literals
    m.formula.clauses += [
        (*apart, -taken[cell])
        for span, number, apart in possible_pairs(m, puzzle)
        if len(span) == number + 2
        for cell in span[1:-1]
    ]


def keep_far(m: Model, puzzle: Puzzle) -> None:
    room = room_at(puzzle)
    m.formula.clauses += [
        apart
        for span, _, apart in possible_pairs(m, puzzle)
        if (room[span[0]][0], room[span[-1]][0]) in near_rooms(puzzle)
    ]


def only_where_partners_fit(m: Model, puzzle: Puzzle) -> None:
    """A number needs a cell at its own distance, in a far room that may hold it too."""
    room, clues = room_at(puzzle), room_clues(puzzle)
    partners: dict[Cell, dict[int, list[Cell]]] = {}
    for cell in puzzle.grid.cells:
        checkpoint()
        found = partners.setdefault(cell, defaultdict(list))
        for way in DIRECTIONS:
            for n, other in enumerate(puzzle.grid.ray(cell, way)):
                is_far = (room[cell][0], room[other][0]) not in near_rooms(puzzle)
                if n and is_far and clues.get(cell, n) == n == clues.get(other, n):
                    found[n].append(other)
    options = m.values("number", {cell: [0, *sorted(found)] for cell, found in partners.items()}).options
    m.formula.clauses += [
        (-options[cell][n], *[options[other][n] for other in others])
        for cell, found in partners.items()
        for n, others in found.items()
    ]


ONE_EACH = one_per_room(NUMBERED, "number", "数字")
CLUES = Rule(
    "room-clue",
    "A small number tells which number its room holds.",
    "小さい数字は、その部屋に入る数字です。",
    constrain=lambda m, puzzle: m.values(
        "number", {cell: [0, n] if n <= highest(puzzle) else [0] for cell, n in room_clues(puzzle).items()}
    ),
    check=lambda puzzle, answer: [
        [cell] for cell, n in room_clues(puzzle).items() if answer["number"][cell] not in (0, n)
    ],
)
PAIRED = Rule(
    "one-partner",
    "A number has exactly one equal number in its row and column together, which is its partner.",
    "どの数字も、同じ行と列を合わせてちょうど1つの同じ数字があり、その2つがペアになります。",
    constrain=one_partner,
    check=without_one_partner,
    # The range of numbers rests on it, and on the next.
    essential=True,
)
DISTANCE = Rule(
    "distance",
    "Partners have as many cells between them as their number says.",
    "ペアの間には、その数字と同じ数のマスがあります。",
    constrain=keep_distance,
    check=lambda puzzle, answer: [
        span for span in answer.view(SPANS) if len(span) != answer["number"][span[0]] + 2
    ],
    essential=True,
)
FAR = Rule(
    "pairs-far",
    "The two rooms of a pair do not share a side.",
    "ペアの数字が入る2つの部屋は、辺で接してはいけません。",
    constrain=keep_far,
    check=lambda puzzle, answer: [
        (span[0], span[-1])
        for span in answer.view(SPANS)
        if (room_at(puzzle)[span[0]][0], room_at(puzzle)[span[-1]][0]) in near_rooms(puzzle)
    ],
)

GENRE = Genre(
    FORMAT,
    name="Toichika 2",
    name_ja="遠い誓い２",
    rules=[
        ONE_EACH,
        CLUES,
        PAIRED,
        DISTANCE,
        Rule(
            "clear-between",
            "No number stands between partners.",
            "ペアの間にほかの数字は入りません。",
            constrain=keep_clear,
            check=lambda puzzle, answer: [
                span for span in answer.view(SPANS) if answer.view(NUMBERED).intersection(span[1:-1])
            ],
        ),
        FAR,
    ],
    shortcuts=[
        Shortcut(only_where_partners_fit, replaces=[CLUES], assumes=[PAIRED, DISTANCE, FAR]),
        # A solver is slow to find that one room of an odd number is left over.
        Shortcut(lambda m, puzzle: m.ensure(len(rooms(puzzle)) % 2 == 0), assumes=[ONE_EACH, PAIRED]),
    ],
    example="https://puzz.link/p?toichika2/6/6/umid2e475ba8l31",
    clues=[
        stock.ROOM_WALLS,
        stock.number_clues(1, highest, removable, place=Place.ROOM, legal=domains.numbers(1, unknown=True)),
    ],
    answer=[AnswerLayer("number", Place.CELL, looks.digit, lambda puzzle: range(highest(puzzle) + 1), 0)],
    recipe=Recipe(0.01, layer="number", layout=ragged_rooms(4.4)),
)
