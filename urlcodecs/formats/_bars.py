"""Bars through whole cells, as a file holds them."""

from collections.abc import Mapping

from urlcodecs.pzprv3 import Mark

BARS = (False, "upright", "level", "cross")


class BarMark(Mark):
    """A cell without a bar is written as `blank`."""

    def __init__(self, layer: str, words: Mapping[str, str | bool], blank: str) -> None:
        super().__init__(layer, words)
        self.blank = blank

    def spell(self, value: object) -> str | None:
        return super().spell(value) if value else self.blank


BAR_MARKS = BarMark("bar", dict(zip("l-+", BARS[1:])), ".")
