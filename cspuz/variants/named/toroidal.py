"""`toroidal`: opposite edges of the board are joined."""

from __future__ import annotations

from dataclasses import replace

from cspuz.genre import Genre, Place, Rule
from cspuz.rules.shading import SHADED
from cspuz.variants.torus.blocks import BLOCK_VIEWS
from cspuz.variants.torus.rectangles import is_rectangles, rectangles_on_torus
from cspuz.variants.torus.shading import SHADING_FORMS
from cspuz.variants.variant import Stage, Variant, on_squares

_TEXT = "Opposite edges of the board are joined. Where rooms are given, the frame is still a wall."
_TEXT_JA = "盤面の上下の端、左右の端はつながっています。部屋がある場合、外枠は境界線のままです。"


def _is_shading(genre: Genre) -> bool:
    """Whether its answer is in its cells, and each rule has a torus form or needs none."""
    return (
        genre.has(SHADED)
        and all(layer.place is Place.CELL for layer in genre.answer)
        and genre.own_views.keys().isdisjoint(view.name for view in BLOCK_VIEWS)
        and all(rule.frameless or rule.name in SHADING_FORMS for rule in genre.all_rules)
    )


def _on_torus(rule: Rule) -> Rule:
    return rule if rule.frameless else SHADING_FORMS[rule.name](rule)


def _apply(genre: Genre, _: object) -> Genre:
    if is_rectangles(genre):
        genre = rectangles_on_torus(genre)
    else:
        rules = list(map(_on_torus, genre.all_rules))
        genre = replace(genre, rules=rules, shortcuts=[], views=[*genre.views, *BLOCK_VIEWS])
    # It changes the other rules and has no constraint of its own, so its words lead theirs.
    first, *rest = genre.all_rules
    return replace(genre, rules=[first.worded(f"{_TEXT} {first.text}", _TEXT_JA + first.text_ja), *rest])


VARIANTS = [
    Variant(
        "toroidal",
        _TEXT,
        _TEXT_JA,
        fits=lambda genre: on_squares(genre) and (is_rectangles(genre) or _is_shading(genre)),
        apply=_apply,
        stage=Stage.RESHAPE,
    )
]
