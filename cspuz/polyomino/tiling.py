"""The call `tile`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from cspuz.engine.backends import backend_class
from cspuz.errors import InternalError
from cspuz.polyomino.board import BoardLike, Part, read_board
from cspuz.polyomino.colourings import colour_mismatch
from cspuz.polyomino.listing import Listing, SymmetryClasses, how_many
from cspuz.polyomino.pieces import PiecesLike, read_pieces
from cspuz.polyomino.problem import TilingProblem
from cspuz.polyomino.results import TileResult, Tiling
from cspuz.polyomino.watch import Progress, Watch
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from cspuz.polyomino.model import TilingModel


def tile(
    board: BoardLike,
    pieces: PiecesLike = "pentominoes",
    *,
    count: bool = False,
    all: bool = False,
    limit: int | None = None,
    distinct: bool = False,
    turns: bool = True,
    flips: bool = True,
    backend: str = "auto",
    constrain: Callable[[TilingModel], object] | None = None,
    timeout: float | None = None,
    each: Callable[[Tiling], object] | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> TileResult:
    """Finds one tiling of the board; `all` of them or up to `limit`; or just their `count`.

    `distinct` lists one of each set that the board's symmetries map to each other. `each` is given tilings as
    they are found, and the result then holds none. A named `backend` finds a single tiling, while the exact
    cover search lists and counts; with `constrain`, which adds rules to the model, the backend does it all.
    A timeout gives a result that is not `complete`; on Ctrl-C, the `KeyboardInterrupt` has one as `result`.
    """
    # Not above, so that the page's Python loads NumPy only for a tiling.
    from cspuz.polyomino.search.covers import Covers

    watch = Watch(timeout, progress)
    wanted = how_many(count, all, limit)
    if backend != "auto":
        backend_class(backend)
    read = read_board(board)
    listing = Listing(read, wanted, distinct, each)
    classes, reason = None, None
    with watch.stopping():
        problem = TilingProblem(read, read_pieces(pieces, flips=flips), turns=turns, flips=flips)
        if reason := problem.area_mismatch() or colour_mismatch(problem, watch):
            classes = 0
        elif constrain or (backend != "auto" and wanted == 1 and not count):
            found = _checked(problem, _by_backend(problem, backend, constrain, watch))
            if count:
                classes = _count_one_by_one(problem, found, watch)
            else:
                listing.take(found, watch)
        elif count:
            covers = Covers(read, problem.stock, watch)
            classes = covers.distinct() if covers.total() else 0
        else:
            listing.take(_checked(problem, Covers(read, problem.stock, watch)), watch)
    result = TileResult(
        tilings=tuple(listing.kept),
        found=watch.found,
        total=watch.found if count else None,
        distinct=classes if count else None,
        turns=turns,
        flips=flips,
        stopped=watch.stopped,
        reason=reason,
        seconds=watch.seconds,
    )
    return watch.deliver(result)


def _by_backend(
    problem: TilingProblem, backend: str, constrain: Callable[[TilingModel], object] | None, watch: Watch
) -> Iterator[list[list[Cell]]]:
    from cspuz.polyomino.model import TilingModel

    model = TilingModel(problem, watch)
    if constrain:
        constrain(model)
    return model._tilings(backend)


def _checked(problem: TilingProblem, found: Iterable[list[list[Cell]]]) -> Iterator[tuple[Part, ...]]:
    for groups in found:
        if not problem.stock.allows([Polyomino(group) for group in groups]):
            raise InternalError("a tiling was found that is not made of the given pieces")
        yield problem.parts(groups)


def _count_one_by_one(problem: TilingProblem, found: Iterable[tuple[Part, ...]], watch: Watch) -> int:
    classes = SymmetryClasses(problem.board)
    for parts in found:
        classes.add(parts)
        watch.add(1)
        watch.tick()
    return len(classes)
