"""Boards of any size for any genre: blank, or covered with copies of the genre's example."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import Any

from cspuz.genre.definition import Genre
from cspuz.genre.places import Place
from cspuz.testing.boards import as_read
from urlcodecs import Grid, Puzzle, decode


def blank_board(genre: Genre, side: int) -> Puzzle | None:
    """About `side` by `side` cells, with only the example's lists (a bank, a star count). None if faulty."""
    example = decode(genre.example).puzzle
    lists = {layer.name: example[layer.name] for layer in genre.clues if layer.place is Place.ITEM}
    board = example.board.resized(side, side)[0]
    return as_read(genre, replace(example, board=board, clues=lists))


def tiled_board(genre: Genre, side: int) -> Puzzle | None:
    """Whole copies of the example, about `side` by `side` cells in all. It need not have an answer.

    A layer whose copies make the puzzle faulty, such as a maze's start, appears once. Squares only.
    """
    example = decode(genre.example).puzzle
    places = {layer.name: layer.place for layer in genre.clues if example[layer.name]}
    if not isinstance(example.board, Grid):
        return None
    # Clues off the board leave a gap between copies: of holes in Kakuro, of empty cells in Nonogram.
    holes = any(min(at) < 0 for name, place in places.items() if place is Place.CELL for at in example[name])
    margin = holes or Place.OUTSIDE in places.values()
    height, width = example.board.height + margin, example.board.width + margin
    down, across = max(1, round(side / height)), max(1, round(side / width))
    board = Grid(down * height - margin, across * width - margin)
    clues: dict[str, dict[Any, Any]] = {
        name: {
            _moved(place, position, row * height, column * width): value
            for row, column in product(range(down), range(across))
            for position, value in example[name].items()
        }
        for name, place in places.items()
        if place is not Place.OUTSIDE
    }
    for name in places.keys() - clues.keys():
        # A clue above or left of a line is repeated (runs) or multiplied (a count) for the line's copies.
        lines = example[name].items()
        clues[name] = {(y, x + i * width): v * down for (y, x), v in lines if y < 0 for i in range(across)}
        clues[name] |= {(y + i * height, x): v * across for (y, x), v in lines if x < 0 for i in range(down)}
    if holes:
        gaps = [(y, x) for y, x in board.cells if y % height == height - 1 or x % width == width - 1]
        clues.setdefault("hole", {}).update(dict.fromkeys(gaps, True))
    if places.get("wall") is Place.EDGE:
        seams = [
            (a, b)
            for a, b in board.edges
            if (a[0] // height, a[1] // width) != (b[0] // height, b[1] // width)
        ]
        clues["wall"].update(dict.fromkeys(seams, True))
    attempts = [clues, *[clues | {name: dict(example[name])} for name in reversed(places)]]
    puzzles = (replace(example, board=board, clues=one) for one in attempts)
    return next(
        filter(None, (as_read(genre, each) for each in puzzles if _fits_its_board(each, places))), None
    )


def _fits_its_board(puzzle: Puzzle, places: dict[str, Place]) -> bool:
    """A gate on the example's right side, kept as it is, lies inside the larger board."""
    outer = [name for name, place in places.items() if place is Place.OUTSIDE]
    return not any(at in puzzle.board for name in outer for at in puzzle[name])


def _moved(place: Place, position: Any, down: int, across: int) -> Any:
    return place.moved(position, lambda spot: (spot[0] + 2 * down, spot[1] + 2 * across))
