"""Drafts that start from pieces put down at random."""

from collections.abc import Callable, Container, Sequence
from random import Random

from cspuz.vocabulary.shapes import PENTOMINOES, TETROMINOES, Polyomino
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer

Place = tuple[Cell, ...]
Score = Callable[[Grid, Place, Container[Cell]], int | None]
"""How well a place suits the cells that are taken. None rules it out."""


def usual_bank(grid: Grid) -> list[Polyomino]:
    """The pentominoes, or on a smaller board the tetrominoes twice or once."""
    area = len(grid.cells)
    return list(PENTOMINOES.values()) if area >= 120 else list(TETROMINOES.values()) * (1 + (area >= 80))


def apart(grid: Grid, place: Place, taken: Container[Cell]) -> int | None:
    return None if any(other in taken for cell in place for other in grid.around[cell]) else 0


def scatter(grid: Grid, bank: Sequence[Polyomino], score: Score, random: Random) -> list[Place]:
    """Each piece takes a place of about the best score. One that finds no room is left out."""
    free, taken, places = set(grid.cells), set[Cell](), []
    for shape in random.sample(bank, len(bank)):
        fitting = filter(
            free.issuperset, [turned.at(*at) for turned in shape.orientations() for at in grid.cells]
        )
        scored = [
            (points + 2 * random.random(), place)
            for place in fitting
            if (points := score(grid, place, taken)) is not None
        ]
        if scored:
            places.append(max(scored)[1])
            free.difference_update(places[-1])
            taken.update(places[-1])
    return places


def bank_of(places: Sequence[Place]) -> Layer:
    shapes = sorted(
        (Polyomino(place).canonical() for place in places), key=lambda shape: (-len(shape), shape)
    )
    return dict(enumerate(tuple(str(shape).split("/")) for shape in shapes))


def holes_round(grid: Grid, places: Sequence[Place]) -> Layer:
    """With all of them the answer is unique. The generator then takes away those that are not needed."""
    return dict.fromkeys(sorted(set(grid.cells).difference(*places)), True)
