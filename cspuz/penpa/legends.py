"""Clues that are drawings of lines. A cell has a label, which a drawing beside the board has too."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.genre import Place
from cspuz.penpa.sheet import Sheet, Spots
from urlcodecs.geometry import Cell, Edge, Grid
from urlcodecs.penpa import Spot
from urlcodecs.penpa.signs import LINK, Sign
from urlcodecs.puzzle import Layer
from urlcodecs.strokes import drawing, grid_of, links_of

_LEAST_WIDTH = 12


def take_drawings(sheet: Sheet, spots: Spots) -> dict[Cell, str]:
    """The drawing of each labelled cell. Those labels and their drawings leave `spots`."""
    labels = {
        (y // 2, x // 2): min(signs)
        for (y, x), signs in spots.items()
        if y % 2 and x % 2 and [sign.kind for sign in signs] == ["text"]
    }
    grid = Grid.of(sheet.height, sheet.width)
    figures: dict[Sign, list[tuple[Cell, list[Edge]]]] = {}
    for links in _figures(sheet, spots):
        cells = {cell for link in links for cell in link}
        top, left = map(min, zip(*cells))
        # The label is on the drawing, or else just left of its top.
        homes = [cell for cell in cells if cell in labels] or [(top, left - 1)]
        if len(homes) == 1 and homes[0] in labels and not any(cell in grid for cell in (*cells, *homes)):
            figures.setdefault(labels[homes[0]], []).append((homes[0], links))
    clues = {
        cell: label for cell, label in labels.items() if cell in grid and len(figures.get(label, ())) == 1
    }
    drawings = {}
    for label in set(clues.values()):
        ((home, links),) = figures[label]
        drawings[label] = drawing(links)
        for spot in (Place.CELL.spot(home), *map(Place.EDGE.spot, links)):
            del spots[spot]
    for cell in clues:
        del spots[Place.CELL.spot(cell)]
    return {cell: drawings[label] for cell, label in clues.items()}


def _figures(sheet: Sheet, spots: Spots) -> Iterator[list[Edge]]:
    """The connected groups of lines beside the board."""
    free = {
        (((y - 1) // 2, (x - 1) // 2), (y // 2, x // 2))
        for (y, x), signs in spots.items()
        if signs == {LINK} and sheet.is_off_board((y, x))
    }
    while free:
        links = [free.pop()]
        for link in links:
            near = free.intersection(side for cell in link for side in Grid.sides_of(cell))
            free -= near
            links += near
        yield links


def spread_drawings(grid: Grid, clues: Layer) -> Iterator[tuple[Spot, Sign]]:
    """Numbers in the cells, and the drawings in rows under the board."""
    labels = {text: Sign("text", (str(n),)) for n, text in enumerate(dict.fromkeys(clues.values()), 1)}
    yield from ((Place.CELL.spot(cell), labels[text]) for cell, text in clues.items())
    top, left, bottom = grid.height + 1, 0, 0
    for text, label in labels.items():
        links = links_of(drawing(links_of(text)))
        height, width = grid_of(drawing(links)).size
        if left and left + width >= max(grid.width, _LEAST_WIDTH):
            top, left = bottom + 1, 0
        yield Place.CELL.spot((top, left)), label
        for link in links:
            yield Place.EDGE.spot(tuple((top + y, left + 1 + x) for y, x in link)), LINK
        left, bottom = left + width + 2, max(bottom, top + height)
