"""The `?` clues of a puzzle, and the values that each could take."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from cspuz.genre.definition import Genre
from cspuz.genre.layers import ClueLayer
from cspuz.setter.design import Site
from cspuz.setter.palette import gist, is_arrow, is_hidden
from cspuz.setter.witness import count_of
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN, Puzzle


class HiddenClue(NamedTuple):
    site: Site
    values: list[Any]
    has_all: bool
    """Whether any other value is known to be illegal, or to do no more than one of these."""


def hidden_clues(genre: Genre, puzzle: Puzzle) -> list[HiddenClue]:
    return [
        _hidden_clue(genre, puzzle, (layer, position), clue)
        for layer in genre.clues
        for position, clue in sorted(puzzle[layer.name].items())
        if is_hidden(clue)
    ]


def _hidden_clue(genre: Genre, puzzle: Puzzle, site: Site, clue: Any) -> HiddenClue:
    layer, position = site
    offered = [value for value in layer.choices(puzzle, position) if _spells_out(clue, value)]
    top = max(_numbers_in(layer.choices(puzzle, position)), default=0)
    if (count := count_of(genre, layer)) and (clue == UNKNOWN or is_arrow(clue)):
        # The values on offer may stop short of what can be counted. One past that stands for all beyond.
        counted = []
        for form in _forms(clue):
            most = count.most(puzzle.with_clue(layer.name, position, _with_number(form, 1)), position)
            counted += [_with_number(form, number) for number in range(max(most, top) + 2)]
        more = [one for one in counted if count.number(one) is not None and _is_legal(puzzle, layer, one)]
        return HiddenClue(site, list(dict.fromkeys([*offered, *more])), True)
    beyond = [_with_number(form, top + 1) for form in _forms(clue)]
    is_bounded = not any(_is_legal(puzzle, layer, value) for value in beyond)
    return HiddenClue(site, offered, bool(offered) and is_bounded)


def _spells_out(clue: Any, value: Any) -> bool:
    if is_hidden(value):
        return False
    if not (isinstance(clue, tuple) and isinstance(value, tuple)):
        return bool(clue == UNKNOWN)
    if is_arrow(clue):
        return value[0] is not None and all(old in (None, UNKNOWN, new) for old, new in zip(clue, value))
    return len(clue) == len(value) and set(Counter(clue) - Counter(value)) == {UNKNOWN}


def _forms(clue: Any) -> list[Any]:
    """A number without an arrow counts nothing, so it gets each."""
    return [(way, *clue[1:]) for way in DIRECTIONS] if is_arrow(clue) and clue[0] is None else [clue]


def _with_number(clue: Any, number: int) -> Any:
    return tuple(number if part == UNKNOWN else part for part in clue) if isinstance(clue, tuple) else number


def _numbers_in(values: Iterable[Any]) -> Iterable[int]:
    for value in map(gist, values):
        yield from (part for part in (value if isinstance(value, tuple) else [value]) if type(part) is int)


def _is_legal(puzzle: Puzzle, layer: ClueLayer, value: Any) -> bool:
    """For a value that is not on offer."""
    if (domain := layer.legal(puzzle) if callable(layer.legal) else layer.legal) is None:
        return False
    try:
        domain.read(value)
    except ValueError:
        return False
    return True
