"""Train Stations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cspuz.checking.lines import goes_straight
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, domains, hideable, stock
from cspuz.rules.loops import LOOP, VISIT_WHITE_CELLS, loop_avoids
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.lines.flow import Flow
from solvers.loops._arms import require
from solvers.loops._crossings import CROSSES, LOOP_WITH_CROSSES, loop_with_crosses
from solvers.loops._ways_round import faults_either_way
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.trainstations import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


def pass_stations(m: Model, puzzle: Puzzle) -> None:
    loop = m.view(LOOP)
    for cell in puzzle["number"]:
        m.all_of(loop.visited[cell])
        loop.go_straight(cell)


def missed_stations(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in puzzle["number"]:
        if not goes_straight(answer.view(LOOP), cell):
            yield Violation("The loop does not go straight through a station.", [cell])


def stop_in_order(m: Model, puzzle: Puzzle) -> None:
    """Each pass through a cell remembers the number of the last station."""
    stations, count = puzzle["number"], len(puzzle["number"])
    given = {cell: number for cell, number in stations.items() if number != UNKNOWN}
    if max(given.values(), default=0) > count:
        m.ensure(False)
    if len(given) < 2 or max(given.values()) > count:
        return
    flow, numbers = Flow(m.bools("line"), puzzle["cross"]), range(1, count + 1)
    spare = sorted(set(numbers).difference(given.values()))
    passes = {
        flow.pass_of(a, b): [given[a]] if a in given else spare if a in stations else numbers
        for a, b in flow.steps
    }
    last = ValueLayer.new(m, puzzle.board, passes).literal_for
    for (a, b), step in flow.steps.items():
        here, there = flow.pass_of(a, b), flow.pass_of(b, a)
        if b in stations:
            pairs = [(last(here, number), last(there, number % count + 1)) for number in numbers]
        elif a in stations or a < b:
            pairs = [(last(here, number), last(there, number)) for number in numbers]
        else:
            continue
        made = step if a in stations or b in stations else flow.line.literals[a, b]
        require(m, [(sign * one, -sign * other) for one, other in pairs for sign in (1, -1)], (-made,))


def wrong_order(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    stations = puzzle["number"]

    def misfits(cells: list[Cell]) -> list[Cell]:
        stops = [cell for cell in cells if cell in stations]
        leads = {
            cell: (stations[cell] - i) % len(stops)
            for i, cell in enumerate(stops)
            if stations[cell] != UNKNOWN
        }
        if len(stops) != len(stations) or not leads:
            return []
        [(usual, _)] = Counter(leads.values()).most_common(1)
        return [cell for cell, lead in leads.items() if lead != usual]

    if high := [cell for cell, number in stations.items() if number != UNKNOWN and number > len(stations)]:
        yield Violation("A number is greater than the count of stations.", high)
    yield from faults_either_way(
        answer, misfits, "Whichever way the loop runs, the stations are out of order."
    )


def balanced_crosses(blank: Puzzle, random: Random) -> Puzzle:
    """A few crosses, such that the loop can pass cells of both colours of a chessboard equally often."""
    inner = sorted(set(blank.board.cells).difference(blank.grid.rim))
    for colour in (0, 1):
        cells = [(y, x) for y, x in inner if (y + x) % 2 == colour]
        count = len(inner) // 16 + colour * (len(blank.board.cells) % 2)
        for cell in random.sample(cells, min(count, len(cells))):
            blank = blank.with_clue("cross", cell, True)
    return blank


STATIONS = Rule(
    "straight-through-stations",
    "A number or ? is a station. The loop goes straight through every station.",
    "数字と?は駅です。輪はすべての駅をまっすぐ通ります。",
    constrain=pass_stations,
    check=missed_stations,
)

GENRE = Genre(
    FORMAT,
    name="Train Stations",
    name_ja="Train Stations",
    rules=[
        *loop_with_crosses(allow_empty=True),
        VISIT_WHITE_CELLS,
        loop_avoids("hole", "black cell", "黒マス"),
        STATIONS,
        Rule(
            "station-order",
            "Along the loop, the stations are numbered 1, 2, 3 and so on. A ? hides its number.",
            "駅には、輪に沿って1、2、3…と順に番号が付きます。?は番号が伏せられた駅です。",
            constrain=stop_in_order,
            check=wrong_order,
            assumes=[STATIONS],
        ),
    ],
    views=[LOOP_WITH_CROSSES],
    example="https://puzz.link/p?trainstations/6/6/i4j0j3g2k0g5j6i1i",
    clues=[
        stock.number_clues(
            1, lambda puzzle: len(puzzle["number"]) + 1, hideable, legal=domains.numbers(1, unknown=True)
        ),
        CROSSES,
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.17, layout=balanced_crosses),
)
