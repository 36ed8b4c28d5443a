"""The values that a layer offers, and what typed text means among them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from string import punctuation
from typing import Any, Literal

from cspuz.errors import InputError
from cspuz.genre.admission import legal_clue
from cspuz.genre.layers import AnswerLayer, ClueLayer
from cspuz.genre.places import Seat
from cspuz.web.editor.drafts import Draft
from urlcodecs.puzzle import UNKNOWN

Kind = Literal["symbol", "number", "compound", "list"]
"""A compound has fixed parts, such as a direction and a number. A list has any count of numbers."""

_SAMPLED_SITES = 12


def is_number(value: Any) -> bool:
    return type(value) is int or value == UNKNOWN


@dataclass(frozen=True)
class Palette:
    draft: Draft
    layer: ClueLayer | AnswerLayer

    @cached_property
    def sites(self) -> Sequence[Any]:
        """The positions that can be written on."""
        puzzle, layer = self.draft.puzzle, self.layer
        if isinstance(layer, AnswerLayer):
            fixed = layer.fixed(puzzle)
            return [at for at in layer.place.positions(puzzle) if at not in fixed]
        if layer.place.seat is Seat.LIST and not layer.where:
            return range(len(puzzle[layer.name]) + 1)
        return list(layer.place.areas(puzzle) or layer.positions(puzzle))

    def choices(self, site: Any) -> Sequence[Any]:
        puzzle, layer = self.draft.puzzle, self.layer
        if isinstance(layer, AnswerLayer):
            return [value for value in layer.choices(puzzle) if value != layer.blank]
        if area := self.areas.get(site):
            site = next((at for at in area if at in self._declared_sites), site)
        return layer.choices(puzzle, site)

    @cached_property
    def areas(self) -> Any:
        return self.layer.place.areas(self.draft.puzzle)

    @cached_property
    def _declared_sites(self) -> set[Any]:
        return set(self.layer.positions(self.draft.puzzle)) if isinstance(self.layer, ClueLayer) else set()

    @cached_property
    def values(self) -> list[Any]:
        """What is on offer anywhere, as far as a sample of the positions, and a room of each size, show."""
        rooms = {len(area): site for site, area in self.areas.items()}.values()
        sample = [*self.sites[:: len(self.sites) // _SAMPLED_SITES + 1], *self.sites[-1:], *rooms]
        return list(dict.fromkeys(value for site in sample for value in self.choices(site)))

    @cached_property
    def can_be_blank(self) -> bool:
        """Whether a player can note that a position stays empty."""
        layer = self.layer
        return isinstance(layer, AnswerLayer) and layer.blank in layer.choices(self.draft.puzzle)

    @cached_property
    def kind(self) -> Kind:
        values = self.values
        if self.slots and all(isinstance(value, tuple) for value in values) and min(map(len, values)) == 1:
            return "list"
        if self.slots:
            return "compound"
        numbers = [value for value in values if type(value) is int]
        return "number" if any(str(number) in self.label(number) for number in numbers[:3]) else "symbol"

    @cached_property
    def parts(self) -> list[list[Any]]:
        """For each part of a compound, its values."""
        rows = [value for value in self.values if isinstance(value, tuple)]
        return [list(dict.fromkeys(column)) for column in zip_longest(*rows)]

    @cached_property
    def slots(self) -> list[int]:
        """The parts that are typed."""
        return [index for index, part in enumerate(self.parts) if int in map(type, part)]

    @cached_property
    def _ends_in_list(self) -> bool:
        """Whether a compound has any count of numbers after its other parts."""
        if self.kind != "compound" or not all(isinstance(value, tuple) for value in self.values):
            return False
        return len(set(map(len, self.values))) > 1 and self.slots == [*range(self.slots[0], len(self.parts))]

    @cached_property
    def signs(self) -> str:
        """What is typed besides digits, as in a fraction or a wild card."""
        typed = [part for slot in self.slots for part in self.parts[slot]] or self.values
        words = "".join(value for value in typed if isinstance(value, str))
        return "".join(dict.fromkeys(sign for sign in words if sign in punctuation))

    @cached_property
    def _bound(self) -> int:
        """Typed numbers have no more digits than the largest on offer, or two."""
        parts = [*self.values, *(part for parts in self.parts for part in parts)]
        return int(10 ** max([2, *(len(str(part)) for part in parts if type(part) is int)]))

    def label(self, value: Any) -> str:
        return ",".join(self.layer.look(value).text)

    def accepted(self, site: Any, value: Any) -> Any:
        """The value in its usual form; `InputError` if it cannot stand there."""
        layer = self.layer
        if isinstance(layer, ClueLayer):
            return legal_clue(self.draft.genre, self.draft.puzzle, layer, site, value)
        for choice in layer.choices(self.draft.puzzle):
            if choice == value:
                return choice
        raise InputError(f"{str(value)[:20]} is not a mark of this puzzle")

    def accepts(self, site: Any, value: Any) -> bool:
        try:
            self.accepted(site, value)
        except InputError:
            return False
        return True

    def typed(self, site: Any, old: Any, text: str) -> Any:
        """What becomes of the value `old` after all the keys in `text`."""
        if self.kind == "list":
            most = max(part for value in self.choices(site) for part in (*value, 0) if type(part) is int)
            return tuple(_numbers(text, lambda number: number <= most, self.signs))
        if self._ends_in_list:
            start, usual = self.slots[0], old or self.values[0]
            listed = tuple(_numbers(text, lambda number: self.accepts(site, (*usual[:start], number))))
            offered = next((value for value in self.values if value[start:] == listed), usual)
            return *(old or offered)[:start], *listed
        if self.kind == "compound":
            numbers = _numbers(text, lambda number: number < self._bound)
            return self.with_parts(site, old, dict(zip(self.slots, numbers[-len(self.slots) :])))
        if self.kind == "number" and set(text) & set(self.signs) - {UNKNOWN}:
            return text if self.accepts(site, text) else old
        if self.kind == "number" and not text[-1].isalpha():
            return (_numbers(text, lambda n: n < self._bound and self.accepts(site, n)) or [old])[-1]
        return self._named(site, text[-1])

    def with_parts(self, site: Any, old: Any, parts: dict[int, Any]) -> Any:
        """The compound with these parts replaced. Any part that is yet to be given is `?` if it can be."""
        offered = [value for value in self.choices(site) or self.values if isinstance(value, tuple)]
        offered.sort(key=lambda value: UNKNOWN not in value)
        changed = [
            tuple(parts.get(index, part) for index, part in enumerate(value))
            for value in ([old] if isinstance(old, tuple) else []) + offered
        ]
        return next((value for value in changed if self.accepts(site, value)), changed[0])

    def _named(self, site: Any, key: str) -> Any:
        """The value that is drawn as this key, or else the one with this number or initial."""
        choices = self.choices(site)
        # A genre can have letters that are not among the few on offer.
        letters = (key.upper(), key, *_numbers(key, bool)) if key.isalpha() else ()
        known = [*choices, *(value for value in letters if self.accepts(site, value))]
        matches = [
            *(value for label in (key.upper(), key) for value in known if self.label(value) == label),
            *(choices[int(key) - 1 : int(key)] if key in "123456789" else ()),
            *(value for value in choices if isinstance(value, str) and value.startswith(key.lower())),
        ]
        return matches[0] if matches else key


def _numbers(text: str, fits: Callable[[int], bool], signs: str = "") -> list[Any]:
    """A digit lengthens the last number if that then `fits`. A letter is its number; a comma parts two."""
    numbers: list[Any] = []
    is_open = False
    for key in text:
        if key in "0123456789":
            if is_open and numbers[-1] and fits(longer := 10 * numbers[-1] + int(key)):
                numbers[-1] = longer
            else:
                numbers.append(int(key))
        elif key in UNKNOWN + signs:
            numbers.append(key)
        elif key.isascii() and key.isalpha():
            numbers.append(int(key, 36) - 9)
        is_open = key in "0123456789"
    return numbers
