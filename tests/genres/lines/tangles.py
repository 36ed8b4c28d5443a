"""Random paths that do not touch themselves."""

from itertools import pairwise

from urlcodecs.geometry import edge_between


def tangle(grid, random, count=None):
    """Paths that grow in turn from both ends, so that they wind round each other."""
    count = count or random.randint(2, len(grid.cells) // 8 + 2)
    paths = [[cell] for cell in random.sample(grid.cells, count)]
    taken = {path[0] for path in paths}
    for _ in range(6 * len(grid.cells)):
        path = random.choice(paths)
        path.reverse()
        free = [cell for cell in grid.neighbors[path[-1]] if cell not in taken]
        if onward := [cell for cell in free if set(grid.neighbors[cell]).isdisjoint(path[:-1])]:
            hugging = max(onward, key=lambda cell: len(taken & {*grid.neighbors[cell]}) + 2 * random.random())
            path.append(hugging)
            taken.add(hugging)
    return {
        tuple(sorted((path[0], path[-1]))): {edge_between(a, b) for a, b in pairwise(path)}
        for path in paths
        if len(path) > 1
    }
