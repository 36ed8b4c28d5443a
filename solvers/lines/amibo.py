"""Amibo."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from cspuz.checking.groups import groups
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Trait,
    View,
    Violation,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from solvers.lines._bars import COVERED, Bar, bar_layer, drawn_bars
from urlcodecs import Puzzle
from urlcodecs.formats._bars import BARS
from urlcodecs.formats.amibo import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def _lengths(m: Model, puzzle: Puzzle) -> dict[Bar, int]:
    """A bar is a run that has got so far, and stops there."""
    formula, bars = m.formula, {}
    for level, lines in ((False, puzzle.grid.columns), (True, puzzle.grid.rows)):
        for line in lines:
            on = [*m.view(COVERED)[level].at(line).literals, m.literal(False)]
            for first in range(len(line)):
                run = -on[first - 1]
                for last in range(first, len(line)):
                    if line[last] in puzzle["number"]:
                        break
                    run = formula.all_of((run, on[last]))
                    bars[Bar(line[first : last + 1], level)] = formula.all_of((run, -on[last + 1]))
    return bars


def _in_bar_of(m: Model, puzzle: Puzzle) -> dict[tuple[Cell, bool, int], int]:
    bars = defaultdict(list)
    for bar, drawn in m.view(DRAWN).items():
        for cell in bar.cells:
            bars[cell, bar.level, len(bar.cells)].append(drawn)
    return {key: m.formula.any_of(literals) for key, literals in bars.items()}


def _network(m: Model, puzzle: Puzzle) -> Network:
    network, covered = Network(m, ~m.values("bar").where(False)), m.view(COVERED)
    for a, b in puzzle.board.edges:
        network.link(a, b, covered[a[0] == b[0]][a] & covered[a[0] == b[0]][b])
    return network


def _joined_cells(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    joined: dict[Cell, list[Cell]] = {cell: [] for cell, _ in answer.view(DRAWN)}
    for bar in set(answer.view(DRAWN).values()):
        for a, b in pairwise(bar.cells):
            joined[a].append(b)
            joined[b].append(a)
    return joined


DRAWN: View[dict[Bar, int], dict[tuple[Cell, bool], Bar]] = View("bars", _lengths, drawn_bars)
"""Whether each possible bar is drawn. A check gets the upright and the level bar of each cell."""
IN_BAR_OF: View[dict[tuple[Cell, bool, int], int], None] = View("in-bar-of", _in_bar_of)
"""Whether a cell lies in an upright or a level bar of a length."""
NET: View[Network, dict[Cell, list[Cell]]] = View("net", _network, _joined_cells)


def bars_at(answer: Answer, circle: Cell) -> list[Bar]:
    return [bar for way in DIRECTIONS if (bar := answer.view(DRAWN).get((way.step(circle), bool(way.dx))))]


def one_bar_each(m: Model, puzzle: Puzzle) -> None:
    for circle in puzzle["number"]:
        m.exactly(1, [m.view(COVERED)[bool(way.dx)][way.step(circle)] for way in DIRECTIONS])


def require_length(m: Model, puzzle: Puzzle, circle: Cell, length: int, when: BoolExprLike) -> None:
    for way in DIRECTIONS:
        cell, level = way.step(circle), bool(way.dx)
        fits = m.view(IN_BAR_OF).get((cell, level, length), m.literal(False))
        m.formula.clauses.append((-m.literal(m.view(COVERED)[level][cell]), fits, *m.unless(when)))


def length_at(puzzle: Puzzle, answer: Answer, circle: Cell) -> int | None:
    lengths = {len(bar.cells) for bar in bars_at(answer, circle)}
    return -1 if len(lengths) > 1 else next(iter(lengths), None)


def cross_an_equal(m: Model, puzzle: Puzzle) -> None:
    within = m.view(IN_BAR_OF)
    for (cells, level), drawn in m.view(DRAWN).items():
        keys = [(cell, not level, len(cells)) for cell in cells]
        m.formula.clauses.append([-drawn, *[within[key] for key in keys if key in within]])


def uncrossed_bars(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    drawn = answer.view(DRAWN)
    for cells, level in dict.fromkeys(drawn.values()):
        if not any(
            len(other.cells) == len(cells) for cell in cells if (other := drawn.get((cell, not level)))
        ):
            yield Violation("A bar crosses none of its own length.", cells)


def loops(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    net = answer.view(NET)
    for part in groups(net, net):
        if sum(len(net[cell]) for cell in part) >= 2 * len(part):
            yield Violation("The bars close a loop.", part)


def separate_parts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if len(parts := groups(answer.view(NET), answer.view(NET))) > 1:
        yield Violation("The bars are not connected.", min(parts, key=len))


ONE_BAR = Rule(
    "one-bar-per-circle",
    "Just one bar ends at each circle.",
    "どの丸にも、棒がちょうど1本つながります。",
    constrain=one_bar_each,
    check=lambda puzzle, answer: [[cell] for cell in puzzle["number"] if len(bars_at(answer, cell)) != 1],
)
LENGTHS = counting(
    "bar-lengths",
    "A number is the length of its bar, in cells.",
    "数字は、その丸につながる棒の長さ（マス数）です。",
    require=require_length,
    measure=length_at,
    most=lambda puzzle, _: max(puzzle.grid.size),
    fault="A bar is not as long as its number says.",
    traits=Trait.JOINT,
)
CROSS_EQUAL = Rule(
    "cross-equal",
    "Every bar crosses at least one bar of its own length.",
    "どの棒も、同じ長さの棒と1回以上交差します。",
    constrain=cross_an_equal,
    check=uncrossed_bars,
)
CONNECTED = Rule(
    "bars-connected",
    "All bars hang together by their crossings.",
    "すべての棒は、交差によってひとつながりになります。",
    constrain=lambda m, puzzle: m.view(NET).connected(),
    check=separate_parts,
)
NO_LOOP = Rule(
    "no-loop",
    "The bars close no loop.",
    "棒で輪を作ってはいけません。",
    constrain=lambda m, puzzle: m.view(NET).acyclic(),
    check=loops,
)
SOME_BAR = Rule(
    "some-line",
    "There is at least one bar.",
    "棒は1本以上あります。",
    constrain=lambda m, puzzle: m.not_all(m.values("bar").where(False)),
    check=lambda puzzle, answer: () if answer.view(DRAWN) else [Violation("There is no bar.")],
)

GENRE = Genre(
    FORMAT,
    name="Amibo",
    name_ja="あみぼー",
    rules=[
        MARKS.worded(
            "Draw upright and level bars through cells without a circle. A bar spans whole cells, and bars "
            "in line that meet are one.",
            "丸のないマスに、縦や横の棒をマスの端から端まで引きます。まっすぐつながった棒は1本と数えます。",
        ),
        ONE_BAR,
        LENGTHS,
        CROSS_EQUAL,
        CONNECTED,
        NO_LOOP,
        SOME_BAR,
    ],
    example="https://puzz.link/p?amibo/5/5/c4a..l.a.c",
    clues=[stock.number_clues(2, stock.longer_side, hideable, look=looks.circled_number)],
    answer=[bar_layer(BARS, "number")],
    recipe=Recipe(0.2),
)
