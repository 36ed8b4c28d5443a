"""Blind Rush."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, hideable, looks, puzzle_fact, stock
from cspuz.rules.counting import counting
from solvers.lines._moving import DESTINATIONS, SOME_MOVE, TRACKS, retracking
from solvers.lines._random_paths import packed
from solvers.lines._sliding import STOPS, random_slide, slides
from urlcodecs import Puzzle
from urlcodecs.formats.blindrush import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Edge, Grid, edge_between

if TYPE_CHECKING:
    from random import Random


def _barriers(walls: Iterable[Edge]) -> list[list[Edge]]:
    at_vertex, found = defaultdict(list), []
    for wall in walls:
        for vertex in Grid.ends(wall):
            at_vertex[vertex].append(wall)
    while at_vertex:
        barrier = at_vertex.pop(min(at_vertex))
        for wall in barrier:
            barrier += [other for vertex in Grid.ends(wall) for other in at_vertex.pop(vertex, ())]
        found.append(sorted(set(barrier)))
    return found


@puzzle_fact
def barriers(puzzle: Puzzle) -> list[list[Edge]]:
    """The groups of walls that meet at their ends."""
    return _barriers(puzzle["wall"])


def stop_at_walls(m: Model, puzzle: Puzzle) -> None:
    for start, stops in m.view(STOPS).items():
        m.formula.clauses.append((-stops[start],))
        for way in DIRECTIONS:
            for cell in puzzle.grid.ray(start, way)[:-1]:
                if cell in stops and way.edge(cell) not in puzzle["wall"]:
                    m.formula.clauses.append((-stops[cell],))


def _edge_ahead(track: Sequence[Cell]) -> Edge:
    (y, x), (row, column) = track[-2:]
    return edge_between((row, column), (2 * row - y, 2 * column - x))


def early_stops(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for track in answer.view(TRACKS).values():
        if len(track) == 1:
            yield Violation("A circle does not move.", track)
        elif _edge_ahead(track) in answer["line"] and _edge_ahead(track) not in puzzle["wall"]:
            yield Violation("A circle stops with nothing in front of it.", track)


def break_through(m: Model, puzzle: Puzzle, start: Cell, count: int, when: BoolExprLike) -> None:
    stops, unless = m.view(STOPS)[start], m.unless(when)
    broken = {start: 0}
    for way in DIRECTIONS:
        for before, cell in pairwise((start, *puzzle.grid.ray(start, way))):
            broken[cell] = broken[before] + ((before, cell) in puzzle["wall"])
    m.formula.clauses += [(-stop, *unless) for cell, stop in stops.items() if broken[cell] != count]


def cross_once(m: Model, puzzle: Puzzle) -> None:
    for barrier in barriers(puzzle):
        m.exactly(1, m.bools("line").at(barrier))


def wrongly_crossed(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for barrier in barriers(puzzle):
        if sum(answer["line"][wall] for wall in barrier) != 1:
            yield Violation("A barrier is not crossed just once.", sorted(set().union(*barrier)))


RUSH = Rule(
    "stop-at-walls",
    "Every circle moves, and stops right in front of a wall or the frame.",
    "すべての丸を動かします。丸は、壁か外枠のすぐ手前で止まります。",
    constrain=stop_at_walls,
    check=early_stops,
)
BROKEN_WALLS = counting(
    "walls-broken",
    "A number counts the walls that its circle breaks through before it stops.",
    "数字は、その丸が止まるまでに突き破る壁の数です。",
    require=break_through,
    measure=lambda puzzle, answer, cell: sum(
        step in puzzle["wall"] for step in pairwise(answer.view(TRACKS)[cell])
    ),
    most=lambda puzzle, _: max(puzzle.grid.size) - 1,
    fault="A number is not the count of walls that its circle breaks through.",
)
ONCE = Rule(
    "barriers-crossed-once",
    "Walls that meet, other than by the frame, are one barrier. Every barrier is broken through just once.",
    "ひとつながりの壁（外枠は含めません）は、どれもちょうど1回だけ突き破られます。",
    constrain=cross_once,
    check=wrongly_crossed,
)


def _mended(
    grid: Grid, walls: set[Edge], stops: set[Edge], links: set[Edge], random: Random
) -> set[Edge] | None:
    """With the stops as walls too, and each barrier grown until a line crosses it. None if that fails."""
    walls = stops.union(*[one for one in _barriers(walls | stops) if len(links.intersection(one)) == 1])
    for _ in grid.cells:
        parts = _barriers(walls)
        crossed = {at for one in parts if links.intersection(one) for wall in one for at in Grid.ends(wall)}
        if not (uncrossed := [one for one in parts if links.isdisjoint(one)]):
            return walls
        corners = sorted({at for wall in uncrossed[0] for at in Grid.ends(wall)})
        more = [
            side
            for at in corners
            for side in Grid.sides_at(at)
            if side not in walls and all(map(grid.__contains__, side))
        ]
        if not (more := [side for side in more if side not in links or crossed.isdisjoint(Grid.ends(side))]):
            return None
        walls.add(random.choice([side for side in more if side in links] or more))
    return None


def walled_slides(puzzle: Puzzle, kept: list[list[Cell]], random: Random) -> Puzzle | None:
    grid = puzzle.grid
    tracks = packed(
        grid,
        [track for track in kept if track[1:]],
        lambda start, free: random_slide(grid, start, free, random) if random.random() < 0.3 else None,
        random,
    )
    links = {edge_between(*step) for track in tracks for step in pairwise(track)}
    stops = {edge for edge in map(_edge_ahead, tracks) if all(map(grid.__contains__, edge))}
    if (walls := _mended(grid, set(puzzle["wall"]), stops, links, random)) is None:
        return None
    numbers = {track[0]: sum(edge_between(*step) in walls for step in pairwise(track)) for track in tracks}
    return replace(puzzle, clues={"number": numbers, "wall": dict.fromkeys(sorted(walls), True)})


GENRE = Genre(
    FORMAT,
    name="Blind Rush",
    name_ja="猪突猛進",
    rules=[
        slides("circle", "丸").worded(
            "Circles slide in one straight line along their row or column: draw those lines. No line meets "
            "another line, or the cell where another circle starts.",
            "丸を縦か横にまっすぐ動かし、動いた跡に線を引きます。線は、ほかの線や、ほかの丸が最初にあるマスを通れません。",
        ),
        RUSH,
        BROKEN_WALLS,
        ONCE,
        SOME_MOVE,
    ],
    example="https://pzprxs.vercel.app/p?blindrush/5/5/0h000440j..g0h0l..g.j",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.circled_number), stock.ROOM_WALLS],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.2, drafting=retracking(walled_slides)),
)
