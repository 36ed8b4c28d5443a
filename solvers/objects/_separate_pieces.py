"""Shaded pieces from a bank, and how they keep apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import compress, pairwise, product
from operator import and_, or_

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, flags
from cspuz.genre import Answer, Violation
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Vertex


def place_pieces(shaded: BoolLayer, bank: Iterable[Polyomino], *, optional: bool = False) -> Placements:
    """The shaded cells are the pieces, or some of them if `optional`. So far they may touch."""
    board, formula, stride = shaded.board, shaded.solver.formula, shaded.board.width + 1
    cell_at = list(product(range(board.height), range(stride)))
    free = sum([1 << y * stride + x for (y, x), literal in shaded.literals.items() if literal != FALSE])
    places: list[tuple[Cell, ...]] = []
    kinds = []
    for shape, copies in Counter(shape.canonical() for shape in bank).items():
        first = len(places)
        for turned in shape.orientations() if shape.is_connected else ():
            offsets = [y * stride + x for y, x in turned]
            if turned.width < stride:
                corners = flags(reduce(and_, [free >> offset for offset in offsets]))
                places += zip(*[compress(cell_at[offset:], corners) for offset in offsets])
        kinds.append((slice(first, len(places)), copies))
    pieces = Placements(shaded.solver, board, places)
    pieces.cover(shaded)
    for kind, copies in kinds:
        (formula.at_most if optional else formula.exactly)(pieces.chosen.literals[kind], copies)
    return pieces


def at_vertices(pieces: Placements) -> defaultdict[Vertex, list[int]]:
    """The places that reach each vertex."""
    at_vertex, board = defaultdict(list), pieces.board
    above: list[set[int]] = [set()] * (board.width + 1)
    for y, row in enumerate([*board.rows, ()]):
        over = [pieces.covering(cell).literals for cell in row] or [[]] * board.width
        below = [{*left, *right} for left, right in pairwise([[], *over, []])]
        for x, reaching in enumerate(map(or_, above, below)):
            if reaching:
                at_vertex[y, x] = sorted(reaching)
        above = below
    return at_vertex


def one_at_most_in(pieces: Placements, areas: Iterable[Iterable[Cell]]) -> None:
    """No two pieces reach into one of these areas."""
    for cells in areas:
        reaching = {literal for cell in cells for literal in pieces.covering(cell).literals}
        pieces.solver.formula.at_most(sorted(reaching), 1)


def place_apart(shaded: BoolLayer, bank: Iterable[Polyomino], *, optional: bool = False) -> Placements:
    """Pieces that do not touch share no vertex, and one bound a vertex is far stronger than one a pair."""
    pieces = place_pieces(shaded, bank, optional=optional)
    for literals in at_vertices(pieces).values():
        shaded.solver.formula.one_of(literals, or_none=True)
    return pieces


def touching_blocks(puzzle: Puzzle, answer: Answer, plural: str) -> Iterator[Violation]:
    block_at = {cell: block for block in groups(answer.view(SHADED), puzzle.grid.neighbors) for cell in block}
    for cell, block in block_at.items():
        for other in puzzle.grid.around[cell]:
            if other > cell and block_at.get(other, block) is not block:
                yield Violation(f"Two {plural} touch at a corner.", [cell, other])
