"""Tilings and divisions by the plainest means, sharing no code with the package."""

from itertools import combinations


def normal(cells):
    top, left = min(y for y, _ in cells), min(x for _, x in cells)
    return frozenset((y - top, x - left) for y, x in cells)


def maps(turns=True, flips=True):
    found = [lambda y, x: (y, x)]
    if turns:
        found += [lambda y, x: (x, -y), lambda y, x: (-y, -x), lambda y, x: (-x, y)]
    if flips:
        found += [lambda y, x, turn=turn: turn(y, -x) for turn in found]
    return found


def forms(cells, turns=True, flips=True):
    return frozenset(normal([move(*cell) for cell in cells]) for move in maps(turns, flips))


def tilings(cells, pieces, turns=True, flips=True):
    """`pieces` holds (cells, least, most). A tiling is a set of sets of cells."""
    found = set()
    shapes = [forms(shape, turns, flips) for shape, _, _ in pieces]

    def fill(free, parts, used):
        if not free:
            if all(n >= least for n, (_, least, _) in zip(used, pieces)):
                found.add(frozenset(parts))
            return
        y, x = min(free)
        for i, (_, _, most) in enumerate(pieces):
            for form in shapes[i] if used[i] != most else ():
                v, u = min(form)
                part = frozenset((y + a - v, x + b - u) for a, b in form)
                if part <= free:
                    fill(free - part, [*parts, part], [n + (j == i) for j, n in enumerate(used)])

    fill(frozenset(cells), [], [0] * len(pieces))
    return found


def connected(cells):
    reached = [min(cells)]
    for y, x in reached:
        reached += {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}.intersection(cells).difference(reached)
    return len(reached) == len(cells)


def divisions(cells, parts, flips=True):
    """The divisions by their shapes' forms."""
    first, *rest = sorted(cells)
    subsets = ((first, *others) for others in combinations(rest, len(cells) // parts - 1))
    shapes = {forms(subset, flips=flips) for subset in subsets if connected(subset)}
    found = {shape: tilings(cells, [(next(iter(shape)), parts, parts)], flips=flips) for shape in shapes}
    return {shape: each for shape, each in found.items() if each}


def classes(found, cells, placed=()):
    """How many tilings differ under the symmetries of the board with its placed pieces."""
    top, left = min(y for y, _ in cells), min(x for _, x in cells)
    symmetries = []
    for move in maps():
        moved = {cell: move(*cell) for cell in cells}
        dy, dx = top - min(y for y, _ in moved.values()), left - min(x for _, x in moved.values())
        image = {cell: (y + dy, x + dx) for cell, (y, x) in moved.items()}
        if set(image.values()) == set(cells) and _image(placed, image) == frozenset(map(frozenset, placed)):
            symmetries.append(image)
    return len({frozenset(_image(tiling, image) for image in symmetries) for tiling in found})


def _image(parts, image):
    return frozenset(frozenset(image[cell] for cell in part) for part in parts)


def partitions(results):
    """The package's tilings in the form used here."""
    return [frozenset(frozenset(part.cells) for part in tiling.parts) for tiling in results]


def random_board(rng, sides):
    """A rectangle, perhaps with holes that keep some of its symmetry."""
    height = rng.choice(sides)
    width = rng.choice([height, *sides])
    cells = {(y, x) for y in range(height) for x in range(width)}
    for _ in range(rng.choice([0, 0, 1, 2])):
        y, x = rng.randrange(height), rng.randrange(width)
        mirrored = [(y, x), (height - 1 - y, width - 1 - x), (y, width - 1 - x), (x, y)]
        if len(left := cells - {(y, x), rng.choice(mirrored)}) > 1:
            cells = left
    return normal(cells)


def drawing(cells, placed=()):
    letters = {cell: "zyxw"[i] for i, part in enumerate(placed) for cell in part}
    height, width = max(y for y, _ in cells) + 1, max(x for _, x in cells) + 1
    rows = (
        [letters.get((y, x), "#" if (y, x) in cells else ".") for x in range(width)] for y in range(height)
    )
    return "\n".join(map("".join, rows)) + "\n"
