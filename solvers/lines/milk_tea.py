"""Milk Tea."""

from collections.abc import Iterator
from itertools import pairwise

from cspuz.checking.bridges import StraightLinks
from cspuz.checking.lines import joined
from cspuz.genre import Answer, Genre, Model, Violation, stock
from cspuz.vocabulary.lines.bridges import Span, drawn, spans
from cspuz.vocabulary.placements import Placements
from urlcodecs import Puzzle
from urlcodecs.formats.milk_tea import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, edge_between


def tees(puzzle: Puzzle) -> Iterator[tuple[Span, Span]]:
    """Every T whose colours fit, as its bar and its stem. The stem starts at the junction."""
    grid, circles = puzzle.grid, puzzle["circle"]
    for bar in spans(grid, circles):
        colour = circles[bar[0]]
        if circles[bar[-1]] == colour:
            for junction in bar[1:-1]:
                for direction in (UP, DOWN) if junction[0] == bar[0][0] else (LEFT, RIGHT):
                    ray = grid.ray(junction, direction)
                    end = next(filter(circles.__contains__, ray), None)
                    if end and circles[end] != colour:
                        yield bar, (junction, *ray[: ray.index(end) + 1])


def model(m: Model, puzzle: Puzzle) -> None:
    grid, shapes = puzzle.grid, list(tees(puzzle))
    pieces = Placements(m, grid, [(*bar, *stem[1:]) for bar, stem in shapes])
    pieces.tile(puzzle["circle"])
    for cell in set().union(*pieces.places).difference(puzzle["circle"]):
        m.at_most(1, pieces.covering(cell))
    steps = [[edge_between(*step) for step in (*pairwise(bar), *pairwise(stem))] for bar, stem in shapes]
    m.define("line", drawn(m, grid, zip(steps, pieces.chosen)))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    circles, line = puzzle["circle"], joined(answer.marked("line"))
    junctions = [cell for cell, others in line.items() if len(others) == 3 and cell not in circles]
    links = StraightLinks(answer["line"], {*circles, *junctions})
    yield from links.faults("circle or junction")
    for cell in circles:
        ends = links.partners[cell]
        if len(ends) != 1 or ends[0] in circles:
            yield Violation("A circle is not the end of exactly one T.", [cell])
    for cell in junctions:
        ends = links.partners[cell]
        if len(ends) != 3 or not all(end in circles for end in ends):
            yield Violation("The three arms of a T do not all end on circles.", [cell])
            continue
        level = [circles[end] for end in ends if end[0] == cell[0]]
        upright = [circles[end] for end in ends if end[0] != cell[0]]
        if not set(level).isdisjoint(upright):
            yield Violation(
                "A T does not have one colour on its bar and the other on its stem.", [cell, *ends]
            )


GENRE = Genre(
    FORMAT,
    name="Milk Tea",
    name_ja="ミルクティー",
    rules=(
        "Join the circles in threes with T shapes: three straight arms, each from an empty cell to a circle.",
        "The ends of a T's bar have the same colour, and the end of its stem has the other.",
        "Every circle is in one T, and no two Ts share a cell.",
    ),
    rules_ja=(
        "丸を3つずつT字の線でつなぎます。T字は、空きマスから丸へまっすぐ伸びる3本の腕でできています。",
        "一直線に並ぶ2本の腕の先は同じ色の丸、残りの腕の先はもう一方の色の丸です。",
        "どの丸もちょうど1つのT字に入ります。T字どうしは同じマスを使えません。",
    ),
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=b0w4b7w6b3w4&G=milk-tea",
    clues=[stock.circle_clues("white", "black", loosen=None)],
    answer=[stock.links()],
    model=model,
    checker=checker,
)
