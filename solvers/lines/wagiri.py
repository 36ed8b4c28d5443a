"""Wagiri."""

from __future__ import annotations

from cspuz.clauses import FALSE
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import PAPER
from cspuz.genre import Answer, ClueLayer, Genre, Glyph, Model, Place, Recipe, Rule, looks, removable
from solvers.lines._slants import ALL_COUNTS, COUNTS, DIAGONALS, SLANT_LAYER, SLANTS, VERTEX_NUMBERS
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.wagiri import FORMAT
from urlcodecs.geometry import Cell, Grid, Vertex

_SIGNS = {"loop": "O", "cut": "X", UNKNOWN: UNKNOWN}
_KANJI = {"loop": "輪", "cut": "切"}


def _colouring(m: Model, puzzle: Puzzle, without: Cell, *, plain_rim: bool) -> dict[Vertex, int]:
    """Two colours for the vertices, equal along each diagonal but that of one cell."""
    formula, (height, width) = m.formula, puzzle.grid.size
    colour = {
        (y, x): FALSE if plain_rim and (y in (0, height) or x in (0, width)) else formula.new()
        for y, x in puzzle.grid.vertices
    }
    for cell, falling in m.view(SLANTS).literals.items():
        if cell != without:
            nw, ne, se, sw = map(colour.__getitem__, Grid.vertices_of(cell))
            formula.clauses += (
                (-falling, -nw, se),
                (-falling, nw, -se),
                (falling, -ne, sw),
                (falling, ne, -sw),
            )
    return colour


def part_corners(m: Model, puzzle: Puzzle, symbol: str) -> None:
    """A diagonal lies on no loop if nothing else joins its ends. It lies on one if nothing, not even the
    rim, joins the corners on either side of it. Both are shown by a colouring that tells the two apart.
    """
    for cell in [cell for cell, own in puzzle["symbol"].items() if own == symbol]:
        colour = _colouring(m, puzzle, cell, plain_rim=symbol == "loop")
        nw, ne, se, sw = map(colour.__getitem__, Grid.vertices_of(cell))
        main = m.view(SLANTS).literal_for(cell, symbol == "cut")
        m.formula.clauses += ((-main, nw, se), (-main, -nw, -se), (main, ne, sw), (main, -ne, -sw))


def lies_on_loop(answer: Answer, cell: Cell) -> bool:
    nw, ne, se, sw = Grid.vertices_of(cell)
    start, goal = (nw, se) if answer["slant"][cell] == "backslash" else (ne, sw)
    line = answer.view(SLANTS)
    queue = [vertex for vertex in line[start] if vertex != goal]
    seen = {start, *queue}
    for vertex in queue:
        queue += [other for other in line[vertex] if other not in seen]
        seen.update(line[vertex])
    return goal in seen


def symbol_rule(name: str, symbol: str, text: str, text_ja: str) -> Rule:
    return Rule(
        name,
        text,
        text_ja,
        constrain=lambda m, puzzle: part_corners(m, puzzle, symbol),
        check=lambda puzzle, answer: [
            [cell]
            for cell, own in puzzle["symbol"].items()
            if own == symbol and lies_on_loop(answer, cell) != (symbol == "loop")
        ],
    )


def _paint_letter(stamp: Stamp) -> None:
    stamp.pen.disc(0.24, PAPER)
    stamp.write(0.5, 0.5)


_LETTER = Figure("letter-on-slant", "", _paint_letter)


GENRE = Genre(
    FORMAT,
    name="Wagiri",
    name_ja="ごきげんななめ・輪切",
    rules=[
        DIAGONALS,
        COUNTS,
        symbol_rule(
            "on-a-loop",
            "loop",
            "The diagonal of a cell with O is part of a closed loop.",
            "O（輪）のマスの対角線は、輪の一部になります。",
        ),
        symbol_rule(
            "on-no-loop",
            "cut",
            "The diagonal of a cell with X is part of no loop.",
            "X（切）のマスの対角線は、輪の一部になりません。",
        ),
    ],
    shortcuts=[ALL_COUNTS],
    example="https://puzz.link/p?wagiri/4/4/ibei4c8cibf1a2g",
    clues=[
        VERTEX_NUMBERS,
        ClueLayer(
            "symbol",
            Place.CELL,
            lambda symbol: Glyph(shape=_LETTER, text=(_SIGNS[symbol],)),
            tuple(_SIGNS),
            removable,
            values_ja={"loop": "輪", "cut": "切"},
            penpa_looks=[
                lambda symbol: looks.number(_SIGNS[symbol]),
                lambda symbol: looks.number(_KANJI.get(symbol, UNKNOWN)),
            ],
        ),
    ],
    answer=[SLANT_LAYER],
    recipe=Recipe(0.6, planted=True, others={"symbol": 0.3}),
)
