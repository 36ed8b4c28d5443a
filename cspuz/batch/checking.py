"""`check_all`."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cspuz.api.calls import check
from cspuz.api.named_rules import Rules, resolved
from cspuz.api.results import CheckResult
from cspuz.batch.findings import AuditResult, Duplicates, Identity, examine
from cspuz.batch.ordered import BATCH_SECONDS, run_in_order
from cspuz.batch.pool import WorkerPool
from cspuz.errors import Error, InputError, InternalError, OutOfTime
from cspuz.reading.files import read_entries
from urlcodecs import Puzzle

LIST_TIMEOUT_SECONDS = 60.0
# Past its time limit by this much (which also covers its start and imports), a worker counts as hung.
_HUNG_SECONDS = 10.0


@dataclass(frozen=True)
class Failure:
    """An input of `check_all` that got no verdict."""

    input: str | Puzzle
    error: Error


class _Kept(Failure):
    """A puzzle that is checked here, in its turn. A worker gets a stand-in, which it sends straight back."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle, Error())

    def __reduce__(self) -> tuple[Any, ...]:
        return Failure, ("", self.error)


def _has_a_value(rules: Iterable[str]) -> bool:
    return not all(getattr(rule, "is_file", True) for rule in rules)


def pool_for(timeout: float | None, jobs: int | None, memory_mb: int | None = None) -> WorkerPool:
    return WorkerPool(jobs, None if timeout is None else timeout + BATCH_SECONDS + _HUNG_SECONDS, memory_mb)


def _check_one(
    call: Callable[..., CheckResult], source: str | Puzzle | Failure, **options: Any
) -> CheckResult | Failure:
    if isinstance(source, Failure):
        return source
    try:
        return call(source, **options)
    except Error as error:
        return Failure(source, error)
    except MemoryError:
        return _failure(source, MemoryError())


def _failure(source: str | Puzzle | Failure, cause: BaseException) -> Failure:
    if isinstance(source, Failure):
        return source
    if isinstance(cause, Error):
        return Failure(source, cause)
    return Failure(source, InternalError("out of memory" if isinstance(cause, MemoryError) else repr(cause)))


def _listed_in(name: str) -> list[str | Failure]:
    """A row without a puzzle fails alone; a file that cannot be read raises."""
    return [
        Failure(entry.text, InputError(entry.error)) if entry.error and entry.line else entry.source()
        for entry in read_entries([name])
    ]


def check_all(
    sources: Iterable[str | Puzzle | Failure] | os.PathLike[str],
    *,
    rules: Rules = None,
    genre: str | None = None,
    rate: bool = False,
    redundant: bool = False,
    duplicates: bool = False,
    executor: Executor | None = None,
    jobs: int | None = None,
    backend: str = "auto",
    timeout: float | None = LIST_TIMEOUT_SECONDS,
    lenient: bool = False,
) -> Generator[CheckResult | Failure]:
    """`check` on each source, streamed in order: on `executor`, or in `jobs` processes (one a core).

    `sources` may also be a file with a list. `Rule` values cannot go to our processes, as files of rules
    can, so with one and no `executor` the work is done in this process. `rate`, `redundant` and
    `duplicates` each make the results `AuditResult`s, with that finding.
    """
    given = resolved(rules)
    items: Iterable[str | Puzzle | Failure] = (
        _listed_in(os.fspath(sources)) if isinstance(sources, str | os.PathLike) else sources
    )
    call = partial(examine, rate=rate, redundant=redundant) if rate or redundant or duplicates else check
    one = partial(
        _check_one, call, rules=given, genre=genre, backend=backend, timeout=timeout, lenient=lenient
    )
    seen = Duplicates[int]()
    with closing(_results(one, items, executor, jobs)) as results:
        for index, result in enumerate(results):
            if duplicates and isinstance(result, AuditResult):
                earlier = seen.earlier(Identity.of(result._genre, result.puzzle), index)
                result = replace(result, duplicate_of=earlier[0]) if earlier else result
            yield result


def _results(
    one: partial[CheckResult | Failure],
    items: Iterable[str | Puzzle | Failure],
    executor: Executor | None,
    jobs: int | None,
) -> Generator[CheckResult | Failure]:
    if executor is None and _has_a_value(one.keywords["rules"]):
        yield from map(one, items)
        return
    sent = (
        _Kept(i) if not executor and isinstance(i, Puzzle) and _has_a_value(i.rules) else i for i in items
    )
    with (
        nullcontext(executor) if executor else pool_for(one.keywords["timeout"], jobs) as running,
        closing(run_in_order(one, sent, running)) as outcomes,
    ):
        for source, outcome in outcomes:
            if isinstance(source, _Kept):
                yield one(source.input)
            elif isinstance(outcome, OutOfTime):
                yield one(source, timeout=0)
            elif isinstance(outcome, BaseException):
                yield _failure(source, outcome)
            else:
                yield outcome
