"""Cross Wall."""

from collections import deque
from collections.abc import Iterator

from cspuz.checking.lines import cells_round, joined
from cspuz.clauses import FALSE, TRUE, Thresholds, two_colour
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import OUTLINE, PAPER
from cspuz.expr import BoolExprLike
from cspuz.genre import (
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
    removable,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.crossings import freely_crossing_loop, may_cross
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.membership import region_of, require_size
from cspuz.vocabulary.regions.region_sizes import region_sizes
from cspuz.vocabulary.regions.territories import try_direct_paths_first
from solvers.loops._walks import two_pass_loop_faults
from solvers.regions._enclosures import enclose
from urlcodecs import Puzzle
from urlcodecs.formats.crosswall import FORMAT
from urlcodecs.geometry import Cell, Grid


class Tuning(Thresholds):
    # Regions of up to this size are left to placements and cuts.
    uncounted_area = 3


def draw_loop(m: Model, puzzle: Puzzle) -> None:
    """The vertices are the cells of a board that is one larger."""
    points = Grid.of(puzzle.grid.height + 1, puzzle.grid.width + 1)
    line = BoolLayer(m, points, {Grid.ends(side): drawn for side, drawn in m.bools("line").literals.items()})
    crossings = [point for point in points.cells if may_cross(line, point)]
    freely_crossing_loop(line, BoolLayer.new(m, points, points.cells), crossings)


def broken_loop(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    links = list(map(Grid.ends, answer.marked("line")))
    crossings = {vertex for vertex, others in joined(links).items() if len(others) == 4}
    for fault, vertices in two_pass_loop_faults(
        links, crossings, lambda a, b: a[0] == b[0], allow_empty=True
    ):
        yield Violation(fault, cells_round(puzzle.grid, vertices))


AREAS: View[Division, dict[Cell, list[Cell]]] = View(
    "areas",
    lambda m, puzzle: Division(m.bools("line").only(puzzle.grid.edges)),
    lambda puzzle, answer: {cell: area for area in puzzle.grid.rooms(answer.marked("line")) for cell in area},
)


def size_regions(m: Model, puzzle: Puzzle) -> None:
    """Cuts hardly ever bring a large region to its size. It is counted, and first tried without detours."""
    division = m.view(AREAS)
    large = {cell: size for cell, size in puzzle["number"].items() if size > Tuning.uncounted_area}
    region_sizes(division, {cell: size for cell, size in puzzle["number"].items() if cell not in large})
    claims = {}
    for cell, size in large.items():
        region = region_of(division, cell, reach=size - 1)
        m.exactly(size, region)
        # The loop colours the board in two, so no line has one region on both sides.
        enclose(division, region.literals)
        claims[division.spot[cell]] = {division.spot[at]: held for at, held in region.literals.items()}
    if claims:
        try_direct_paths_first(division, claims)


class Depths:
    """For each depth that is asked for, the cells that lie no deeper."""

    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        self._m, self._grid, self._line = m, puzzle.grid, m.bools("line")
        sides, split = self._line.at(self._grid.sides).literals, self._grid.height * (self._grid.width + 1)
        odd = two_colour(m.formula, self._grid.width, sides[:split], sides[split:])
        self._odd = dict(zip(self._grid.cells, odd))
        self._levels = [dict.fromkeys(self._grid.cells, FALSE)]

    def within(self, cell: Cell, depth: int) -> int:
        if depth >= self._steps_out(cell):
            return TRUE
        while len(self._levels) <= depth + 1:
            self._add_level()
        return self._levels[depth + 1][cell]

    def _steps_out(self, cell: Cell) -> int:
        y, x = cell
        return min(y + 1, x + 1, self._grid.height - y, self._grid.width - x)

    def _add_level(self) -> None:
        """Each line changes the depth by one, which gives its parity. `reach` rules out false hollows."""
        grid, depth, above, clauses = (
            self._grid,
            len(self._levels) - 1,
            self._levels[-1],
            self._m.formula.clauses,
        )
        near = {cell: True for cell in grid.cells if depth >= self._steps_out(cell)}
        layer = BoolLayer.new(self._m, grid, grid.cells, near)
        level, sign = layer.literals, 1 if depth % 2 else -1
        for cell in grid.cells:
            clauses += ((-above[cell], level[cell]), (above[cell], -level[cell], sign * self._odd[cell]))
        clauses += [(self._odd[cell], level[cell]) for cell in grid.rim]
        for edge, drawn in zip(grid.edges, self._line.at(grid.edges).literals):
            for a, b in (edge, edge[::-1]):
                clauses += ((-above[a], level[b]), (-level[a], drawn, level[b]))
        reach(layer, grid.rim)
        self._levels.append(level)


def _depths(puzzle: Puzzle, answer: Answer) -> dict[Cell, int]:
    grid, drawn = puzzle.grid, answer["line"]
    entries = [(int(drawn[way.edge(slot)]), way.step(slot)) for slot, way in grid.outside.items()]
    queue, depths = deque(sorted(entries)), dict[Cell, int]()
    while queue:
        depth, cell = queue.popleft()
        if cell not in depths:
            depths[cell] = depth
            for other, edge in zip(grid.neighbors[cell], grid.edges_of[cell]):
                if drawn[edge]:
                    queue.append((depth + 1, other))
                else:
                    queue.appendleft((depth, other))
    return depths


DEPTHS: View[Depths, dict[Cell, int]] = View("depths", Depths, _depths)


def lie_at_depth(m: Model, puzzle: Puzzle, cell: Cell, depth: int, when: BoolExprLike) -> None:
    within, unless = m.view(DEPTHS).within, m.unless(when)
    m.formula.clauses += ((within(cell, depth), *unless), (-within(cell, depth - 1), *unless))


def _paint_depth(stamp: Stamp) -> None:
    shift = 0.2 * stamp.shared
    pen = stamp.pen.at(shift, shift).scaled(1 - 2 * shift)
    pen.polygon([(0, -0.42), (0.42, 0), (0, 0.42), (-0.42, 0)], PAPER, stamp.ink, OUTLINE)
    pen.label(stamp.mark.label, 0.46, stamp.ink, bold=True, room=0.46)


_DEPTH = Figure("depth", lambda mark: f"<{mark.label}>", _paint_depth)
SIZES = counting(
    "region-size",
    "The loop cuts the board into regions. A plain number tells how many cells its region has.",
    "輪は盤面をいくつかの領域に分けます。囲みのない数字は、その領域のマス数です。",
    require=lambda m, puzzle, cell, size, when: require_size(m.view(AREAS), cell, size, when),
    measure=lambda puzzle, answer, cell: len(answer.view(AREAS)[cell]),
    fault="A number is not the size of its region.",
    cells=lambda puzzle, answer, cell: answer.view(AREAS)[cell],
)

GENRE = Genre(
    FORMAT,
    name="Cross Wall",
    name_ja="クロスウォール",
    rules=[
        Rule(
            "single-loop",
            "Join the dots into a single loop. It may cross itself, going straight.",
            "点をつないで1つの輪を作ります。輪はまっすぐ交差できます。",
            constrain=draw_loop,
            check=broken_loop,
            essential=True,
        ),
        SIZES,
        counting(
            "depths",
            "A number in a diamond is the fewest lines that lie on any way there from beyond the frame.",
            "ひし形の中の数字は、盤面の外からそのマスへ行くのに横切る線の最小の本数です。",
            layer="depth",
            require=lie_at_depth,
            measure=lambda puzzle, answer, cell: answer.view(DEPTHS)[cell],
            most=lambda puzzle, cell: (min(puzzle.grid.size) + 1) // 2,
            fault="A number is not the depth of its cell.",
        ),
    ],
    shortcuts=[Shortcut(size_regions, replaces=[SIZES])],
    example="https://pedros.works/paper-puzzle-player?W=4x4&L-N=(2)4(5)2(4)5(3)4&L-S=(0)5(1)4&G=crosswall",
    clues=[
        stock.number_clues(1, stock.area, removable, unknown=False, legal=domains.numbers(1)),
        ClueLayer(
            "depth",
            Place.CELL,
            lambda depth: Glyph(shape=_DEPTH, text=(str(depth),)),
            lambda puzzle, cell: range((min(puzzle.grid.size) + 1) // 2 + 1),
            removable,
            legal=domains.numbers(),
            name_ja="深さ",
        ),
    ],
    answer=[stock.fences()],
    recipe=Recipe(0.35, range(1, 8), others={"depth": 0.12}, planted=True),
)
