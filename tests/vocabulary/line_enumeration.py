"""Plain enumerations that encodings of lines are compared with."""

from itertools import pairwise

from cspuz.engine.search import Search
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import edge_between


def every(layer, backend="pysat"):
    """Each way to set the layer, as its true positions or its values."""
    readings = map(layer._read, Search(layer.solver.formula, backend).solutions(layer._keys()))
    if isinstance(layer, BoolLayer):
        return {frozenset(position for position in values if values[position]) for values in readings}
    return {frozenset(values.items()) for values in readings}


def edges_of(path):
    return frozenset(edge_between(*step) for step in pairwise(path))


def walks(grid, path, barred):
    """The path, and every way to go on from it without entering a cell twice."""
    yield path
    for cell in grid.neighbors[path[-1]]:
        if cell not in path and cell not in barred:
            yield from walks(grid, [*path, cell], barred)
