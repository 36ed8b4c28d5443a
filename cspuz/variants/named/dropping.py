"""Dropping one of a genre's own rules."""

from __future__ import annotations

from cspuz.variants.values import Values
from cspuz.variants.variant import Stage, Variant


def _names(text: str | None) -> list[str]:
    if not text:
        raise ValueError(text)
    return text.split(",")


VARIANTS = [
    Variant(
        "drop",
        "The genre's rule of this name does not hold.",
        "そのパズルの、この名前のルールをなくします。",
        fits=lambda genre: True,
        apply=lambda genre, names: genre.without(*names),
        values=Values("=RULE", _names, ()),
        stage=Stage.DROP,
    )
]
