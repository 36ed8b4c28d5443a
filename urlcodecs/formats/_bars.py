"""Bars through whole cells, as a file holds them."""

from urlcodecs.pzprv3 import Mark

BARS = (False, "upright", "level", "cross")


class _Bars(Mark):
    def spell(self, value: object) -> str | None:
        return super().spell(value) if value else "."


BAR_MARKS = _Bars("bar", dict(zip("l-+", BARS[1:])))
