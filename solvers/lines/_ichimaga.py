"""What the Ichimaga genres share: lines between circles that turn at most once, each with a variable."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import pairwise

from cspuz.checking.course import in_line
from cspuz.checking.groups import groups
from cspuz.checking.lines import joined, passes
from cspuz.drawing.figures import Ruling, figure_named
from cspuz.genre import Answer, Departure, Model, Rule, View, Violation, hideable, looks, stock
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer, Bools
from solvers.lines._drawn_lines import LINES
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell, Edge, Grid, edge_between

Route = tuple[Cell, ...]


def _routes_from(grid: Grid, circles: Container[Cell], start: Cell) -> Iterator[Route]:
    """Those with a turn are listed from the end that leaves upright, the others from their first cell."""
    for way in DIRECTIONS:
        stem: Route = (start,)
        for corner in grid.ray(start, way):
            stem += (corner,)
            if corner in circles:
                if corner > start:
                    yield stem
                break
            for aside in way.sideways if way.dy else ():
                ray = grid.ray(corner, aside)
                if length := next((i for i, cell in enumerate(ray, 1) if cell in circles), 0):
                    yield stem + ray[:length]


def _choose_routes(m: Model, puzzle: Puzzle) -> dict[Route, int]:
    grid, circles, formula = puzzle.grid, puzzle["number"], m.formula
    routes = {route: formula.new() for start in circles for route in _routes_from(grid, circles, start)}
    over: defaultdict[Edge, list[int]] = defaultdict(list)
    for route, chosen in routes.items():
        for a, b in pairwise(route):
            over[edge_between(a, b)].append(chosen)
    for rivals in set(map(tuple, over.values())):
        formula.at_most(list(rivals), 1)
    m.define("line", BoolLayer(m, grid, {edge: formula.any_of(over[edge]) for edge in grid.edges}))
    return routes


def _trace_routes(puzzle: Puzzle, answer: Answer) -> list[Route]:
    line, circles, routes = answer.view(LINES), puzzle["number"], []
    for route in [[start, first] for start in circles for first in line.get(start, ())]:
        while route[-1] not in circles and (
            own := [one for one in passes(line, route[-1]) if route[-2] in one]
        ):
            route += [cell for cell in own[0] if cell != route[-2]]
        routes.append(tuple(route))
    return routes


ROUTES = View("routes", _choose_routes, _trace_routes)
"""Each line that could be drawn, and whether it is. A check gets the drawn ones, once from either end."""


def lines_between_circles(*, may_cross: bool) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        users: defaultdict[Cell, list[int]] = defaultdict(list)
        for route, chosen in m.view(ROUTES).items():
            for before, cell, after in zip(route, route[1:], route[2:]):
                # Lines that share no link can only meet by crossing, or by both turning.
                if not may_cross or (before[0] != after[0] and before[1] != after[1]):
                    users[cell].append(chosen)
        for rivals in users.values():
            m.formula.at_most(rivals, 1)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        routes, circles = answer.view(ROUTES), puzzle["number"]
        for cell, others in answer.view(LINES).items():
            if cell not in circles and len(others) not in ((2, 4) if may_cross else (2,)):
                yield Violation(
                    "A line has a loose end." if len(others) < 2 else "Lines branch or meet.", [cell]
                )
        used = {edge_between(a, b) for route in routes for a, b in pairwise(route)}
        if stray := answer.marked("line") - used:
            yield Violation("A line starts at no circle.", sorted({cell for edge in stray for cell in edge}))

    return Rule(
        "lines",
        "Draw lines along the grid, each from one circle to another. Between circles they "
        + (
            "may cross, going straight, but never branch or touch."
            if may_cross
            else "never branch, cross or touch."
        ),
        "格子に沿って、丸と丸を線で結びます。"
        + (
            "線はまっすぐ交差できますが、枝分かれや接触はしません。"
            if may_cross
            else "線は途中で枝分かれも交差も接触もしません。"
        ),
        constrain=constrain,
        check=check,
        essential=True,
    )


def _winding_routes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for route in answer.view(ROUTES):
        if route < route[::-1] and sum(not in_line(a, b) for a, b in zip(route, route[2:])) > 1:
            yield Violation("A line turns more than once.", route)


ONE_TURN = Rule(
    "one-turn",
    "A line turns at most once.",
    "1本の線が曲がれるのは1回までです。",
    constrain=lambda m, puzzle: m.view(ROUTES),
    check=_winding_routes,
    essential=True,
)


def _connect(m: Model, puzzle: Puzzle) -> None:
    routes, network = m.view(ROUTES), Network(m, list(puzzle["number"]))
    for route, chosen in zip(routes, Bools(list(routes.values()))):
        network.link(route[0], route[-1], chosen)
    network.connected()
    m.formula.clauses.append(list(routes.values()))
    for circle in puzzle["number"]:
        m.any_of(m.bools("line").at(puzzle.board.edges_of[circle]))


def _network_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    ends = joined((route[0], route[-1]) for route in answer.view(ROUTES))
    parts = groups(puzzle["number"], {circle: ends.get(circle, ()) for circle in puzzle["number"]})
    if len(parts) != 1 or not ends:
        yield Violation(
            "The lines do not join the circles into one network.", min(parts, key=len, default=())
        )


CONNECTED = Rule(
    "all-connected",
    "The lines join all the circles into one network.",
    "すべての丸が、線でひとつながりになります。",
    constrain=_connect,
    check=_network_faults,
)
LINE_COUNTS = counting(
    "line-counts",
    "A number counts the lines that leave its circle.",
    "数字は、その丸から出る線の本数です。",
    require=lambda m, puzzle, cell, count, when: m.exactly(
        count, m.bools("line").at(puzzle.board.edges_of[cell]), when=when
    ),
    measure=lambda puzzle, answer, cell: len(answer.view(LINES).get(cell, ())),
    most=lambda puzzle, cell: len(puzzle.board.neighbors[cell]),
    fault="A number is not the count of lines at its circle.",
)


_RING = replace(figure_named("ring"), ruling=Ruling.CENTRES)
CIRCLES = replace(
    stock.number_clues(
        1, 4, hideable, look=lambda number: looks.circled_number(number)._replace(shape=_RING)
    ),
    penpa_looks=[looks.circled_number],
)
WITHOUT_CIRCLES = Departure(
    "puzz.link accepts any one line on a board without circles.",
    we_reject=["lines", "all-connected"],
    where=lambda puzzle, _: not puzzle["number"],
)
