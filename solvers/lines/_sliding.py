"""Pieces that slide in one straight line, and drafts of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.rules.counting import counting, positive
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._moving import RESTING, TRACKS, drawn_tracks, pieces_of, track_faults
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell, Grid
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random

_LONGEST_DRAFTED = 4


def _stops(m: Model, puzzle: Puzzle) -> dict[Cell, dict[Cell, int]]:
    """One variable says that a piece gets at least as far as a cell, so the clauses stay short."""
    formula, pieces, stops = m.formula, pieces_of(puzzle), {}
    entering, along = defaultdict(list), defaultdict(list)
    for start in pieces:
        own, firsts = {}, []
        for way in DIRECTIONS:
            ray = list(takewhile(lambda cell: cell not in pieces, puzzle.grid.ray(start, way)))
            reaches = list(formula.news(len(ray)))
            firsts += reaches[:1]
            for cell, here, further in zip(ray, reaches, [*reaches[1:], FALSE]):
                formula.clauses.append((-further, here))
                own[cell] = formula.all_of((here, -further))
                entering[cell].append(here)
                along[way.opposite.edge(cell)].append(here)
        formula.at_most(firsts, 1)
        stops[start] = {start: -formula.any_of(firsts), **own}
    for reaches in entering.values():
        formula.at_most(reaches, 1)
    m.define("line", BoolLayer(m, puzzle.board, {e: formula.any_of(along[e]) for e in puzzle.board.edges}))
    return stops


STOPS: View[dict[Cell, dict[Cell, int]], None] = View("stops", _stops)
"""For each piece, whether it ends up in each cell that it can get to."""


def _resting(m: Model, puzzle: Puzzle) -> BoolLayer:
    arrivals = defaultdict(list)
    for stops in m.view(STOPS).values():
        for cell, stop in stops.items():
            arrivals[cell].append(stop)
    return BoolLayer(m, puzzle.board, {cell: m.formula.any_of(arrivals[cell]) for cell in puzzle.board.cells})


def _slide_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from track_faults(puzzle, answer)
    for cells in answer.view(TRACKS).values():
        if all(len(set(coordinates)) > 1 for coordinates in zip(*cells)):
            yield Violation("A line turns.", cells)


def _require_distance(m: Model, puzzle: Puzzle, start: Cell, distance: int, when: BoolExprLike) -> None:
    stops = m.view(STOPS).get(start, {start: TRUE})
    ends = dict.fromkeys(way.step(start, distance) for way in DIRECTIONS)
    m.formula.clauses.append([*[stops.get(end, FALSE) for end in ends], *m.unless(when)])
    m.formula.clauses += [(-stop, *m.unless(when)) for end, stop in stops.items() if end not in ends]


def slides(noun: str, noun_ja: str) -> Rule:
    return Rule(
        "slides",
        f"Each {noun} stays, or slides in one straight line along its row or column: draw that line. No "
        f"line meets another line, or the cell where another {noun} starts.",
        f"{noun_ja}は、その場に残るか、縦か横にまっすぐ動きます。動いた跡に線を引きます。"
        f"線は、ほかの線や、ほかの{noun_ja}が最初にあるマスを通れません。",
        constrain=lambda m, puzzle: m.view(STOPS),
        check=_slide_faults,
        essential=True,
        offers=[replace(RESTING, build=_resting)],
    )


DISTANCES = counting(
    "distances",
    "A number tells how many cells its piece moves. One without a number may move any distance, or stay.",
    "数字は動くマス数です。数字のないものは何マス動いても、動かなくてもかまいません。",
    require=_require_distance,
    measure=lambda puzzle, answer, cell: len(answer.view(TRACKS).get(cell, [cell])) - 1,
    most=lambda puzzle, _: max(puzzle.grid.size) - 1,
    fault="A piece does not move as far as its number says.",
)


def slid_back(grid: Grid, ends: Sequence[Cell], random: Random) -> dict[Cell, list[Cell]]:
    """For each of these cells, a random track that ends there, from that end backwards."""
    taken, tracks = set(ends), {}
    for end in random.sample(ends, len(ends)):
        rays = [list(takewhile(lambda cell: cell not in taken, grid.ray(end, way))) for way in DIRECTIONS]
        ray = random.choice([ray for ray in rays if ray] or [[]])[:_LONGEST_DRAFTED]
        tracks[end] = [end, *ray[: random.randint(1, len(ray) or 1)]]
        taken.update(tracks[end])
    return tracks


def random_slide(grid: Grid, start: Cell, free: Container[Cell], random: Random) -> list[Cell] | None:
    """A track from the start over free cells, as far as it can go."""
    rays = [list(takewhile(free.__contains__, grid.ray(start, way)))[:_LONGEST_DRAFTED] for way in DIRECTIONS]
    return [start, *random.choice([ray for ray in rays if ray])] if any(rays) else None


def with_distances(puzzle: Puzzle, ends: Sequence[Cell], random: Random) -> Puzzle:
    """The puzzle with numbered pieces that can slide to these cells."""
    tracks = slid_back(puzzle.grid, ends, random).values()
    return replace(puzzle, clues={**puzzle.clues, "number": {cells[-1]: len(cells) - 1 for cells in tracks}})


def with_a_piece_moved(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """An undecided piece near the spot starts elsewhere, from where it can get to one of its goals."""
    pieces, grid = puzzle["number"], puzzle.grid
    still = [
        start
        for start, cells in drawn_tracks(puzzle, forced).items()
        if positive(pieces[start]) and not cells[1:]
    ]
    if not still:
        return None
    start = min(still, key=lambda cell: abs(cell[0] - spot[0]) + abs(cell[1] - spot[1]) + 3 * random.random())
    end, distance = random.choice(DIRECTIONS).step(start, pieces[start]), random.randrange(_LONGEST_DRAFTED)
    new = random.choice(DIRECTIONS).step(end, distance)
    if end not in grid or new not in grid or new in pieces:
        return None
    return puzzle.with_clue("number", start, None).with_clue("number", new, distance)
