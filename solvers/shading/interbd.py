"""International Borders."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.blocks import UNSHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting_among
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.interbd import COLOURS, FORMAT, NUMBERS
from urlcodecs.geometry import Cell

Flag = tuple[str, int | str]
_OUTLINES = {"red": "ring", "blue": "diamond", "green": "triangle", "magenta": "square"}
COUNTRY_AT = by_cell(UNSHADED_BLOCKS)


@puzzle_fact
def cells_by_colour(puzzle: Puzzle) -> dict[str, list[Cell]]:
    cells = defaultdict(list)
    for cell, (colour, _) in sorted(puzzle["flag"].items()):
        if colour != "grey":
            cells[colour].append(cell)
    return dict(cells)


def paint_countries(m: Model, puzzle: Puzzle) -> dict[str, BoolLayer]:
    grid, unshaded, clauses = puzzle.grid, m.view(UNSHADED).literals, m.formula.clauses
    given = {cell: colour for colour, cells in cells_by_colour(puzzle).items() for cell in cells}
    layers = {
        colour: BoolLayer.new(m, grid, grid.cells, {cell: own == colour for cell, own in given.items()})
        for colour in cells_by_colour(puzzle)
    }
    for cell, others in grid.neighbors.items():
        m.formula.at_most([-unshaded[cell], *[layer.literals[cell] for layer in layers.values()]], 1)
        for layer in layers.values():
            clauses += [(-layer.literals[cell], -unshaded[other], layer.literals[other]) for other in others]
    return layers


def colours_of_countries(puzzle: Puzzle, answer: Answer) -> list[tuple[list[Cell], set[str]]]:
    flags = puzzle["flag"]
    return [
        (country, {flags[cell][0] for cell in country if cell in flags} - {"grey"})
        for country in answer.view(UNSHADED_BLOCKS)
    ]


COLOURED = View("countries", paint_countries, colours_of_countries)
"""Its variables spread each colour over whole countries, and give no cell two."""


def colour_every_country(m: Model, puzzle: Puzzle) -> None:
    reach(m.view(UNSHADED), [cell for cells in cells_by_colour(puzzle).values() for cell in cells])


def gather_colours(m: Model, puzzle: Puzzle) -> None:
    for colour, layer in m.view(COLOURED).items():
        reach(layer, cells_by_colour(puzzle)[colour][:1])


def scattered_colours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for colour, cells in cells_by_colour(puzzle).items():
        if sum(colour in held for _, held in answer.view(COLOURED)) > 1:
            yield Violation("A colour stands in more than one country.", cells)


def one_colour_a_cell(m: Model, puzzle: Puzzle) -> None:
    """With a colour on every unshaded cell, keeping each colour in one piece also colours every country."""
    for cell, shaded in m.view(SHADED).literals.items():
        m.formula.clauses.append([shaded, *[layer.literals[cell] for layer in m.view(COLOURED).values()]])
    gather_colours(m, puzzle)


def shade_only_borders(m: Model, puzzle: Puzzle) -> None:
    formula = m.formula
    for cell, shaded in m.view(SHADED).literals.items():
        beside = [
            formula.any_of(layer.at(puzzle.grid.neighbors[cell]).literals)
            for layer in m.view(COLOURED).values()
        ]
        formula.at_least(beside, 2, (-shaded,))


def idle_shading(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    country = answer.view(COUNTRY_AT)
    for cell in sorted(answer.view(SHADED)):
        if len({country[other][0] for other in puzzle.grid.neighbors[cell] if other in country}) < 2:
            yield Violation("A shaded cell does not lie between two countries.", [cell])


def look(flag: Flag) -> Glyph:
    colour, number = flag
    if colour == "grey":
        return looks.number(number)
    return Glyph(fill=colour, text=() if number == UNKNOWN else (str(number),))


def as_outline(flag: Flag) -> Glyph:
    """On paper, an outline often stands for a colour."""
    if (outline := _OUTLINES.get(flag[0])) is None:
        return look(flag)
    return look(flag)._replace(fill=None, shape=outline)


def without_number(flag: Flag) -> Flag | None:
    return None if flag[0] == "grey" else (flag[0], UNKNOWN)


def countries_round_capitals(blank: Puzzle, random: Random) -> Puzzle:
    cells = blank.grid.cells
    count = min(max(len(cells) // 10, 3), len(COLOURS) - 1, len(cells))
    capitals = zip(random.sample(cells, count), COLOURS[1:])
    return replace(blank, clues={"flag": {cell: (colour, UNKNOWN) for cell, colour in capitals}})


UNMIXED = Rule(
    "colours-apart",
    "No country holds two different colours. A clue on a plain cell has none.",
    "1つの国に違う色が入ってはいけません。色のないヒントは、どの国に入ってもかまいません。",
    constrain=lambda m, puzzle: m.view(COLOURED),
    check=lambda puzzle, answer: (
        Violation("A country holds two colours.", country)
        for country, held in answer.view(COLOURED)
        if len(held) > 1
    ),
)
NONE_COLOURLESS = Rule(
    "every-country-coloured",
    "Every country holds a colour.",
    "どの国にも色のついたマスがあります。",
    constrain=colour_every_country,
    check=lambda puzzle, answer: (
        Violation("A country has no colour.", country) for country, held in answer.view(COLOURED) if not held
    ),
)
GATHERED = Rule(
    "colours-together",
    "All cells of one colour lie in one country.",
    "同じ色のマスは、すべて同じ国に入ります。",
    constrain=gather_colours,
    check=scattered_colours,
    assumes=[UNMIXED],
)

GENRE = Genre(
    FORMAT,
    name="International Borders",
    name_ja="International Borders",
    rules=[
        MARKS.worded(
            "Shade some cells, but no clue. Each connected group of unshaded cells is a country.",
            "ヒントのないマスをいくつか塗ります。辺でつながった白マスのかたまりを国と呼びます。",
        ),
        counting_among(
            "count-beside",
            "A number counts the shaded cells directly beside it.",
            "数字は、その上下左右に隣り合う黒マスの数です。",
            marked=SHADED,
            among=lambda puzzle: puzzle.board.neighbors,
            layer="flag",
            number=lambda flag: flag[1] if type(flag[1]) is int else None,
            fault="A number is not the count of shaded cells beside it.",
        ),
        UNMIXED,
        NONE_COLOURLESS,
        GATHERED,
        Rule(
            "shaded-borders",
            "Every shaded cell shares sides with at least two countries.",
            "どの黒マスも、2つ以上の国と辺で接します。",
            constrain=shade_only_borders,
            check=idle_shading,
            assumes=[UNMIXED, NONE_COLOURLESS, GATHERED],
        ),
    ],
    shortcuts=[Shortcut(one_colour_a_cell, replaces=[UNMIXED, NONE_COLOURLESS, GATHERED])],
    example="https://puzz.link/p?interbd/5/5/g-14j3nak-1e23g",
    clues=[
        ClueLayer(
            "flag",
            Place.CELL,
            look,
            [(colour, number) for number in NUMBERS for colour in COLOURS],
            without_number,
            legal=domains.tuples(domains.one_of(*COLOURS), domains.numbers(0, 4, unknown=True)),
            name_ja="色と数字",
            penpa_looks=[look, as_outline],
        )
    ],
    answer=[stock.shading(stock.on_clues(False, "flag"))],
    recipe=Recipe(0.15, [("grey", number) for number in range(4)], layout=countries_round_capitals),
)
