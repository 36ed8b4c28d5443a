"""Shading that also solves a second kind of puzzle with the same clues."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from cspuz.clauses import Assignment
from cspuz.expr import literal_expr
from cspuz.genre import Answer, Count, Genre, Model, Place, Rule, View, Violation
from cspuz.rules.blocks import BLOCKS_BESIDE
from cspuz.rules.counting import counting, plain_number
from cspuz.rules.objects import Objects, count_beside, lighting
from cspuz.rules.rooms import CROSS_ONE_WALL, SHADED_IN_ROOM
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from cspuz.variants.named._shading import cell_clue_layers, may_vanish, shades_rooms, shades_squares
from cspuz.variants.values import word
from cspuz.variants.variant import Variant, added
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell

_BULBS: Objects = View(
    "hybrid bulbs", lambda m, puzzle: m.view(SHADED), lambda _, answer: answer.view(SHADED)
)
"""Named apart from the shading, so that its beams are not taken for those of a genre with bulbs."""


def _part(kind: str, rule: Rule) -> Rule:
    """Under a name of its own, and without a count: other rules about numbers speak of the genre's."""
    return replace(rule, name=f"hybrid={kind}:{rule.name}", count=None)


def _counts(genre: Genre, layer: str) -> list[Count]:
    return [rule.count for rule in genre.rules_under() if rule.count and rule.count.layer == layer]


def _number_of_arrow(clue: Any) -> int | None:
    return plain_number(clue[1])


def _on_layer(rule: Rule, layer: str, number: Callable[[Any], int | None]) -> Rule:
    """A counting rule, for the numbers of another layer."""
    assert rule.count
    _, _, require, measure, most = rule.count[:5]
    texts = rule.name, rule.text, rule.text_ja
    return counting(*texts, require=require, measure=measure, most=most, layer=layer, number=number)


def _clues_unshaded(layer: str) -> Rule:
    return Rule(
        "clues-unshaded",
        "Clues are never shaded.",
        "ヒントのマスは塗れません。",
        constrain=lambda m, puzzle: m.none_of(m.view(SHADED).at(puzzle[layer])),
        check=lambda puzzle, answer: [
            Violation("A clue is shaded.", [cell]) for cell in puzzle[layer] if cell in answer.view(SHADED)
        ],
    )


def _one_value(counts: list[Count]) -> Rule:
    def unknown(puzzle: Puzzle) -> list[Cell]:
        return [cell for cell, clue in puzzle["number"].items() if clue == UNKNOWN]

    def constrain(m: Model, puzzle: Puzzle) -> None:
        """A value's counts are encoded once a candidate chooses it."""
        waiting: dict[int, tuple[Cell, int]] = {}
        for cell in unknown(puzzle):
            chosen = m.formula.news(min(count.most(puzzle, cell) for count in counts) + 1)
            m.formula.exactly(list(chosen), 1)
            waiting.update({literal: (cell, value) for value, literal in enumerate(chosen)})

        def encode_chosen(true: Assignment) -> None:
            for literal in sorted(true.intersection(waiting)):
                cell, value = waiting.pop(literal)
                for count in counts:
                    count.require(m, puzzle, cell, value, literal_expr(literal))

        if waiting:
            m.formula.rules.append(encode_chosen)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell in unknown(puzzle):
            if len({count.measure(puzzle, answer, cell) for count in counts} - {None}) > 1:
                yield Violation("A clue without a number would need two different ones.", [cell])

    return Rule(
        "one-value",
        "A clue without a number stands for one number, which meets every rule about numbers.",
        "数字のないヒントには、数字についてのすべてのルールを満たす1つの数が入ります。",
        constrain=constrain,
        check=check,
    )


def _clue_layer(genre: Genre) -> str | None:
    """The genre's only clue layer, if it lies in cells and its numbers are counts that mean what they say."""
    names = [layer.name for layer in cell_clue_layers(genre) if _counts(genre, layer.name)]
    return names[0] if names and len(genre.clues) == 1 else None


def _number_reader(genre: Genre) -> Callable[[Any], int | None]:
    """Some genres read 0 as `?`."""
    return _counts(genre, "number")[0].number


def _with_block_totals(genre: Genre, kind: str) -> Genre:
    totals = _on_layer(BLOCKS_BESIDE, "number", _number_reader(genre))
    unshaded = _part(kind, _clues_unshaded("number"))
    assert totals.count
    rules = totals, _one_value([*_counts(genre, "number"), totals.count])
    return added(genre, SOME_SHADED, unshaded, *[_part(kind, replace(r, assumes=[unshaded])) for r in rules])


def _with_lighting(genre: Genre, kind: str) -> Genre:
    layer = genre.clues[0].name
    apart, lit = lighting(_BULBS, lambda puzzle: puzzle[layer])
    number = _number_of_arrow if layer == "arrow" else _number_reader(genre)
    rules = [
        _clues_unshaded(layer),
        apart.worded(
            "A shaded cell lights its row and column as far as the next clue. None lights another.",
            "黒マスは、ヒントのマスにぶつかるまで上下左右を照らします。黒マスどうしは照らし合いません。",
        ),
        lit.worded("Every cell but the clues is lit.", "ヒントのないすべてのマスを照らします。"),
        _on_layer(count_beside(SHADED, "shaded cells", "黒マス"), layer, number),
    ]
    return added(genre, *[_part(kind, rule) for rule in rules], reading=may_vanish(genre.clues))


def _has_numbered_rooms(genre: Genre) -> bool:
    places = {layer.name: layer.place for layer in genre.clues}
    in_rooms = "number" not in places or (places["number"] is Place.ROOM and bool(_counts(genre, "number")))
    return shades_rooms(genre) and in_rooms and places.keys() <= {"wall", "number"}


def _with_room_rules(genre: Genre, kind: str) -> Genre:
    numbered = any(layer.name == "number" for layer in genre.clues)
    own = [CROSS_ONE_WALL, SHADED_IN_ROOM] if numbered else [CROSS_ONE_WALL]
    return added(genre, SOME_SHADED, SHADED_APART, UNSHADED_CONNECTED, *[_part(kind, rule) for rule in own])


def _hybrid(
    kind: str, text: str, text_ja: str, fits: Callable[[Genre], bool], apply: Callable[[Genre, str], Genre]
) -> Variant:
    return Variant(
        "hybrid",
        text,
        text_ja,
        fits=lambda genre: shades_squares(genre) and fits(genre),
        apply=apply,
        values=word(kind),
    )


VARIANTS = [
    _hybrid(
        "kurotto",
        "The shading also solves Kurotto with these clues. An empty circle takes one value for both.",
        "黒マスは、同じヒントのクロットの解にもなります。数字のない丸には、両方で同じ数が入ります。",
        lambda genre: _clue_layer(genre) == "number",
        _with_block_totals,
    ),
    _hybrid(
        "akari",
        "The shaded cells are also the bulbs of Akari with these clues, which block the light.",
        "黒マスを照明とみなすと、同じヒントの美術館の解にもなります。ヒントのマスは光をさえぎります。",
        lambda genre: _clue_layer(genre) in ("number", "arrow"),
        _with_lighting,
    ),
    _hybrid(
        "heyawake",
        "The shading also solves Heyawake with these rooms and numbers.",
        "黒マスは、同じ部屋と数字のへやわけの解にもなります。",
        _has_numbered_rooms,
        _with_room_rules,
    ),
]
