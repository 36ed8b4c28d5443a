"""Three toy genres that bring a place, a board and a figure of their own, through the public API alone."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations

from cspuz import count_true
from cspuz.drawing.figures import Figure, Fill, Ruling, figure_named
from cspuz.genre import (
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Pairs,
    Place,
    Recipe,
    Rule,
    looks,
    removable,
    stock,
)
from urlcodecs import UNKNOWN, Format
from urlcodecs.geometry import DIRECTIONS, Board
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.sizes import Size, read_count


def counting(layer, counts):
    """The rule that each of `counts(puzzle)`, a cell, a number and positions, has that many marks."""

    def constrain(m, puzzle):
        for _, number, positions in counts(puzzle):
            if number != UNKNOWN:
                m.ensure(count_true(m.bools(layer).at(positions)) == number)

    def check(puzzle, answer):
        for cell, number, positions in counts(puzzle):
            if number not in (UNKNOWN, sum(answer[layer][position] for position in positions)):
                yield [cell]

    return Rule("counts", "A number counts marks.", "数字は印の数です。", constrain=constrain, check=check)


# Pegs: strings join any two numbered vertices, as many at each as its number says.


class Strings(Pairs):
    of = Place.VERTEX

    def positions(self, puzzle):
        return list(combinations(sorted(puzzle["number"]), 2))


STRINGS = Strings()
STRING = replace(figure_named("bridge"), name="string", ruling=Ruling.DOTS)


def strings_at_pegs(puzzle):
    strings = STRINGS.positions(puzzle)
    for peg, number in puzzle["number"].items():
        yield Place.VERTEX.cells(puzzle.board, peg)[0], number, [one for one in strings if peg in one]


PEGS = Genre(
    Format("pegs", url=UrlFormat("pegs", number16(over=slots.vertices))),
    "Pegs",
    "ペグ",
    [counting("string", strings_at_pegs)],
    example="https://puzz.link/p?pegs/4/3/3l1n1h1",
    clues=[stock.number_clues(0, 9, None, place=Place.VERTEX, look=looks.circled_number)],
    answer=[AnswerLayer("string", STRINGS, lambda _: Glyph(shape=STRING), name_ja="糸")],
)


# Bricks: a number counts the shaded bricks round it.


class Bricks(Board):
    """Every second row is half a brick to the right: the odd rows, or with `shift` the even ones."""

    def __init__(self, height, width, shift):
        self.height, self.width, self.shift = height, width, shift if height > 1 else 0

    @property
    def size(self):
        return self.height, self.width, self.shift

    @cached_property
    def rows(self):
        return tuple(
            tuple((y, 2 * x + (y + self.shift) % 2) for x in range(self.width)) for y in range(self.height)
        )

    def beyond(self, cell):
        y, x = cell
        return (y - 1, x - 1), (y - 1, x + 1), (y, x + 2), (y + 1, x + 1), (y + 1, x - 1), (y, x - 2)

    def corners(self, cell):
        return (-0.5, -0.5), (0, -0.5), (0.5, -0.5), (0.5, 0.5), (0, 0.5), (-0.5, 0.5)

    def centre(self, row, column):
        return (column + 1) / 2, row + 0.5

    def resized(self, height, width):
        return [Bricks(height, width, shift) for shift in (0, 1)]

    def turned(self, flip_y, flip_x, transpose):
        return None if flip_y or transpose else Bricks(self.height, self.width, self.shift ^ flip_x)


class BrickSize(Size):
    url_fields = ("width", "height", "shift")

    def read(self, fields):
        sides = (read_count(fields[name], name) for name in ("height", "width"))
        return Bricks(*sides, int(fields["shift"] == "1"))

    def write(self, board):
        return {**super().write(board), "shift": board.shift}


def bricks_round_numbers(puzzle):
    return [(cell, number, puzzle.board.neighbors[cell]) for cell, number in puzzle["number"].items()]


BRICKS = Genre(
    Format("bricks", url=UrlFormat("bricks", number16(), size=BrickSize())),
    "Bricks",
    "れんが",
    [counting("shaded", bricks_round_numbers)],
    example="https://puzz.link/p?bricks/3/2/0/2g1h0",
    clues=[stock.number_clues(0, 6, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.4),
)


# Vanes: four flags say whether the cell above, below, left and right is flooded.


def vane_look(flags):
    return Glyph(shape=VANE, text=tuple(str(flags >> bit & 1) for bit in range(4)))


def vane_text(mark):
    return tuple("".join(map("".join, zip(ways, mark.glyph.text))) for ways in ("↑↓←→", "^v<>"))


def paint_vane(stamp):
    stamp.pen.lines([[(-0.5, -0.5), (0.5, 0.5)], [(-0.5, 0.5), (0.5, -0.5)]], stamp.ink, 0.02)
    for way, label in zip(DIRECTIONS, stamp.mark.glyph.text):
        stamp.pen.at(0.3 * way.dx, 0.3 * way.dy).label(label, 0.34, stamp.ink, bold=True)


def turned_vane(turn, flags):
    return sum(
        (flags >> bit & 1) << DIRECTIONS.index(turn.direction(way)) for bit, way in enumerate(DIRECTIONS)
    )


def cells_beside_vanes(puzzle):
    for cell, flags in puzzle["vane"].items():
        for bit, way in enumerate(DIRECTIONS):
            yield cell, flags >> bit & 1, puzzle.grid.ray(cell, way)[:1]


VANE = Figure("vane", vane_text, paint_vane)
WATER = Fill("water", "#8fd0ff", ("≈", "~"))

VANES = Genre(
    Format("vanes", url=UrlFormat("vanes", number16("vane"))),
    "Vanes",
    "風見",
    [counting("water", cells_beside_vanes)],
    example="https://puzz.link/p?vanes/2/2/8h1",
    clues=[
        ClueLayer("vane", Place.CELL, vane_look, range(16), removable, name_ja="風見", turned=turned_vane)
    ],
    answer=[
        AnswerLayer("water", Place.CELL, lambda _: Glyph(fill=WATER), given=stock.on_clues(False, "vane"))
    ],
)
