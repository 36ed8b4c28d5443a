"""Clues that list the lengths of the runs in the ring of eight cells round them, in any order."""

from collections.abc import Sequence
from itertools import product

from cspuz.genre import ClueLayer, Place, domains, looks, removable
from urlcodecs import UNKNOWN

Clue = tuple[int | str, ...]


def ring_clues(offered: Sequence[Clue]) -> ClueLayer:
    legal = domains.either(domains.lists(domains.numbers(1, 8, unknown=True), 4), domains.one_of((0,)))
    return ClueLayer("numbers", Place.CELL, looks.numbers, offered, removable, legal=legal)


def allowed_runs(clue: Clue) -> set[tuple[int, ...]]:
    """For constraints: the sorted lengths that the clue may stand for. `(0,)` is no run."""
    lengths = [range(9) if entry == UNKNOWN else [int(entry)] for entry in clue]
    return {tuple(sorted(runs)) for runs in product(*lengths)}


def lists_runs(clue: Clue, runs: Sequence[int]) -> bool:
    """For checks: whether the clue fits runs of these lengths."""
    if not runs:
        return clue in ((0,), (UNKNOWN,))
    numbers = [entry for entry in clue if isinstance(entry, int)]
    return len(runs) == len(clue) and all(runs.count(number) >= numbers.count(number) for number in numbers)
