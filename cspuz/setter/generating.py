"""`generate`: vary a random draft where it is undecided until one answer is left, then thin its clues."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from cspuz.api.named_rules import Rules, as_given, genre_under, resolved
from cspuz.api.results import Result
from cspuz.api.variant_mark import with_rules_of
from cspuz.engine.backends import backend_class
from cspuz.errors import InputError, OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.places import Place
from cspuz.genre.solving import shared
from cspuz.limits.deadline import Deadline
from cspuz.setter.drafting import Drafter, drafter_for
from cspuz.variants.slips import placing_slips
from cspuz.workbench.bench import Workbench, for_tools
from cspuz.workbench.changes import Change, rewrite, together
from cspuz.workbench.redundancy import omissions, thinning
from urlcodecs import decode, encode_url
from urlcodecs.errors import quoted
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import MAX_CELLS, Marks, Puzzle

if TYPE_CHECKING:
    from cspuz.drawing import Scene

_DRAFTS = 60
_FUSSY_DRAFTS = 10
"""After this many drafts, on a board that may be too small for taste, any clue values will do."""
_BLEMISH_COST = 6
_SETBACK = 1.5
"""The mean loss, in undecided cells, that a variation may bring and still be kept."""


@dataclass(frozen=True, kw_only=True)
class GenerateResult(Result):
    seed: int
    symmetric: bool
    answer: Marks = field(repr=False)
    complete: bool
    """False if time ran out while needless clues were being removed. The puzzle still has one answer."""

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"seed": self.seed, "symmetric": self.symmetric, "complete": self.complete}

    def to_url(self) -> str:
        return self.url

    def summary(self) -> str:
        return self.url

    def scenes(self) -> list[Scene]:
        return [self._scene()]


@placing_slips
def generate(
    genre: str,
    size: str | tuple[int, int],
    *,
    rules: Rules = None,
    seed: int | None = None,
    symmetric: bool = False,
    backend: str = "auto",
    timeout: float | None = None,
) -> GenerateResult:
    """A puzzle with one answer and no needless clue, of a size given as `"WxH"` or `(height, width)`.

    `symmetric` places the clues alike under a half turn. Raises `OutOfTime` if no puzzle was found in time.
    """
    backend_class(backend)
    given = resolved(rules)
    definition = genre_under(genre, given)
    if definition.recipe is None:
        raise InputError(f"{definition.id} has no generator")
    deadline, blank = Deadline(timeout), _blank(definition, size)
    seed = Random().randrange(10**9) if seed is None else seed
    bench, started = Workbench(for_tools(definition, blank, deadline), backend, deadline), time.perf_counter()
    drafter = drafter_for(bench, blank, definition.recipe, Random(str(seed)), symmetric)
    try:
        with bench.deadline:
            if any(rule.defined_at for rule in definition.all_rules):
                bench.search(blank).find()  # Shows a slip, where the drafts would merely all fail.
            puzzle, answer = _unique_draft(drafter)
    except OutOfTime:
        raise OutOfTime(f"no puzzle was found within {timeout:g} s") from None
    complete = True
    try:
        for written in thinning(bench, puzzle, answer, lambda thinner: _omissions(drafter, thinner)):
            puzzle = written.puzzle
    except OutOfTime:
        complete = False
    return GenerateResult(
        input=None,
        puzzle=with_rules_of(definition, puzzle),
        rules=as_given(given),
        warnings=() if complete else ("out of time: some clues may be needless",),
        seconds=time.perf_counter() - started,
        _genre=definition,
        seed=seed,
        symmetric=symmetric,
        answer=answer,
        complete=complete,
    )


def _blank(genre: Genre, size: str | tuple[int, int]) -> Puzzle:
    text = size if isinstance(size, str) else "x".join(map(str, size[::-1]))
    match = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", text)
    width, height = map(int, match.groups()) if match else (0, 0)
    if not width or not height:
        raise InputError(f"a size is a width and a height from 1 up, such as 10x10, not {quoted(text)}")
    if width * height > MAX_CELLS:
        raise InputError(f"a board has at most {MAX_CELLS:,} cells, not {width * height:,}")
    find = dict.fromkeys(genre.format.aliases, genre.format).get
    example = decode(genre.example, find=find).puzzle
    # No URL can do without what is listed beside the board, such as a count of letters.
    listed = {layer.name: example[layer.name] for layer in genre.clues if layer.place is Place.ITEM}
    blank = Puzzle(genre.id, example.board.resized(height, width)[0], listed)
    return with_rules_of(genre, decode(encode_url(blank, genre.format), find=find).puzzle)


class _Draft(NamedTuple):
    puzzle: Puzzle
    forced: Answer
    faults: list[Cell]
    """The cells that are undecided or hold a blemish."""
    cost: int


def _unique_draft(drafter: Drafter) -> tuple[Puzzle, Answer]:
    bench, random, board = drafter.bench, drafter.random, drafter.blank.board
    for number in range(_DRAFTS):
        fussy = number < _FUSSY_DRAFTS
        draft = _judged(drafter, drafter.first(), fussy, float("inf"))
        best, stalled = float("inf"), 0
        while draft and draft.faults and stalled < 2 * len(board.cells):
            varied = drafter.varied(draft.puzzle, draft.forced, random.choice(draft.faults))
            allowed = draft.cost + random.expovariate(1 / _SETBACK)
            if varied != draft.puzzle:
                draft = _judged(drafter, varied, fussy, allowed) or draft
            best, stalled = min(best, draft.cost), 0 if draft.cost < best else stalled + 1
        written = bench.written(draft.puzzle) if draft and not draft.faults else None
        if draft and written and bench.has_only(written.puzzle, draft.forced):
            return written.puzzle, draft.forced
    advice = "try another size"
    if bench.genre.variant_rules:
        advice += " or, if random drafts cannot meet these rules, draft one and use diagnose"
    raise InputError(f"no {bench.genre.id} puzzle of {board.width}x{board.height} was found: {advice}")


def _judged(drafter: Drafter, puzzle: Puzzle | None, fussy: bool, allowed: float) -> _Draft | None:
    """None if the puzzle has no answer, or costs more than is allowed."""
    if puzzle is None:
        return None
    bench, blemishes = drafter.bench, drafter.blemishes(puzzle) if fussy else []

    def judge(puzzle: Puzzle) -> _Draft | None:
        draft = None
        for answer in bench.search(puzzle).narrowing():
            forced = shared(draft.forced, answer) if draft else answer
            cells = bench.open_cells(puzzle, answer, forced)
            draft = _Draft(puzzle, forced, cells + blemishes, len(cells) + _BLEMISH_COST * len(blemishes))
            if draft.cost > allowed:
                return None
        return draft

    return bench.run(lambda: judge(puzzle)) if _BLEMISH_COST * len(blemishes) <= allowed else None


def _omissions(drafter: Drafter, puzzle: Puzzle) -> Iterator[Change]:
    """In random order. A clue is removed together with the one opposite; a number is rubbed out alone."""
    changes = list(omissions(drafter.bench.genre, puzzle))
    layers = {layer.name: layer for layer in drafter.bench.genre.clues}
    drafter.random.shuffle(changes)
    for change in sorted(changes, key=lambda change: not change.added):
        if change.added or change.removed[0].layer == drafter.recipe.labels:
            yield change
        else:
            sites = sorted(
                {(clue.layer, at) for clue in change.removed for at in drafter.orbit(clue.position)}
            )
            yield together([rewrite(puzzle, layers[name], position, None) for name, position in sites])
