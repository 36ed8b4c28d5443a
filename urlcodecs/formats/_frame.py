"""The frame, for formats that spell it after the inner edges."""

from urlcodecs.geometry import Edge, Grid


def frame(grid: Grid) -> list[Edge]:
    """Its sides: top, bottom, left, right."""
    return [way.edge(slot) for slot, way in grid.outside.items()]
