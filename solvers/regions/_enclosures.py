"""Literals for the cells of one region, in a division whose other regions are modelled in other ways."""

from collections.abc import Container, Mapping

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.territories import spread
from urlcodecs.geometry import Cell


def enclose(division: Division, held: Mapping[Cell, int]) -> None:
    """The cells whose literals are true have walls all round them, and none between them."""
    board, walls, clauses = division.wall.board, division.wall.literals, division.formula.clauses
    for cell, own in held.items():
        for other, edge in zip(board.neighbors[cell], board.edges_of[cell]):
            if (beyond := held.get(other, FALSE)) != own:
                clauses.append((-own, beyond, walls[edge]))
            if beyond != FALSE and cell < other:
                clauses.append((-own, -walls[edge]) if beyond == own else (-own, -beyond, -walls[edge]))


def confine(division: Division, home: Cell, within: Container[Cell]) -> dict[Cell, int]:
    """The rest of the home's region lies within these cells. The literals hold on it, and maybe beyond."""
    board, walls = division.wall.board, division.wall.literals
    cells = spread(division, [home], lambda y, x: (y, x) in within)
    held = dict(zip(cells, [TRUE, *division.formula.news(len(cells) - 1)]))
    division.formula.clauses += [
        (-own, walls[edge], held.get(other, FALSE))
        for cell, own in held.items()
        for other, edge in zip(board.neighbors[cell], board.edges_of[cell])
    ]
    return held


def in_reach(division: Division, home: Cell, steps: int, barred: Container[Cell]) -> list[Cell]:
    """The home, and the cells within so many steps of it, by ways past no barred cell or certain wall."""
    distance, near = {home: 0}, [home]
    for cell in near:
        for spot in division.sides[division.spot[cell]] if distance[cell] < steps else ():
            if (other := divmod(spot, division.stride)) not in distance and other not in barred:
                distance[other] = distance[cell] + 1
                near.append(other)
    return near
