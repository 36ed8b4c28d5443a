"""Every path of each bomb of Time Bomb, and which of them clash. A set of paths is a mask."""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_

from cspuz.clauses import Thresholds
from cspuz.genre import Model
from solvers.lines._chosen_figures import choose_if_few, drawn
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # The paths are listed and sifted if at most this many, and parts of them, turn up.
    listed_tracks = 2000


def choose_tracks(
    m: Model, puzzle: Puzzle, bombs: Mapping[Cell, int | None], boulders: Iterable[Cell]
) -> bool:
    """States every rule and makes the lines, if sifting leaves few paths. Otherwise it does nothing."""
    grid, clues, paths = puzzle.grid, puzzle["number"], list[tuple[Cell, ...]]()
    moves = {cell: [to for to in others if to not in clues] for cell, others in grid.neighbors.items()}
    tried = 0
    for bomb, steps in bombs.items():
        own: list[tuple[Cell, ...]] = [(bomb,)]
        while own and len(own[0]) - 1 != steps:
            if steps is None:
                paths += own
            own = [(*path, to) for path in own for to in moves[path[-1]] if to not in path]
            if (tried := tried + len(own)) > Tuning.listed_tracks:
                return False
        paths += own
    over, ending = dict.fromkeys(grid.cells, 0), dict.fromkeys(grid.cells, 0)
    for number, path in enumerate(paths):
        ending[path[-1]] |= (bit := 1 << number)
        for cell in path:
            over[cell] |= bit
    # Two bombs may start side by side.
    near = {
        cell: reduce(or_, map(over.__getitem__, (moves if cell in clues else grid.neighbors)[cell]), own)
        for cell, own in over.items()
        if own
    }
    needs = [over[bomb] for bomb in bombs] + [
        sum(map(ending.__getitem__, grid.around[at])) for at in boulders
    ]
    # Some bomb moves.
    needs.append(reduce(or_, [own for cell, own in ending.items() if cell not in bombs], 0))
    clashes = [reduce(or_, map(near.__getitem__, path)) for path in paths]
    if (chosen := choose_if_few(m, (1 << len(paths)) - 1, needs, clashes)) is None:
        return False
    m.define("line", drawn(m, puzzle.grid, [(paths[number], literal) for number, literal in chosen.items()]))
    return True
