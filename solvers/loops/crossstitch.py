"""Crossstitch."""

from collections.abc import Iterator
from itertools import takewhile

from cspuz.checking.groups import adjacent_pairs, groups
from cspuz.checking.lines import Joined, cells_round, joined
from cspuz.clauses import Hunch, Link, add_pass_through, add_single_loop
from cspuz.drawing.figures import Figure, Ruling, Stamp
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.arrow_clues import Arrow, arrow_number, cells_ahead
from cspuz.rules.counting import counting
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import not_adjacent
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.crossstitch import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Grid, Vertex

_SLANTS = ("backslash", "slash")


def _two_loops(m: Model, puzzle: Puzzle) -> BoolLayer:
    """Diagonals join vertices of one colour of a chessboard, so each loop keeps to a colour.

    The first loop has the even vertices and the second the odd ones, unless both have the same.
    """
    formula, grid, slants = m.formula, puzzle.grid, m.values("slant")
    both_on = formula.news(2)
    formula.hunches += [Hunch(-literal) for literal in both_on]
    number = {vertex: i for i, vertex in enumerate(grid.vertices)}
    links: tuple[list[Link], list[Link]] = ([], [])
    meeting: dict[Vertex, list[int]] = {vertex: [] for vertex in number}
    for cell in grid.cells:
        corners = Grid.vertices_of(cell)
        for slant, a, b in zip(_SLANTS, corners, corners[2:]) if cell not in puzzle["arrow"] else ():
            drawn = formula.any_of([slants.literal_for(cell, value) for value in (slant, "cross")])
            colour, own, guest = sum(a) % 2, formula.new(), formula.new()
            formula.exactly([-drawn, own, guest], 1)
            formula.clauses += ((-guest, both_on[colour]), (-drawn, -both_on[1 - colour]))
            links[colour].append((number[a], number[b], own))
            links[1 - colour].append((number[a], number[b], guest))
            meeting[a].append(drawn)
            meeting[b].append(drawn)
    visited, on_loop = BoolLayer.new(m, grid, grid.vertices), [list(formula.news(len(number))) for _ in links]
    for (vertex, used), *on in zip(visited.literals.items(), *on_loop):
        formula.exactly([-used, *on], 1)
        add_pass_through(formula, used, meeting[vertex])
    for active, own_links in zip(on_loop, links):
        formula.clauses.append(active)
        add_single_loop(formula, active, own_links)
    return visited


def _drawn_diagonals(puzzle: Puzzle, answer: Answer) -> Joined:
    slants = answer["slant"]
    falling = [
        ((y, x), (y + 1, x + 1)) for (y, x), slant in slants.items() if slant in ("backslash", "cross")
    ]
    rising = [((y + 1, x), (y, x + 1)) for (y, x), slant in slants.items() if slant in ("slash", "cross")]
    return joined(falling + rising)


THREADS = View("threads", _two_loops, _drawn_diagonals)
"""The vertices that a loop passes. A check also gets those that each is joined to."""
CROSSINGS: View[BoolLayer, set[Cell]] = View(
    "stitches",
    lambda m, puzzle: m.values("slant").where("cross"),
    lambda puzzle, answer: {cell for cell, slant in answer["slant"].items() if slant == "cross"},
)


