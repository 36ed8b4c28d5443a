"""Kakuro's named techniques, which all start from the sets of digits that make a sum."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from cspuz.genre import Deduction, Technique
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks

Runs = Callable[[Puzzle], dict[str, dict[Cell, list[Cell]]]]

_DIGITS = frozenset(range(1, 10))
LAST_CELL = Technique(
    "last cell", "最後のマス", (), "it is what the sum still lacks.", "合計に足りない分がここに入ります。"
)
CROSSING_SUMS = Technique(
    "crossing sums",
    "交わる合計",
    (),
    "the run across can still take {}, and the run down {}.",
    "横の並びにまだ入るのは{}、縦の並びにまだ入るのは{}です。",
    1.5,
)
NEEDED_DIGIT = Technique(
    "needed digit",
    "必ず使う数字",
    (),
    "every way to make the sum uses {}, and the runs that cross its other cells cannot take that.",
    "この合計には必ず{}を使いますが、ほかのマスで交わる並びには入りません。",
    2,
)
ONLY_FIT = Technique(
    "only fit",
    "唯一の当てはめ",
    (),
    "the crossing runs leave its empty cells, in order, {}. Every way to make the sum agrees here.",
    "交わる並びから、この並びの空きマスに入るのは順に{}です。合計をどう作っても、ここは同じになります。",
    2.8,
)


class Run(NamedTuple):
    way: str
    clue: Cell
    written: dict[Cell, int]
    empty: list[Cell]
    sets: list[frozenset[int]]
    """The sets of digits that could fill the empty cells."""
    has_sum: bool

    @property
    def digits(self) -> frozenset[int]:
        return frozenset().union(*self.sets)


@cache
def _sets(size: int, total: int | None) -> list[frozenset[int]]:
    return [frozenset(some) for some in combinations(_DIGITS, size) if total in (None, sum(some))]


def _run(puzzle: Puzzle, way: str, clue: Cell, cells: list[Cell], digits: Layer) -> Run:
    written = {cell: digits[cell] for cell in cells if cell in digits}
    empty, total = [cell for cell in cells if cell not in digits], puzzle[way].get(clue)
    sets = _sets(len(empty), total - sum(written.values()) if total else None)
    return Run(way, clue, written, empty, [s for s in sets if s.isdisjoint(written.values())], bool(total))


def _listed(digits: Iterable[int]) -> str:
    return "/".join(map(str, sorted(digits)))


def _deduction(technique: Technique, found: Layer, runs: Sequence[Run], *words: str) -> Deduction:
    sums = dict.fromkeys(f"sums-{run.way}" for run in runs)
    told = technique._replace(
        rules=(*sums, "run-differs"),
        why=technique.why.format(*words),
        why_ja=technique.why_ja.format(*words),
    )
    using = {cell: digit for run in runs for cell, digit in run.written.items()}
    return told.gives({"number": found}, [(run.way, run.clue) for run in runs], {"number": using})


def _can_fill(digits: frozenset[int], allowed: Sequence[frozenset[int]]) -> bool:
    """Whether the cells, each with the digits that it allows, can take these digits one each."""
    left = {digits}
    for own in allowed:
        left = {rest - {digit} for rest in left for digit in rest & own}
    return bool(left)


def _within(run: Run, crossing: list[Run]) -> Iterator[Deduction]:
    allowed = [run.digits & other.digits for other in crossing]
    for digit in sorted(frozenset.intersection(*run.sets)):
        places = [index for index, own in enumerate(allowed) if digit in own]
        if len(places) == 1:
            others = [other for index, other in enumerate(crossing) if index not in places]
            yield _deduction(NEEDED_DIGIT, {run.empty[places[0]]: digit}, [run, *others], str(digit))
    agreed = {}
    for index, cell in enumerate(run.empty):
        rest = allowed[:index] + allowed[index + 1 :]
        fitting = [d for d in allowed[index] if any(d in s and _can_fill(s - {d}, rest) for s in run.sets)]
        if len(fitting) == 1:
            agreed[cell] = fitting[0]
    if agreed:
        telling = [other for other, own in zip(crossing, allowed) if own != run.digits]
        yield _deduction(ONLY_FIT, agreed, [run, *telling], ", ".join(map(_listed, allowed)))


def deductions(runs: Runs, puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    digits = marks.get("number", {})
    every = [_run(puzzle, way, *run, digits) for way, own in runs(puzzle).items() for run in own.items()]
    through: dict[Cell, list[Run]] = {}
    for run in every:
        for cell in run.empty:
            through.setdefault(cell, []).append(run)
    plain = [
        _deduction(LAST_CELL, dict(zip(run.empty, run.digits)), [run])
        for run in every
        if run.has_sum and len(run.empty) == 1
    ]
    for cell, (across, down) in through.items():
        if len(both := across.digits & down.digits) == 1:
            words = _listed(across.digits), _listed(down.digits)
            plain.append(_deduction(CROSSING_SUMS, {cell: min(both)}, [across, down], *words))
    yield from plain
    for run in () if plain else every:
        if run.has_sum and run.empty:
            yield from _within(run, [other for c in run.empty for other in through[c] if other is not run])
