"""Rules about the pieces in given rooms."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cspuz.genre import Answer, Genre, Rule, Violation
from cspuz.rules.pieces import PiecesView, piece_rules
from cspuz.variants.values import Values, word
from cspuz.variants.variant import Stage, Variant, added
from cspuz.vocabulary.shapes import PENTOMINOES, TETROMINOES
from urlcodecs import Puzzle


def _held(genre: Genre) -> list[tuple[Rule, PiecesView]]:
    """The rules that say which pieces a room holds."""
    return [(rule, view) for rule in genre.all_rules for view in rule.offers if isinstance(view, PiecesView)]


def _has_tetrominoes(genre: Genre) -> bool:
    tetrominoes = {shape.canonical() for shape in TETROMINOES.values()}
    held = _held(genre)
    return len(held) == 1 and all(shape.canonical() in tetrominoes for shape in held[0][1].shapes)


def _letters(text: str | None) -> list[str]:
    letters = set((text or "").upper().split(","))
    if not letters <= PENTOMINOES.keys():
        raise ValueError(text)
    return sorted(letters)


def _with_pentominoes(genre: Genre, letters: list[str]) -> Genre:
    ((old, pieces),) = _held(genre)
    count, colour = pieces.per_room, pieces.cells.name
    wanted = "one pentomino" if count == 1 else f"{count} pentominoes that share no side"
    held, _, unlike = piece_rules(
        f"pieces={','.join(letters).lower()}",
        [PENTOMINOES[letter] for letter in letters],
        f"The {colour} cells of a room form {wanted}, out of {', '.join(letters)}. Shapes may be used again.",
        f"部屋の{'白' if colour == 'unshaded' else '黒'}マスは、ペントミノ{'、'.join(letters)}のいずれか"
        f"{count}つになります。{'' if count == 1 else 'それらは辺で接してはいけません。'}"
        "同じ形を何度使ってもかまいません。",
        cells=pieces.cells,
        per_room=count,
    )
    swaps = {old.name: held, unlike.name: unlike}
    rules = [rule if isinstance(rule, str) else swaps.get(rule.name, rule) for rule in genre.rules]
    return replace(genre, rules=rules)


def _with_symmetric_pieces(genre: Genre, _: str) -> Genre:
    ((held, pieces),) = _held(genre)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for piece in answer.view(pieces):
            (top, left), (bottom, right) = min(piece), max(piece)
            if {(top + bottom - y, left + right - x) for y, x in piece} != set(piece):
                yield Violation("A piece changes under a half turn.", piece)

    rule = Rule(
        "symmetric=pieces",
        "Every piece looks the same after a half turn.",
        "どのピースも点対称な形です。",
        constrain=lambda m, puzzle: m.view(pieces).only_symmetric(),
        check=check,
        assumes=[held],
    )
    return added(genre, rule)


VARIANTS = [
    Variant(
        "pieces",
        f"The listed pentominoes, out of {', '.join(PENTOMINOES)}, take the place of the tetrominoes.",
        f"テトロミノの代わりに、{'、'.join(PENTOMINOES)}のうち指定したペントミノを使います。",
        fits=_has_tetrominoes,
        apply=_with_pentominoes,
        values=Values("=LIST", _letters, ("f,i,l,u", "l,n,p,t,u,v,y")),
        stage=Stage.REPLACE,
    ),
    Variant(
        "symmetric",
        "Every piece looks the same after a half turn.",
        "どのピースも点対称な形です。",
        fits=lambda genre: len(_held(genre)) == 1,
        apply=_with_symmetric_pieces,
        values=word("pieces"),
    ),
]
