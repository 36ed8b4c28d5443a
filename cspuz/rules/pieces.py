"""Rules about pieces of listed shapes in given rooms, on squares or hexagons."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations

from cspuz.genre import Answer, Model, Rule, Shortcut, View, Violation
from cspuz.genre.facts import rooms
from cspuz.rules.rooms import every_room
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.pieces import tetrominoes_in_rooms
from cspuz.vocabulary.shading.room_pieces import RoomPieces
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, HexBoard

__all__ = ["joined_tetrominoes", "piece_rules"]

_Form = tuple[Cell, ...]


@dataclass(frozen=True, kw_only=True)
class PiecesView(View[RoomPieces, list[list[Cell]]]):
    """The pieces in the rooms, and what `piece_rules` made them of."""

    shapes: tuple[Polyomino, ...]
    cells: View[BoolLayer, set[Cell]]
    per_room: int


def piece_rules(
    name: str,
    shapes: Iterable[Polyomino],
    text: str,
    text_ja: str,
    *,
    cells: View[BoolLayer, set[Cell]] = SHADED,
    per_room: int = 1,
) -> list[Rule]:
    """Three rules: what a used room holds, that every room is used, and that pieces that meet differ.

    The walls cut `cells` into pieces, of which a used room has `per_room`, each one of the `shapes`. The name
    and the texts are the first rule's. Other shapes need another name, since shortcuts go by it.
    """
    listed = tuple(shapes)
    sizes = set(map(len, listed))
    pieces = PiecesView(
        f"{name} in rooms",
        lambda m, puzzle: RoomPieces(m.view(cells), puzzle["wall"], listed),
        lambda puzzle, answer: puzzle.board.rooms(
            puzzle["wall"], puzzle.board.index.keys() - answer.view(cells)
        ),
        shapes=listed,
        cells=cells,
        per_room=per_room,
    )
    forms: View[None, dict[Cell, _Form | None]] = View(
        f"forms of {name}",
        read=lambda puzzle, answer: {
            piece[0]: _form_on(puzzle, piece) if len(piece) in sizes else None
            for piece in answer.view(pieces)
        },
    )
    wanted = "one piece" if per_room == 1 else f"{per_room} pieces"
    miscounted = f"A room does not hold exactly {wanted} of {cells.name} cells."
    misshapen = f"A piece of {cells.name} cells in a room does not have"

    def misfits(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        allowed = _forms(listed, isinstance(puzzle.board, HexBoard))
        for piece in answer.view(pieces):
            if answer.view(forms)[piece[0]] not in allowed:
                lacking = "four cells" if sizes == {4} and len(piece) != 4 else "one of the shapes"
                yield Violation(f"{misshapen} {lacking}.", piece)
        firsts = set(answer.view(forms))
        for room in rooms(puzzle):
            if len(firsts.intersection(room)) not in (0, per_room):
                yield Violation(miscounted, room)

    def twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        form, piece_at = answer.view(forms), {cell: piece for piece in answer.view(pieces) for cell in piece}
        for a, b in {
            (piece_at[a][0], piece_at[b][0]) for a, b in puzzle["wall"] if a in piece_at and b in piece_at
        }:
            if a != b and form[a] is not None and form[a] == form[b]:
                yield Violation("Two pieces of the same shape share a side.", piece_at[a] + piece_at[b])

    held = Rule(
        name,
        text,
        text_ja,
        constrain=lambda m, puzzle: m.view(pieces).each_used_room(per_room),
        check=misfits,
        offers=[pieces],
    )
    used = every_room(cells, "piece", "ピース", fault=miscounted)
    unlike = Rule(
        "pieces-differ",
        "Two pieces that share a side must differ in shape, however they are turned or flipped.",
        "辺で接するピースどうしは、回転や裏返しで重なる形にはできません。",
        constrain=lambda m, puzzle: m.view(pieces).neighbors_differ(),
        check=twins,
        assumes=[held],
    )
    return [
        held,
        used.worded("No room is left without a piece.", "ピースのない部屋があってはいけません。"),
        unlike,
    ]


def joined_tetrominoes(rules: Sequence[Rule], per_room: int = 1) -> Shortcut:
    """For the `piece_rules` of all the shapes of four shaded cells."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        joined = m.holds(SHADED_CONNECTED)
        tetrominoes_in_rooms(
            m.view(SHADED), puzzle["wall"], per_room=per_room, joined=joined, rooms=rooms(puzzle)
        )

    return Shortcut(constrain, replaces=rules, assumes=[NO_SHADED_2X2], includes=[SHADED_CONNECTED])


def _form_on(puzzle: Puzzle, piece: Sequence[Cell]) -> _Form:
    top, left = piece[0]
    return _form(tuple([(y - top, x - left) for y, x in piece]), isinstance(puzzle.board, HexBoard))


@cache
def _forms(shapes: tuple[Polyomino, ...], hexagonal: bool) -> set[_Form]:
    return {_form(shape.cells, hexagonal) for shape in shapes}


@lru_cache(maxsize=1024)
def _form(cells: tuple[Cell, ...], hexagonal: bool) -> _Form:
    """Equal just for congruent pieces: the least of their pictures as seen from one cell towards another."""
    stretch = 3 if hexagonal else 1  # Hexagons' rows are root 3 units apart.
    pictures: list[list[Cell]] = []
    for (top, left), (bottom, right) in permutations(cells, 2):
        dy, dx = bottom - top, right - left
        seen = [
            (stretch * (y - top) * dy + (x - left) * dx, (y - top) * dx - (x - left) * dy) for y, x in cells
        ]
        pictures += sorted(seen), sorted([(ahead, -aside) for ahead, aside in seen])
    return tuple(min(pictures, default=()))
