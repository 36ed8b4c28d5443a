"""`generate`."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import count as numbers
from random import Random
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, overload

from cspuz.api.inputs import read
from cspuz.api.named_rules import Rules, as_given, resolved
from cspuz.api.results import Result
from cspuz.engine.backends import backend_class
from cspuz.errors import InputError
from cspuz.genre.symmetry import canonical_key
from cspuz.hints.rating import rate
from cspuz.hints.scoring import DIFFICULTIES, Difficulty, difficulty_of
from cspuz.setter.design import Symmetry
from cspuz.setter.layout_files import Layout, read_layout
from cspuz.setter.orders import Delivery, Order, Unmet, deliver
from cspuz.variants.slips import placing_slips
from urlcodecs.errors import quoted
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from cspuz.drawing import Scene

_REPEATS = 40
_FAILURES = 3
"""So many repeats, or failures, in a row end a series."""


@dataclass(frozen=True, kw_only=True)
class GenerateResult(Result):
    seed: int
    symmetry: Symmetry | None
    answer: Marks = field(repr=False)
    complete: bool
    """False if time ran out while needless clues were being removed. The puzzle still has one answer."""
    _order: Order = field(repr=False, compare=False)
    _score: float | None = field(repr=False, compare=False)

    @property
    def symmetric(self) -> bool:
        return self.symmetry is not None

    @cached_property
    def score(self) -> float | None:
        """As `rate` gives it, which may be only now. None if the time limit did not leave enough for that."""
        if self._score is not None:
            return self._score
        order = self._order
        left = None if order.timeout is None else max(order.timeout - self.seconds, 0)
        return rate(self.url, rules=order.rules, backend=order.backend, timeout=left).score

    @property
    def difficulty(self) -> Difficulty | None:
        return None if self.score is None else difficulty_of(self.score)

    def to_json(self) -> dict[str, Any]:
        names = ("seed", "symmetric", "symmetry", "difficulty", "score", "complete")
        return super().to_json() | {name: getattr(self, name) for name in names}

    def to_url(self) -> str:
        return self.url

    def summary(self) -> str:
        return self.url

    def scenes(self) -> list[Scene]:
        return [self._scene()]


class _Options(TypedDict, total=False):
    rules: Rules
    seed: int | None
    difficulty: Difficulty | None
    symmetry: Symmetry | None
    symmetric: bool
    layout: Layout | None
    jobs: int | None
    on_puzzle: Callable[[GenerateResult], object] | None
    backend: str
    timeout: float | None


@overload
def generate(
    genre: str, size: str | tuple[int, int], *, count: None = None, **options: Unpack[_Options]
) -> GenerateResult: ...
@overload
def generate(
    genre: str, size: str | tuple[int, int], *, count: int, **options: Unpack[_Options]
) -> list[GenerateResult]: ...
@placing_slips
def generate(
    genre: str,
    size: str | tuple[int, int],
    *,
    rules: Rules = None,
    seed: int | None = None,
    difficulty: Difficulty | None = None,
    symmetry: Symmetry | None = None,
    symmetric: bool = False,
    layout: Layout | None = None,
    count: int | None = None,
    jobs: int | None = None,
    on_puzzle: Callable[[GenerateResult], object] | None = None,
    backend: str = "auto",
    timeout: float | None = None,
) -> GenerateResult | list[GenerateResult]:
    """A puzzle with one answer, of a size given as `"WxH"` or `(height, width)`; with `count`, a list.

    `symmetric` is `symmetry="half"`. `on_puzzle` gets each puzzle as it is ready, and `timeout` is for each.
    An option that was not met is named by an `InputError`, or by `OutOfTime`.
    """
    backend_class(backend)
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise InputError(f"a difficulty is one of {', '.join(DIFFICULTIES)}, not {quoted(str(difficulty))}")
    for name, number in (("count", count), ("jobs", jobs)):
        if number is not None and (not isinstance(number, int) or number < 1):
            raise InputError(f"{name} is a whole number from 1 up, not {number!r}")
    symmetry = symmetry or ("half" if symmetric else None)
    seed = Random().randrange(10**9) if seed is None else seed
    is_series = (count or 1) > 1
    order = Order(genre, size, resolved(rules), seed, difficulty, symmetry, None, backend, timeout, is_series)
    if layout is not None:
        order = replace(order, layout=read_layout(layout, order.genre, order.blank()))
    order.design(order.genre, order.blank())  # What cannot be is refused before any process starts.
    results = []
    with closing(_distinct(order, count or 1, jobs)) as series:
        for result in series:
            results.append(result)
            if on_puzzle:
                on_puzzle(result)
    return results[0] if count is None else results


def _distinct(order: Order, count: int, jobs: int | None) -> Generator[GenerateResult]:
    seen: set[str] = set()
    repeats = failures = 0
    with closing(_deliveries(order, count, jobs)) as deliveries:
        for collect in deliveries:
            try:
                result = _result(order, collect())
            except Unmet as unmet:
                failures += 1
                if not seen:
                    raise
                if failures == _FAILURES:
                    raise Unmet(f"the count {count} was not met: after {len(seen)}, {unmet}") from None
                continue
            key, failures = canonical_key(result._genre, result.puzzle), 0
            repeats = repeats + 1 if key in seen else 0
            if repeats == _REPEATS:
                raise Unmet(
                    f"the count {count} was not met: only {len(seen)} distinct puzzles were found; "
                    "try a larger board"
                )
            if not repeats:
                seen.add(key)
                yield result
                if len(seen) == count:
                    return


def _deliveries(order: Order, count: int, jobs: int | None) -> Generator[Callable[[], Delivery]]:
    """In the order of their numbers, however many processes make them."""
    # A `Rule` value cannot go to another process, as a file of rules can.
    stays_here = count == 1 or jobs == 1 or not all(getattr(rule, "is_file", True) for rule in order.rules)
    if not stays_here:
        from cspuz.batch.checking import pool_for
        from cspuz.batch.pool import usable_cores

        jobs = min(jobs or usable_cores(), count)
    if stays_here or jobs is None or jobs == 1:
        yield from (partial(deliver, order, number) for number in numbers())
        return
    with pool_for(order.timeout, jobs) as pool:
        ahead = deque(pool.submit(deliver, order, number) for number in range(min(count, 8 * jobs)))
        for number in numbers(len(ahead)):
            ahead.append(pool.submit(deliver, order, number))
            yield ahead.popleft().result


def _result(order: Order, delivery: Delivery) -> GenerateResult:
    return GenerateResult(
        input=None,
        puzzle=read(delivery.url, rules=order.rules).puzzle,
        rules=as_given(order.rules),
        warnings=() if delivery.complete else ("out of time: some clues may be needless",),
        seconds=delivery.seconds,
        _genre=order.genre,
        seed=order.seed,
        symmetry=order.symmetry,
        answer=delivery.answer,
        complete=delivery.complete,
        _order=order,
        _score=delivery.score,
    )
