"""Regions that a half turn leaves as they are, about centres that are not known.

A cell and its image are mates, and a centre is the sum of their coordinates.
"""

from collections import defaultdict
from collections.abc import Container, Mapping

from cspuz.clauses import FALSE, TRUE, Assignment, Thresholds
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.shapes import polyominoes
from urlcodecs.geometry import DIRECTIONS, Board, Cell


class Tuning(Thresholds):
    # After so many candidates with a lopsided region, every cell gets a variable for each possible mate.
    lopsided_candidates = 10


def symmetric_regions(division: Division) -> None:
    """For a division with no wall inside a region. The smallest lopsided shapes are ruled out in advance."""
    formula, faults = division.formula, 0

    def cut(true: Assignment) -> None:
        nonlocal faults
        regions = map(sorted, division.regions(true))
        lopsided = [spots for spots in regions if len({a + b for a, b in zip(spots, spots[::-1])}) > 1]
        formula.clauses += map(division.unless_region, lopsided)
        faults += bool(lopsided)
        if lopsided and faults == Tuning.lopsided_candidates + 1:
            _mate_cells(division)

    for size in (3, 4):
        for shape in polyominoes(size, turns=False, flips=False):
            for corner in division.spot if shape != shape.turned(2) else ():
                if division.spot.keys() >= set(cells := shape.at(*corner)):
                    spots = [division.spot[cell] for cell in cells]
                    formula.clauses += [division.unless_region(spots)] * (len(division.rooms(spots)) == 1)
    formula.rules.append(cut)


def _mate_cells(division: Division) -> None:
    """A centre spreads over a region, and the walls round two mates mirror each other."""
    formula, cells, wall = division.formula, list(division.spot), division.wall.literals
    about: dict[Cell, dict[Cell, int]] = {cell: {} for cell in cells}
    for at, one in enumerate(cells):
        for other in cells[at:]:
            centre = one[0] + other[0], one[1] + other[1]
            about[one][centre] = about[other][centre] = formula.new()
    sides = {cell: {way: wall.get(way.edge(cell), TRUE) for way in DIRECTIONS} for cell in cells}
    for (y, x), centres in about.items():
        formula.exactly(list(centres.values()), 1)
        for way, side in sides[y, x].items():
            onward, back = about.get(way.step((y, x)), {}), way.opposite
            for centre, own in centres.items() if side != TRUE else ():
                formula.clauses.append((-own, side, onward.get(centre, FALSE)))
                if centre in onward:
                    formula.clauses.append((-own, side, -sides[centre[0] - y, centre[1] - x][back]))
    # Two regions could still be each other's image, but seldom if each passes above and below the centre.
    for sign in (1, -1):
        passing = {
            division.spot[y, x]: [
                own for (a, b), own in at.items() if b // 2 == x and sign * (a - 2 * y) >= 0
            ]
            for (y, x), at in about.items()
        }
        division.point_to_roots(passing)


def sized_symmetric_regions(division: Division, sizes: Mapping[Cell, int]) -> None:
    """Each of these cells lies in a symmetric region of its size: it chooses a centre, and pairs of mates."""
    formula, board = division.formula, division.wall.board
    claims: dict[Cell, dict[int, list[int]]] = {cell: defaultdict(list) for cell in board.cells}
    for home, size in sizes.items():
        free, ways = {cell for cell in board.cells if sizes.get(cell, size) == size}, defaultdict(list)
        for mate in _steps_from(board, home, free, size):
            for cell, literal in _about(division, home, mate, free, size).items():
                ways[cell].append(literal)
        formula.exactly(ways[home], 1)
        held = {cell: formula.any_of(literals) for cell, literals in ways.items()}
        for edge, wall in division.wall.literals.items():
            one, other = (held.get(cell, FALSE) for cell in edge)
            if (one, other) != (FALSE, FALSE):
                formula.clauses += ((-wall, -one, -other), (wall, -one, other), (wall, one, -other))
        for cell, literal in held.items():
            claims[cell][size].append(literal)
        reach(BoolLayer(division.wall.solver, board, held), [home])
    for by_size in claims.values():
        formula.at_most(list(map(formula.any_of, by_size.values())), 1)


def _steps_from(board: Board, start: Cell, free: Container[Cell], size: int) -> dict[Cell, int]:
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for other in board.neighbors[cell] if steps[cell] + 1 < size else ():
            if other not in steps and other in free:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def _about(division: Division, home: Cell, mate: Cell, free: set[Cell], size: int) -> dict[Cell, int]:
    """For each cell, whether the home has this mate and its region holds that cell."""
    formula, board, down, across = division.formula, division.wall.board, home[0] + mate[0], home[1] + mate[1]
    image = {(y, x): (down - y, across - x) for y, x in free if (down - y, across - x) in free}
    # A region has an odd size just if it holds a cell that is its own mate.
    middle = [cell for cell, other in image.items() if cell == other]
    if not size % 2 and middle:
        del image[middle.pop()]
    if home not in image or len(middle) != size % 2:
        return {}
    steps = _steps_from(board, home, image, size)
    # The ways from the home to two mates are together shorter than the region is large.
    cells = [cell for cell in steps if steps[cell] + steps.get(image[cell], size) < size]
    if len(cells) < size or not {mate, *middle}.issubset(cells):
        return {}
    chosen = formula.new()
    held = dict.fromkeys([home, mate, *middle], chosen)
    wanted, pairs = (size - len(held)) // 2, []
    for cell in cells:
        if cell not in held:
            pairs.append(formula.new())
            held[cell] = held[image[cell]] = pairs[-1]
            formula.clauses.append((-pairs[-1], chosen))
    formula.at_most(pairs, wanted)
    formula.at_least(pairs, wanted, (-chosen,))
    for cell, own in held.items() if size > 1 else ():
        formula.clauses.append((-own, *[held[other] for other in board.neighbors[cell] if other in held]))
    return held
