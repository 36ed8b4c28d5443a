"""Pieces that the player draws as lines through their cells."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from cspuz.checking.groups import groups
from cspuz.checking.lines import goes_straight, joined
from cspuz.drawing.figures import Figure
from cspuz.drawing.shapes import box
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Departure,
    Glyph,
    Model,
    Overlay,
    Place,
    Rule,
    View,
    Violation,
    looks,
    stock,
)
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import never_all
from cspuz.vocabulary.placements import Placements
from solvers.lines._drawn_lines import LINES
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Marks

COVERED: View[BoolLayer, set[Cell]] = View(
    SHADED.name,
    lambda m, puzzle: BoolLayer(
        m,
        puzzle.grid,
        {
            cell: m.formula.any_of(m.bools("line").at(edges).literals)
            for cell, edges in puzzle.grid.edges_of.items()
        },
    ),
    lambda puzzle, answer: {cell for edge in answer.marked("line") for cell in edge},
)
"""The cells of the pieces, which stand in for the shading."""
PIECES: View[None, list[list[Cell]]] = View(
    "pieces", read=lambda puzzle, answer: groups(answer.view(LINES), answer.view(LINES))
)


def _piece_cells(puzzle: Puzzle, marks: Marks) -> Layer:
    return {cell: True for edge, drawn in marks.get("line", {}).items() if drawn for cell in edge}


GREY_PIECES = Overlay(Place.CELL, looks.grey, _piece_cells, given=False)


def meeting_pieces(puzzle: Puzzle, answer: Answer) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """For checks: the pairs of pieces that share a side."""
    pieces = answer.view(PIECES)
    number = {cell: index for index, piece in enumerate(pieces) for cell in piece}
    pairs = {(number[a], number[b]) for a, b in puzzle.grid.edges if a in number and b in number}
    return ((pieces[a], pieces[b]) for a, b in sorted(pairs) if a < b or (a > b and (b, a) not in pairs))


def place_pieces(m: Model, places: Iterable[Sequence[Cell]]) -> Placements:
    """Every piece is one of these places, clear of the clues and with all its links drawn."""
    line, formula, grid = m.bools("line"), m.formula, m.puzzle.grid
    placements = Placements(m, grid, filter(m.puzzle["number"].keys().isdisjoint, places))
    placements.cover(m.view(COVERED))
    placements.outline(~line)
    formula.phases += (~placements.chosen).literals
    return placements


def _never_turn(m: Model, puzzle: Puzzle) -> None:
    corners = [
        (one, other)
        for up, down, *level in map(Grid.sides_of, puzzle.grid.cells)
        for one, other in product((up, down), level)
    ]
    never_all(m.bools("line"), corners)


def _turns(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, others in answer.view(LINES).items():
        if len(others) > 1 and not goes_straight(answer.view(LINES), cell):
            yield Violation("A line turns, branches or crosses another.", [cell])


STRAIGHT_BARS = Rule(
    "straight-bars",
    "Draw bars on cells without a clue: straight lines through two cells or more, which never overlap.",
    "ヒントのないマスに棒を置きます。棒は2マス以上をまっすぐ通る線で、ほかの棒と重なりません。",
    constrain=_never_turn,
    check=_turns,
)


def _close_ends(m: Model, puzzle: Puzzle) -> None:
    formula = m.formula
    for cell, end in m.bools("end").literals.items():
        links = m.bools("line").at(puzzle.grid.edges_of[cell]).literals
        formula.exactly(links, 1, (-end,))
        formula.clauses += [(end, -link, *links[:i], *links[i + 1 :]) for i, link in enumerate(links)]


def _open_ends(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    ends = {cell for cell, others in answer.view(LINES).items() if len(others) == 1}
    for cell in sorted(ends ^ answer.marked("end")):
        yield Violation("An end is left open." if cell in ends else "No line ends at an end mark.", [cell])


def _ends_as_meant(puzzle: Puzzle, marks: Marks) -> Layer:
    """A player who marks no end at all means every one to be closed."""
    drawn = joined(edge for edge, line in marks["line"].items() if line)
    closes_all = not any(marks["end"].values())
    return {
        cell: True
        for cell, others in drawn.items()
        if len(others) == 1 and (closes_all or marks["end"].get(cell))
    }


CLOSED_ENDS = Rule(
    "closed-ends",
    "The two ends of each line are marked as closed.",
    "どの線も、両端に閉じた印をつけます。",
    constrain=_close_ends,
    check=_open_ends,
    essential=True,
)
_END = Figure("end", "", lambda stamp: stamp.pen.polygon(box(0.14, 0.14), stamp.ink))
ENDS = AnswerLayer(
    "end",
    Place.CELL,
    lambda _: Glyph(shape=_END),
    given=stock.on_clues(False, "number"),
    tidy=_ends_as_meant,
    name_ja="端",
)
UNMARKED_ENDS = Departure(
    "The ends follow from the lines, so an answer that marks none of them is taken to close them all.",
    we_accept=["ceNoEnd"],
    where=lambda puzzle, answer: not any(answer["end"].values()),
)
LINKS = stock.links(stock.beside_clues(False, "number"))
