"""The call `divide`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from cspuz.errors import InputError, InternalError
from cspuz.polyomino.board import BoardLike, Part, TilingBoard, read_board
from cspuz.polyomino.listing import Listing, how_many
from cspuz.polyomino.pieces import spare_names
from cspuz.polyomino.results import DivideResult, ShapeCount, Tiling
from cspuz.polyomino.watch import Progress, Watch
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell

MAX_DIVIDED_CELLS = 10_000


def divide(
    board: BoardLike,
    parts: int,
    *,
    count: bool = False,
    all: bool = False,
    limit: int | None = None,
    distinct: bool = False,
    flips: bool = True,
    timeout: float | None = None,
    each: Callable[[Tiling], object] | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> DivideResult:
    """Cuts the board into `parts` connected congruent parts, of which placed pieces are some.

    Mirror images are congruent unless `flips` is false. The other options are those of `tile`.
    """
    # Not above, so that the page's Python loads NumPy only for a division.
    from cspuz.polyomino.search.divider import Divider

    watch = Watch(timeout, progress)
    wanted = how_many(count, all, limit)
    if not isinstance(parts, int) or parts < 1:
        raise InputError(f"the number of parts is a whole number from 1 up, not {parts!r}")
    read = read_board(board)
    if read.height * read.width > MAX_DIVIDED_CELLS:
        size = f"{read.width}x{read.height}"
        raise InputError(f"a {size} board is too large to divide: the limit is {MAX_DIVIDED_CELLS:,} cells")
    listing = Listing(read, wanted, distinct, each)
    by_shape: list[ShapeCount] = []
    classes = 0
    reason = _hopeless(read, parts, flips)
    if not reason:
        with watch.stopping():
            divider = Divider(read, parts, flips, watch)
            if count:
                for row, new_classes in divider.counts():
                    by_shape.append(row)
                    classes += new_classes
            else:
                listing.take(_checked(read, divider.divisions(), flips), watch)
    result = DivideResult(
        divisions=tuple(listing.kept),
        parts=parts,
        by_shape=tuple(sorted(by_shape, key=lambda row: (-row.total, row.drawing))),
        found=watch.found,
        total=watch.found if count else None,
        distinct=classes if count else None,
        flips=flips,
        stopped=watch.stopped,
        reason=reason,
        seconds=watch.seconds,
    )
    return watch.deliver(result)


def _hopeless(board: TilingBoard, parts: int, flips: bool) -> str | None:
    size, rest = divmod(len(board.cells), parts)
    if rest:
        return f"the board's area, {len(board.cells)}, is not a multiple of {parts}"
    for part in board.placed:
        if len(part.cells) != size:
            return f"each part has area {size}, but the placed piece {part.name} has {len(part.cells)}"
        if part.shape not in board.placed[0].shape.orientations(flips=flips):
            return f"the placed pieces {board.placed[0].name} and {part.name} are not congruent"
    return None


def _checked(
    board: TilingBoard, divisions: Iterable[list[list[Cell]]], flips: bool
) -> Iterator[tuple[Part, ...]]:
    for groups in divisions:
        names = spare_names({part.name for part in board.placed})
        found = [*board.placed, *map(Part, names, sorted(tuple(sorted(group)) for group in groups))]
        shapes = {Polyomino(part.cells).canonical(flips=flips) for part in found}
        if len(shapes) > 1 or not shapes.pop().is_connected:
            raise InternalError("a division was found whose parts are not congruent and connected")
        yield tuple(sorted(found, key=lambda part: part.cells))
