"""Nonogram's one technique: what the numbers of a single line decide."""

from collections.abc import Iterator
from functools import cache, lru_cache

from cspuz.genre import Deduction, Technique
from urlcodecs import Puzzle
from urlcodecs.puzzle import Marks

OVERLAP = Technique(
    "overlap",
    "重なり",
    ("line-runs",),
    "however the runs of this line are placed, these cells come out the same.",
    "この列の黒マスの連なりをどう置いても、これらのマスは同じになります。",
)


@lru_cache(maxsize=256)
def _decided(lengths: tuple[int, ...], line: tuple[bool | None, ...]) -> dict[int, bool]:
    size = len(line)

    @cache
    def possible(start: int, run: int) -> tuple[int, int] | None:
        """As bits, the cells from `start` on that can be shaded, and that can be unshaded."""
        if run == len(lengths):
            return None if any(line[start:]) else (0, (1 << size + 1) - (1 << start))
        found = None
        for first in range(start, size - lengths[run] + 1):
            end = first + lengths[run]
            fits = False not in line[first:end] and not any(line[end : end + 1])
            if fits and (rest := possible(end + 1, run + 1)):
                shaded, unshaded = found or (0, 0)
                gaps = (1 << first) - (1 << start) | 1 << end
                found = shaded | rest[0] | (1 << end) - (1 << first), unshaded | rest[1] | gaps
            if line[first]:
                break
        return found

    shaded, unshaded = possible(0, 0) or (0, 0)
    return {i: bool(shaded >> i & 1) for i in range(size) if line[i] is None and (shaded ^ unshaded) >> i & 1}


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    shaded, grid = marks.get("shaded", {}), puzzle.grid
    margin = [(y, -1) for y in range(grid.height)] + [(-1, x) for x in range(grid.width)]
    for position, cells in zip(margin, grid.lines):
        if decided := _decided(puzzle["numbers"].get(position, ()), tuple(map(shaded.get, cells))):
            new = {cells[index]: value for index, value in decided.items()}
            using = {cell: shaded[cell] for cell in cells if cell in shaded}
            yield OVERLAP.gives({"shaded": new}, [("numbers", position)], {"shaded": using})
