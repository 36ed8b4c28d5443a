"""Following the beams of Hotaru Beam for as long as they have just one way on."""

from collections.abc import Container, Mapping

from urlcodecs.geometry import Cell, Grid

_Moves = dict[Cell, list[Cell]]


def follow_beams(
    grid: Grid, moves: _Moves, flies: Container[Cell], turns: Mapping[Cell, int | None]
) -> set[Cell]:
    """Takes out of `moves` those that no beam can make. Returns the cells whose one move some beam makes."""
    forced, tips, count = set[Cell](), [(fly, fly, rest) for fly, rest in turns.items()], -1
    while count != (count := len(forced)):
        waiting, tips = tips, []
        for before, cell, rest in waiting:
            if rest is not None and before != cell:
                moves[cell] = [
                    to for to in moves[cell] if _may_end(moves, flies, cell, to, rest - _bends(before, to))
                ]
            if len(moves[cell]) != 1:
                tips.append((before, cell, rest))
                continue
            forced.add(cell)
            if (to := moves[cell][0]) not in flies:
                for other in grid.neighbors[to]:
                    if other != cell and to in moves[other]:
                        moves[other].remove(to)
                if cell in moves[to]:
                    moves[to].remove(cell)
                waiting.append((cell, to, rest and rest - _bends(before, to)))
    return forced


def _bends(before: Cell, after: Cell) -> bool:
    return before[0] != after[0] and before[1] != after[1]


def _may_end(moves: _Moves, flies: Container[Cell], cell: Cell, to: Cell, rest: int) -> bool:
    """Whether a beam may take this step and turn `rest` times more. It looks only a few turns ahead."""
    while to not in flies and 0 <= rest <= 1:
        ahead = 2 * to[0] - cell[0], 2 * to[1] - cell[1]
        if rest and any(
            _may_end(moves, flies, to, on, rest - 1) for on in moves[to] if on != cell and on != ahead
        ):
            return True
        if ahead not in moves[to]:
            return False
        cell, to = to, ahead
    return rest == 0 if to in flies else rest > 0
