"""Boards of any size for any genre: blank, or covered with copies of the genre's example."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import Any

from cspuz.genre.definition import Genre
from cspuz.genre.layers import Place
from cspuz.testing.boards import as_read
from urlcodecs import Grid, HexBoard, Puzzle, decode


def blank_board(genre: Genre, side: int) -> Puzzle | None:
    """About `side` by `side` cells, with only the example's lists (a bank, a star count). None if faulty."""
    example = decode(genre.example).puzzle
    lists = {layer.name: example[layer.name] for layer in genre.clues if layer.place is Place.ITEM}
    hexagon_side = round(side / 3**0.5)
    board = Grid(side, side) if isinstance(example.board, Grid) else HexBoard(*[hexagon_side] * 3)
    return as_read(genre, replace(example, board=board, clues=lists))


def tiled_board(genre: Genre, side: int) -> Puzzle | None:
    """Whole copies of the example, about `side` by `side` cells in all. It need not have an answer.

    None where copies make no sense: with clues outside the board, or if the result is faulty.
    """
    example = decode(genre.example).puzzle
    places = {layer.name: layer.place for layer in genre.clues if example[layer.name]}
    if not isinstance(example.board, Grid) or Place.OUTSIDE in places.values():
        return None
    # Kakuro's first clues stand in a margin, which becomes a row and a column of holes between copies.
    margin = any(min(at) < 0 for name, place in places.items() if place is Place.CELL for at in example[name])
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
    }
    if margin:
        gaps = [(y, x) for y, x in board.cells if y % height == height - 1 or x % width == width - 1]
        clues.setdefault("hole", {}).update(dict.fromkeys(gaps, True))
    if places.get("wall") is Place.EDGE:
        seams = [
            (a, b)
            for a, b in board.edges
            if (a[0] // height, a[1] // width) != (b[0] // height, b[1] // width)
        ]
        clues["wall"].update(dict.fromkeys(seams, True))
    return as_read(genre, replace(example, board=board, clues=clues))


def _moved(place: Place, position: Any, down: int, across: int) -> Any:
    if place is Place.ITEM:
        return position
    if place in (Place.EDGE, Place.SIDE):
        return tuple(_moved(Place.CELL, cell, down, across) for cell in position)
    scale = 2 if place is Place.POINT else 1
    return position[0] + down * scale, position[1] + across * scale
