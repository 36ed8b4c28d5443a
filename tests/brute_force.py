"""The two sides of many comparisons: what a model admits, and plain enumeration."""

from itertools import compress, islice, product

from cspuz.engine.search import Search


def true_sets(layer, backend="pysat", limit=None):
    """Each way that the layer's solver allows to set it, as its true positions."""
    found = Search(layer.solver.formula, backend).solutions(layer._keys())
    return {frozenset(p for p, v in layer.literals.items() if v in true) for true in islice(found, limit)}


def subsets(positions):
    return [frozenset(compress(positions, bits)) for bits in product((0, 1), repeat=len(positions))]


def parts(vertices, edges):
    """The connected parts of a graph."""
    found = [{vertex} for vertex in vertices]
    for a, b in edges:
        touched = [part for part in found if a in part or b in part]
        found = [part for part in found if part not in touched] + [set().union(*touched)]
    return found
