"""A compass: the place of its four numbers, and how it is drawn."""

from collections.abc import Callable, Sequence
from typing import Any

from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.drawing.figures.labels import clear_ground
from cspuz.genre import ClueLayer, Glyph, Place, domains, removable
from cspuz.genre.places import Spot
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Board, Cell, Direction

Quarter = tuple[Cell, Direction]

_WAYS_JA = dict(zip(DIRECTIONS, "上下左右"))
_SIDES = dict(zip(DIRECTIONS, ("top", "bottom", "left", "right")))


class Quarters(Place):
    """The four triangles between a cell's diagonals, each as the cell and a direction."""

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return [(cell, way) for cell in puzzle.board.cells for way in DIRECTIONS]

    def normal(self, position: Any) -> Any:
        cell, way = position
        return cell, DIRECTIONS[DIRECTIONS.index(way)]

    def spot(self, position: Any) -> Spot:
        return super().spot(position[0])

    def moved(self, position: Any, move: Callable[[Spot], Spot]) -> Any:
        cell, way = position
        new, ahead = (Place.CELL.moved(one, move) for one in (cell, way.step(cell)))
        return new, next(turned for turned in DIRECTIONS if turned.step(new) == ahead)

    def name(self, board: Board, position: Any) -> str:
        return f"the {_SIDES[position[1]]} of {super().name(board, position)}"

    def name_ja(self, board: Board, position: Any) -> str:
        return f"{super().name_ja(board, position)}の{_WAYS_JA[position[1]]}"


def _paint(stamp: Stamp) -> None:
    if stamp.mark.glyph.text:
        way = stamp.mark.position[1]
        clear_ground(stamp, 0.17, 0.3 * way.dx, 0.3 * way.dy)
        stamp.write(0.35, 0.36, 0.3 * way.dx, 0.3 * way.dy)
    else:
        stamp.pen.lines([[(-0.5, -0.5), (0.5, 0.5)], [(-0.5, 0.5), (0.5, -0.5)]], stamp.ink, 0.02)


def _joint_text(marks: Sequence[Mark]) -> str | tuple[str, str]:
    numbers = {mark.position[1]: mark.label for mark in marks if mark.label}
    unicode, ascii = (
        "".join(sign + numbers[way] for way, sign in zip(DIRECTIONS, signs) if way in numbers)
        for signs in ("↑↓←→", "^v<>")
    )
    return (unicode, ascii) if numbers else ""


_COMPASS = Figure("compass", ("╳", "X"), _paint, joint_text=_joint_text)


def compass_clues(numbers: Callable[[Puzzle, Quarter], Sequence[int]]) -> list[ClueLayer]:
    """The layer "compass", and the layer "number" of its quarters, in which these numbers are tried."""
    return [
        ClueLayer("compass", Place.CELL, lambda _: Glyph(shape=_COMPASS), (True,), name_ja="コンパス"),
        ClueLayer(
            "number",
            Quarters(),
            lambda number: Glyph(shape=_COMPASS, text=(str(number),)),
            numbers,
            removable,
            where=lambda puzzle: [(cell, way) for cell in sorted(puzzle["compass"]) for way in DIRECTIONS],
            legal=domains.numbers(),
        ),
    ]
