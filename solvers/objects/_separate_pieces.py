"""Shaded pieces from a bank, and how they keep apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Violation
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Vertex


def place_pieces(shaded: BoolLayer, bank: Iterable[Polyomino], *, optional: bool = False) -> Placements:
    """The shaded cells are the pieces, or some of them if `optional`. So far they may touch."""
    board, formula = shaded.board, shaded.solver.formula
    free = {cell for cell in board.cells if shaded.may_be(cell, True)}
    places: list[tuple[Cell, ...]] = []
    kinds = []
    for shape, copies in Counter(shape.canonical() for shape in bank).items():
        own = [turned.at(y, x) for turned in shape.orientations() for y, x in board.cells]
        own = list(filter(free.issuperset, own)) if shape.is_connected else []
        kinds.append((slice(len(places), len(places) + len(own)), copies))
        places += own
    pieces = Placements(shaded.solver, board, places)
    pieces.cover(shaded)
    for kind, copies in kinds:
        (formula.at_most if optional else formula.exactly)(pieces.chosen.literals[kind], copies)
    return pieces


def at_vertices(pieces: Placements) -> defaultdict[Vertex, list[int]]:
    """The places that reach each vertex."""
    at_vertex = defaultdict(list)
    for place, literal in zip(pieces.places, pieces.chosen.literals):
        for vertex in sorted({(y + dy, x + dx) for y, x in place for dy in (0, 1) for dx in (0, 1)}):
            at_vertex[vertex].append(literal)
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
        shaded.solver.formula.at_most(literals, 1)
    return pieces


def touching_blocks(puzzle: Puzzle, answer: Answer, plural: str) -> Iterator[Violation]:
    block_at = {cell: block for block in groups(answer.view(SHADED), puzzle.grid.neighbors) for cell in block}
    for cell, block in block_at.items():
        for other in puzzle.grid.around[cell]:
            if other > cell and block_at.get(other, block) is not block:
                yield Violation(f"Two {plural} touch at a corner.", [cell, other])
