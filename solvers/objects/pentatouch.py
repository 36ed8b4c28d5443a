"""Penta Touch."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from random import Random

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, View, Violation
from cspuz.genre.layouts import afresh
from cspuz.rules.bank import BANK_PIECES, bank_shapes, unmatched_blocks
from cspuz.rules.blocks import SHADED_BLOCKS, by_cell
from cspuz.rules.shading import SHADED
from solvers.objects._bank_drafts import bank_of, holes_round, scatter, usual_bank
from solvers.objects._piece_rules import OFF_THE_HOLES, SHADING_ROUND_HOLES, SPARE_HOLES
from solvers.objects._separate_pieces import at_vertices, one_at_most_in, place_pieces
from solvers.regions._herds import INNER_POSTS, PHANTOM_POST
from urlcodecs import Puzzle
from urlcodecs.formats.pentatouch import FORMAT
from urlcodecs.geometry import Cell, Grid, Vertex

BLOCK_AT = by_cell(SHADED_BLOCKS)


def place_bank(m: Model, puzzle: Puzzle) -> defaultdict[Vertex, list[int]]:
    pieces = place_pieces(m.view(SHADED), bank_shapes(m, puzzle))
    one_at_most_in(pieces, puzzle.grid.edges)
    return at_vertices(pieces)


def read_touches(puzzle: Puzzle, answer: Answer) -> set[Vertex]:
    at = answer.view(BLOCK_AT)
    return {
        cells[-1] for cells in puzzle.grid.junctions if len({at[cell][0] for cell in cells if cell in at}) > 1
    }


TOUCHES: View[defaultdict[Vertex, list[int]], set[Vertex]] = View("touches", place_bank, read_touches)
"""The places that reach each vertex, and in a check the vertices where two blocks do."""


def touch_at_dots(m: Model, puzzle: Puzzle) -> None:
    for vertex in puzzle["post"]:
        a, b, c, d = m.view(SHADED).at(puzzle.grid.cells_at(vertex))
        m.ensure(a == d, b == c, a != b)
        m.formula.exactly(m.view(TOUCHES)[vertex], 2)


def apart_elsewhere(m: Model, puzzle: Puzzle) -> None:
    for vertex, literals in m.view(TOUCHES).items():
        if vertex not in puzzle["post"]:
            m.formula.at_most(literals, 1)


def vertices_suffice(m: Model, puzzle: Puzzle) -> None:
    """Only a dot serves two pieces. A solver could not count that far."""
    grid = puzzle.grid
    needed = sum(
        len({at for cell in shape for at in grid.vertices_of(cell)}) for shape in bank_shapes(m, puzzle)
    )
    m.ensure(needed - len(puzzle["post"]) <= len(grid.vertices))


def idle_dots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex in puzzle["post"].keys() - answer.view(TOUCHES):
        yield Violation("No two pieces touch at a dot.", puzzle.grid.cells_at(vertex))


def unmarked_touches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex in answer.view(TOUCHES).difference(puzzle["post"]):
        yield Violation("Two pieces touch where there is no dot.", puzzle.grid.cells_at(vertex))


def corner_contacts(grid: Grid, place: tuple[Cell, ...], taken: Container[Cell]) -> int | None:
    if any(other in taken for cell in place for other in grid.neighbors[cell]):
        return None
    return sum(other in taken for cell in place for other in grid.around[cell])


def dots_between_pieces(blank: Puzzle, random: Random) -> Puzzle:
    grid = blank.grid
    places = scatter(grid, usual_bank(grid), corner_contacts, random)
    at = {cell: place for place in places for cell in place}
    posts = {
        cells[-1]: True for cells in grid.junctions if len({at[cell] for cell in cells if cell in at}) > 1
    }
    return replace(blank, clues={"post": posts, "hole": holes_round(grid, places), "bank": bank_of(places)})


BANK = Rule(
    "bank",
    "Shade every piece of the bank once, turned or flipped at will. Pieces never share a side.",
    "バンクのピースをすべて盤面に置いて塗ります。回転や裏返しは自由です。ピースどうしは辺で接してはいけません。",
    constrain=lambda m, puzzle: m.view(TOUCHES),
    check=unmatched_blocks,
)
DOTS = Rule(
    "touch-at-dots",
    "At every dot, two different pieces touch by their corners.",
    "どの黒点でも、別々の2つのピースが角で接します。",
    constrain=touch_at_dots,
    check=idle_dots,
    assumes=[BANK],
)
ONLY_DOTS = Rule(
    "touch-only-at-dots",
    "Pieces touch nowhere else.",
    "黒点のない所では、ピースどうしは接しません。",
    constrain=apart_elsewhere,
    check=unmarked_touches,
    assumes=[BANK],
)

GENRE = Genre(
    FORMAT,
    name="Penta Touch",
    name_ja="Penta Touch",
    rules=[BANK, DOTS, ONLY_DOTS, OFF_THE_HOLES],
    shortcuts=[Shortcut(vertices_suffice, assumes=[BANK, DOTS, ONLY_DOTS])],
    example="https://puzz.link/p?pentatouch/6/6/2417788001000/4/32u/32t/22u/32pg",
    clues=[INNER_POSTS, SPARE_HOLES, BANK_PIECES],
    answer=[SHADING_ROUND_HOLES],
    recipe=Recipe(0.1, drafting=afresh(dots_between_pieces)),
    departures=[PHANTOM_POST],
)
