"""Tilepaint. Its texts wall the holes in, and have a 0 where no run follows. A puzzle does neither."""

from dataclasses import replace

from urlcodecs.format import Format
from urlcodecs.formats._run_counts import PAIRS, RunCounts
from urlcodecs.formats._split_cells import SumTable
from urlcodecs.geometry import DOWN, RIGHT, Cell, Grid
from urlcodecs.puzzle import Layer, Layers, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, border
from urlcodecs.puzzlink.slots import Clues
from urlcodecs.pzprv3 import AreaRooms, FileFormat, Sheet, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks

_WAYS = {"down": DOWN, "across": RIGHT}


def _has_run(grid: Grid, holes: Layer, cell: Cell, name: str) -> bool:
    return (first := _WAYS[name].step(cell)) in grid and first not in holes


def _as_meant(grid: Grid, clues: Clues) -> Layers:
    holes = clues.get("hole", {})
    counts = {
        name: {
            cell: count for cell, count in clues.get(name, {}).items() if _has_run(grid, holes, cell, name)
        }
        for name in _WAYS
    }
    return {**counts, "wall": dict.fromkeys(filter(holes.keys().isdisjoint, clues.get("wall", {})), True)}


def _zeros(grid: Grid) -> Layers:
    return {
        "down": {(-1, x): 0 for x in range(grid.width)},
        "across": {(y, -1): 0 for y in range(grid.height)},
    }


def _as_written(puzzle: Puzzle) -> Puzzle:
    grid, holes = puzzle.grid, puzzle["hole"]
    clues = {
        name: {cell: 0 for cell in (*margin, *holes) if not _has_run(grid, holes, cell, name)}
        | dict(puzzle[name])
        for name, margin in _zeros(grid).items()
    }
    outline = {(a, b): True for a, b in grid.edges if (a in holes) != (b in holes)}
    return replace(puzzle, clues={**puzzle.clues, **clues, "wall": {**puzzle["wall"], **outline}})


def _settled(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, clues={**puzzle.clues, **_as_meant(puzzle.grid, puzzle.clues)})


class _Body(Piece):
    pieces = border(), RunCounts(PAIRS)

    def read(self, body: Body) -> None:
        for piece in self.pieces:
            piece.read(body)
        body.clues.update(_as_meant(body.grid, body.clues))

    def write(self, puzzle: Puzzle) -> str:
        return "".join(piece.write(_as_written(puzzle)) for piece in self.pieces)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _settled(puzzle)


class _Tiles(AreaRooms):
    """A hole is labelled with a dot."""

    words = (".",)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        tiles = puzzle.grid.rooms(puzzle["wall"], puzzle["hole"])
        label = {cell: number for number, tile in enumerate(tiles) for cell in tile}
        return [
            str(len(tiles)),
            *["".join(f"{label.get(cell, '.')} " for cell in row) for row in puzzle.grid.rows],
        ]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return super().settle(replace(puzzle, clues={**puzzle.clues, "wall": _as_written(puzzle)["wall"]}))


class _Counts(SumTable):
    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        sheet.clues.update(_as_meant(sheet.grid, sheet.clues))

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return super().write(_as_written(puzzle), marks)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _settled(puzzle)


FORMAT = Format(
    "tilepaint",
    url=UrlFormat("tilepaint", _Body(), default=_zeros),
    file=FileFormat("tilepaint", _Tiles(), _Counts(), Table(shapes.cells, shade_marks(), notes="^-$")),
    layers=("wall", "hole", "across", "down"),
)
