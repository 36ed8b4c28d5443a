"""`clue-counts`: a number counts the shaded cells in other places than the genre says."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Any

from cspuz.clauses import FALSE
from cspuz.errors import InputError
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Rule, Trait
from cspuz.rules.counting import COUNTED, counting, plain_number
from cspuz.rules.shading import SHADED
from cspuz.variants.named._counts import ARROWS, can_swap, counting_rules, counts_of, layer_of, swapped
from cspuz.variants.values import Values
from cspuz.variants.variant import Stage, Variant, on_squares
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzlink.arrows import require_arrows

_WORDS = {
    "arrow": ("the shaded cells along its arrow", "矢印の向きに並ぶ黒マスの数"),
    "around": ("the shaded cells among its eight neighbours", "周囲8マスの黒マスの数"),
    "corners": ("the shaded cells among its four diagonal neighbours", "斜めに隣り合う4マスの黒マスの数"),
    "cross": ("the other shaded cells of its row and column", "上下左右の延長上にある黒マスの数"),
    "diagonals": ("the other shaded cells of its two diagonals", "斜め4方向の延長上にある黒マスの数"),
    "blocks": ("the runs of shaded cells along its arrow", "矢印の向きに並ぶ黒マスのかたまりの数"),
}
_AIMED = {"arrow", "blocks"}


@dataclass(frozen=True, eq=False)
class _Redefined(Rule):
    kinds: Sequence[str] = ()


def _kinds(text: str | None) -> list[str]:
    kinds = (text or "").split(",")
    if not _WORDS.keys() >= set(kinds):
        raise ValueError(text)
    return kinds


def _cells(puzzle: Puzzle, cell: Cell, kind: str) -> Sequence[Cell]:
    grid, (y, x) = puzzle.grid, cell
    if kind in _AIMED:
        return grid.ray(cell, puzzle[ARROWS][cell][0])
    if kind == "around":
        return grid.around[cell]
    if kind == "cross":
        return [other for way in DIRECTIONS for other in grid.ray(cell, way)]
    steps = range(1, 2 if kind == "corners" else grid.height)
    slanted = [(y + dy * step, x + dx * step) for dy, dx, step in product((-1, 1), (-1, 1), steps)]
    return [other for other in slanted if other in grid]


def _literals(m: Model, puzzle: Puzzle, cell: Cell, kind: str) -> list[int]:
    shaded = m.view(COUNTED).at(_cells(puzzle, cell, kind)).literals
    if kind == "blocks":
        return [m.formula.all_of((here, -before)) for before, here in pairwise([FALSE, *shaded])]
    return shaded


def _measured(puzzle: Puzzle, answer: Answer, cell: Cell, kind: str) -> int:
    offsets = {(y - cell[0], x - cell[1]) for y, x in answer.view(COUNTED)} - {(0, 0)}
    if kind in _AIMED:
        way = puzzle[ARROWS][cell][0]
        ahead = {(dy, dx) for dy, dx in offsets if dy * way.dy + dx * way.dx == abs(dy) + abs(dx)}
        return len(ahead) if kind == "arrow" else sum(way.step(offset) not in ahead for offset in ahead)
    distances = [(abs(dy), abs(dx)) for dy, dx in offsets]
    if kind == "around":
        return sum(max(distance) == 1 for distance in distances)
    if kind == "cross":
        return sum(0 in distance for distance in distances)
    return distances.count((1, 1)) if kind == "corners" else sum(dy == dx for dy, dx in distances)


def _rule(layer: str, kinds: Sequence[str]) -> _Redefined:
    def listed(clue: Any) -> list[str]:
        """A clue with no arrow has no count along one."""
        return [kind for kind in kinds if kind not in _AIMED or clue[0]]

    def number(clue: Any) -> int | None:
        return plain_number(clue[1]) if listed(clue) else None

    def require(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
        for kind in listed(puzzle[layer].get(cell)):
            m.formula.exactly(_literals(m, puzzle, cell, kind), count, m.unless(when))

    def measure(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
        values = {_measured(puzzle, answer, cell, kind) for kind in listed(puzzle[layer].get(cell))}
        return values.pop() if len(values) == 1 else -1

    def most(puzzle: Puzzle, cell: Cell) -> int:
        return min(len(_cells(puzzle, cell, kind)) for kind in listed(puzzle[layer].get(cell)))

    aimed = Trait.AIMED if _AIMED.issuperset(kinds) else Trait.NONE
    joint = Trait.JOINT if len(kinds) > 1 else Trait.NONE
    rule = counting(
        f"clue-counts={','.join(kinds)}",
        f"A number counts {', and also '.join(_WORDS[kind][0] for kind in kinds)}.",
        f"数字は、{'であり、'.join(_WORDS[kind][1] for kind in kinds)}です。",
        require=require,
        measure=measure,
        most=most,
        layer=layer,
        number=number if layer == ARROWS else plain_number,
        fault="A number is not the count that it stands for.",
        traits=aimed | joint,
    )
    return _Redefined(**vars(rule), kinds=kinds)


def _with_bare_numbers(layer: ClueLayer) -> ClueLayer:
    def values(puzzle: Puzzle, cell: Cell) -> Iterator[Any]:
        usual = layer.choices(puzzle, cell)
        yield from ((None, count, *usual[0][2:]) for count in range(9))
        yield from usual

    return replace(layer, values=lambda puzzle, cell: list(dict.fromkeys(values(puzzle, cell))))


def _fits(genre: Genre) -> bool:
    counts = counts_of(genre)
    in_cells = len(counts) == 1 and layer_of(genre, counts[0]).place is Place.CELL
    return in_cells and (genre.has(SHADED) or genre.has(COUNTED)) and on_squares(genre) and can_swap(genre)


def _apply(genre: Genre, named: Sequence[str]) -> Genre:
    old, layer = counting_rules(genre)[0], counts_of(genre)[0].layer
    wanted = {*named, *(old.kinds if isinstance(old, _Redefined) else ())}
    if layer != ARROWS and (aimed := wanted & _AIMED):
        raise InputError(f"clue-counts={min(aimed)} does not fit {genre.id}: its numbers have no arrows")
    genre = swapped(genre, _rule(layer, [kind for kind in _WORDS if kind in wanted]))
    if layer != ARROWS or wanted <= _AIMED:
        return genre
    # A number now says something without an arrow.
    if genre.format.validate is require_arrows:
        genre = replace(genre, format=replace(genre.format, validate=None, repair=None))
    return replace(
        genre, clues=[_with_bare_numbers(own) if own.name == layer else own for own in genre.clues]
    )


VARIANTS = [
    Variant(
        "clue-counts",
        "A number equals each listed count of shaded cells or triangles: along its `arrow`, `around` it, "
        "at its `corners`, on its `cross` or its `diagonals`, or the `blocks` along its arrow.",
        "数字は、挙げた数え方のどれでも黒マス（三角形）の数になります。`arrow`は矢印の向き、`around`は周囲8マス、"
        "`corners`は斜め4マス、`cross`は上下左右の延長上、`diagonals`は斜めの延長上、`blocks`は矢印の向きのかたまりです。",
        fits=_fits,
        apply=_apply,
        values=Values(f"={'|'.join(_WORDS)}[,...]", _kinds, (*_WORDS, "around,cross")),
        stage=Stage.REDEFINE_CLUES,
    )
]