def broken_loops(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    threads = answer.view(THREADS)
    for vertex, others in threads.items():
        if len(others) != 2:
            fault = "A line has a loose end." if len(others) < 2 else "Lines branch or cross at a corner."
            yield Violation(fault, cells_round(puzzle.grid, [vertex]))
    if len(parts := groups(threads, threads)) != 2:
        smallest = min(parts, key=len, default=[])
        yield Violation("There are not exactly two loops.", cells_round(puzzle.grid, smallest))


@puzzle_fact
def in_sight(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    """The cells from each arrow to the next black cell."""
    rays = cells_ahead(puzzle).items()
    return {cell: list(takewhile(lambda other: other not in puzzle["arrow"], ray)) for cell, ray in rays}


def circled_number(clue: Arrow) -> int | None:
    way, count = clue
    return count if not way and isinstance(count, int) else None


def count_some(m: Model, puzzle: Puzzle) -> None:
    for cell, (way, count) in puzzle["arrow"].items():
        if count == UNKNOWN:
            m.any_of(
                m.view(CROSSINGS).at(in_sight(puzzle)[cell])
                if way
                else m.view(THREADS).at(Grid.vertices_of(cell))
            )


def hidden_zeros(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, (way, count) in puzzle["arrow"].items():
        if count == UNKNOWN and (
            answer.view(CROSSINGS).isdisjoint(in_sight(puzzle)[cell])
            if way
            else answer.view(THREADS).keys().isdisjoint(Grid.vertices_of(cell))
        ):
            yield Violation("A ? counts nothing.", [cell])


def _clues(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    most = {way: (len(puzzle.grid.ray(cell, way)) + 1) // 2 for way in DIRECTIONS}
    arrows = [(way, n) for way in DIRECTIONS if most[way] for n in range(most[way] + 1)]
    return [
        (None, None),
        *[(None, n) for n in range(5)],
        *arrows,
        *[(way, UNKNOWN) for way in (None, *DIRECTIONS)],
    ]


def _clue_look(clue: Arrow) -> Glyph:
    way, count = clue
    text = () if count is None else (str(count),)
    return Glyph("black", "arrow" if way else "ring" if text else None, direction=way, text=text)


def _paint_cross(stamp: Stamp) -> None:
    stamp.pen.lines([[(-0.5, rise), (0.5, -rise)] for rise in (0.5, -0.5)], stamp.ink, 0.09)


_CROSS = Figure("stitch", ("╳", "X"), _paint_cross, ruling=Ruling.DASHED, under_lines=True)

GENRE = Genre(
    FORMAT,
    name="Crossstitch",
    name_ja="Crossstitch",
    rules=[
        Rule(
            "two-loops",
            "Draw diagonals of cells that form exactly two loops. They may cross each other inside a cell, "
            "but no corner is passed twice.",
            "マスの対角線をつないで、ちょうど2つの輪を作ります。輪どうしはマスの中で交差できますが、同じ角は2度通れません。",
            constrain=lambda m, puzzle: m.view(THREADS),
            check=broken_loops,
            essential=True,
        ),
        MARKS.worded("No line enters a black cell.", "線は黒マスを通れません。"),
        Rule(
            "crossings-apart",
            "No two cells with a crossing share a side.",
            "線が交差するマスどうしは辺で接しません。",
            constrain=lambda m, puzzle: not_adjacent(m.view(CROSSINGS)),
            check=lambda puzzle, answer: adjacent_pairs(puzzle.board, answer.view(CROSSINGS), "crossed"),
        ),
        counting(
            "corner-counts",
            "A circled number tells how many corners of its cell are on a loop.",
            "丸の中の数字は、そのマスの4つの角のうち輪が通るものの数です。",
            layer="arrow",
            number=circled_number,
            require=lambda m, puzzle, cell, count, when: m.exactly(
                count, m.view(THREADS).at(Grid.vertices_of(cell)), when=when
            ),
            measure=lambda puzzle, answer, cell: len(answer.view(THREADS).keys() & Grid.vertices_of(cell)),
            most=4,
            fault="A circled number is not the count of its corners that are on a loop.",
        ),
        counting(
            "arrow-counts",
            "A number with an arrow counts the crossings that way, as far as the next black cell.",
            "矢印付きの数字は、その向きに次の黒マスまでにある交差の数です。",
            layer="arrow",
            number=arrow_number,
            require=lambda m, puzzle, cell, count, when: m.exactly(
                count, m.view(CROSSINGS).at(in_sight(puzzle)[cell]), when=when
            ),
            measure=lambda puzzle, answer, cell: len(
                answer.view(CROSSINGS).intersection(in_sight(puzzle)[cell])
            ),
            most=lambda puzzle, cell: len(in_sight(puzzle).get(cell, ())),
            fault="A number is not the count of crossings that its arrow points at.",
        ),
        Rule(
            "hidden-not-zero",
            "A ? stands for any number but 0.",
            "?は0以外の数字を表します。",
            constrain=count_some,
            check=hidden_zeros,
        ),
    ],
    example="https://puzz.link/p?crossstitch/5/5/d+++a20a41d40i",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            _clue_look,
            _clues,
            lambda clue: (None, None),
            typed_as={"#": (None, None)},
            legal=domains.either(
                domains.tuples(domains.one_of(*DIRECTIONS), domains.numbers(unknown=True)),
                domains.one_of(*[(None, count) for count in (None, UNKNOWN, *range(5))]),
            ),
        )
    ],
    answer=[
        AnswerLayer(
            "slant",
            Place.CELL,
            lambda slant: Glyph(shape=_CROSS) if slant == "cross" else looks.slant(slant),
            ("empty", *_SLANTS, "cross"),
            "empty",
            stock.on_clues("empty", "arrow"),
            name_ja="斜線",
            values_ja={"cross": "交差"},
        )
    ],
    recipe=Recipe(0.15),
)
