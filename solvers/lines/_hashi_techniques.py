"""Hashi's named techniques: what an island needs, against what its neighbours can take."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from cspuz.genre import Deduction, Technique
from cspuz.vocabulary.lines.bridges import Span, spans
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Layer, Marks

_COUNTING = ("bridge-counts", "straight-lines")
WHOLE_BRIDGE = Technique(
    "whole bridge",
    "橋の続き",
    ("straight-lines",),
    "a bridge is the same all the way from one island to the next.",
    "橋の本数は、島から次の島まで変わりません。",
)
FULL_ISLAND = Technique(
    "full island", "満たされた島", _COUNTING, "{cell} has all its bridges.", "{cell}の橋はそろっています。"
)
JUST_ENOUGH = Technique(
    "just enough neighbours",
    "ぎりぎりの島",
    _COUNTING,
    "{cell} reaches its number only if each neighbour takes all that it can.",
    "{cell}は、どの隣の島にも架けられるだけ架けて、ちょうど足ります。",
    1.2,
)
LAST_NEIGHBOUR = Technique(
    "last neighbour",
    "最後の相手",
    _COUNTING,
    "the bridges that {cell} still lacks have just one way to go.",
    "{cell}に足りない橋を架けられる向きは1つだけです。",
    1.2,
)
CUT_ACROSS = Technique(
    "needed bridge",
    "必ず架かる橋",
    ("no-crossing", *_COUNTING),
    "the other neighbours of {cell} cannot take enough, so it has a bridge that this would cross.",
    "{cell}はほかの島だけでは足りず、ここを横切る橋が必ず架かります。",
    2,
)


class Limit(NamedTuple):
    """The most bridges on a span, with the islands and the marks that say so."""

    most: int
    islands: list[Cell]
    using: dict[Edge, int]


def _built(span: Span, line: Layer) -> dict[Edge, int]:
    """One mark on the span, if it has any."""
    return next(({edge: line[edge]} for edge in pairwise(span) if edge in line), {})


def _marked(some: Iterable[Span], count: int) -> dict[Edge, int]:
    return {edge: count for span in some for edge in pairwise(span)}


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    line, numbers = marks.get("line", {}), puzzle["number"]
    every = [span for span in spans(puzzle.grid, numbers) if numbers[span[0]] and numbers[span[-1]]]
    built = {span: _built(span, line) for span in every}
    at: dict[Cell, list[Span]] = {}
    over: dict[Cell, list[Span]] = {}
    for span in every:
        for cell in span:
            (at if cell in numbers else over).setdefault(cell, []).append(span)
        for count in built[span].values():
            yield WHOLE_BRIDGE.gives({"line": _marked([span], count)}, using={"line": built[span]})

    def bridges_at(island: Cell) -> dict[Edge, int]:
        return {edge: count for span in at[island] for edge, count in built[span].items() if count}

    def limit(span: Span, island: Cell) -> Limit:
        far = span[0] if span[-1] == island else span[-1]
        has = bridges_at(far)
        if isinstance(numbers[far], int) and (most := numbers[far] - sum(has.values())) < 2:
            return Limit(most, [far], has)
        return Limit(2, [], {})

    def gives(technique: Technique, island: Cell, found: Layer, limits: Iterable[Limit]) -> Deduction:
        using, islands = {edge: count for span in at[island] for edge, count in built[span].items()}, [island]
        for one in limits:
            using |= one.using
            islands += one.islands
        clues = [("number", cell) for cell in islands]
        return technique.about(puzzle.board, island).gives({"line": found}, clues, {"line": using})

    for island, own in at.items():
        limits = {span: limit(span, island) for span in own if not built[span]}
        if not (limits and isinstance(numbers[island], int)):
            continue
        wanted = numbers[island] - sum(bridges_at(island).values())
        spare = sum(one.most for one in limits.values()) - wanted
        if not wanted:
            yield gives(FULL_ISLAND, island, _marked(limits, 0), ())
        elif len(limits) == 1:
            yield gives(LAST_NEIGHBOUR, island, _marked(limits, wanted), ())
        elif not spare:
            found = {edge: one.most for span, one in limits.items() for edge in pairwise(span)}
            yield gives(JUST_ENOUGH, island, found, limits.values())
        else:
            needed = [span for span, one in limits.items() if one.most > spare]
            crossed = [
                other for span in needed for cell in span[1:-1] for other in over[cell] if other != span
            ]
            yield gives(CUT_ACROSS, island, _marked(crossed, 0), limits.values())
