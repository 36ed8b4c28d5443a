"""What the value of a clue may be, for `ClueLayer.legal`."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Integral
from typing import Any, NamedTuple

from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN

__all__ = ["Domain", "arrows", "either", "lists", "numbers", "one_of", "tuples"]

LARGEST = 999_999_999
"""No format holds a larger number."""


class Domain(NamedTuple):
    """A set of clue values."""

    text: str
    """The set in words that follow "write"."""
    read: Callable[[Any], Any]
    """Gives a member in the form that models expect, and raises `ValueError` for anything else."""


def numbers(low: int = 0, high: int = LARGEST, *, unknown: bool = False) -> Domain:
    """Whole numbers from `low` to `high`, and `?` if `unknown`."""

    def read(value: Any) -> Any:
        number = value if type(value) is int else _as_int(value)
        if type(number) is int and low <= number <= high:
            return number
        if unknown and isinstance(value, str) and value == UNKNOWN:
            return UNKNOWN
        raise ValueError

    span = f"from {low} up" if high == LARGEST else f"from {low} to {high}"
    return Domain(f"a whole number {span}{' or ?' if unknown else ''}", read)


def one_of(*values: Any) -> Domain:
    """Just these. `True` and `1.0` are not `1`, but a direction may be given by its name."""
    members = {_typed(value): value for value in values}

    def read(value: Any) -> Any:
        try:
            return members[_typed(value)]
        except (KeyError, TypeError):
            raise ValueError from None

    names = [repr(str(value) if isinstance(value, str) else value) for value in values[:8]]
    return Domain(" or ".join(names) + (" or the like" if len(values) > 8 else ""), read)


def either(first: Domain, second: Domain) -> Domain:
    def read(value: Any) -> Any:
        try:
            return first.read(value)
        except ValueError:
            return second.read(value)

    return Domain(f"{first.text}, or {second.text}", read)


def tuples(*parts: Domain) -> Domain:
    """Tuples with one member of each part."""

    def read(value: Any) -> Any:
        if not isinstance(value, tuple) or len(value) != len(parts):
            raise ValueError
        return tuple([part.read(item) for part, item in zip(parts, value)])

    return Domain(f"a tuple ({'; '.join(part.text for part in parts)})", read)


def lists(entry: Domain, most: int = LARGEST) -> Domain:
    """Tuples of 1 to `most` entries."""

    def read(value: Any) -> Any:
        if not isinstance(value, tuple) or not 0 < len(value) <= most:
            raise ValueError
        return tuple(map(entry.read, value))

    return Domain(f"a tuple of {'' if most == LARGEST else f'up to {most} '}entries, each {entry.text}", read)


def arrows(*more: Domain) -> Domain:
    """Tuples of a direction or None, a number or `?`, and then a member of each of `more`."""
    return tuples(one_of(*DIRECTIONS, None), numbers(unknown=True), *more)


def _as_int(value: Any) -> Any:
    """An integer of any library as an `int`. Anything else, a Boolean too, stays as it is."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def _typed(value: Any) -> Any:
    """A key that is equal only for values of the same kind."""
    if isinstance(value, tuple):
        return tuple(map(_typed, value))
    return value if isinstance(value, str) else (type(number := _as_int(value)), number)
