"""Milk Tea."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress
from typing import TYPE_CHECKING

from cspuz.checking.bridges import StraightLinks
from cspuz.checking.lines import joined_cells
from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Shortcut, View, Violation, stock
from cspuz.vocabulary.clashes import sifted
from cspuz.vocabulary.lines.bridges import Span, spans
from cspuz.vocabulary.placements import Placements
from solvers.lines._chosen_figures import drawn
from urlcodecs import Puzzle
from urlcodecs.formats.milk_tea import FORMAT
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell

if TYPE_CHECKING:
    from random import Random


def tees(puzzle: Puzzle, any_colours: bool) -> Iterator[tuple[Span, Span]]:
    """Every T whose colours fit, as its bar and its stem. The stem starts at the junction."""
    grid, circles = puzzle.grid, puzzle["circle"]
    for bar in spans(grid, circles):
        colour = circles[bar[0]]
        if any_colours or circles[bar[-1]] == colour:
            for junction in bar[1:-1]:
                for direction in (UP, DOWN) if junction[0] == bar[0][0] else (LEFT, RIGHT):
                    ray = grid.ray(junction, direction)
                    end = next(filter(circles.__contains__, ray), None)
                    if end and (any_colours or circles[end] != colour):
                        yield bar, (junction, *ray[: ray.index(end) + 1])


def place_tees(m: Model, puzzle: Puzzle) -> None:
    shapes = list(tees(puzzle, any_colours=not m.holds(COLOURS)))
    places = [(*bar, *stem[1:]) for bar, stem in shapes]
    covered = puzzle["circle"] if m.holds(EVERY_CIRCLE) else {}
    if m.presolves(EVERY_CIRCLE):
        kept = sifted(places, covered)
        shapes, places = list(compress(shapes, kept)), list(compress(places, kept))
    pieces = Placements(m, puzzle.grid, places)
    pieces.tile(covered)
    for cell in set().union(*places).difference(covered):
        m.formula.one_of(pieces.covering(cell).literals, or_none=True)
    strokes = [(cells, own) for shape, own in zip(shapes, pieces.chosen.literals) for cells in shape]
    m.define("line", drawn(m, puzzle.grid, strokes))


def _arms(puzzle: Puzzle, answer: Answer) -> StraightLinks:
    junctions = [cell for cell, others in joined_cells(answer["line"]).items() if len(others) == 3]
    return StraightLinks(answer["line"], {*puzzle["circle"], *junctions})


ARMS: View[None, StraightLinks] = View("arms", read=_arms)


def shape_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    circles, arms = puzzle["circle"], answer.view(ARMS)
    yield from arms.strays("circle or junction")
    yield from arms.crossings()
    for cell, ends in arms.partners.items():
        if cell in circles:
            if len(ends) > 1 or (ends and ends[0] in circles):
                yield Violation("A circle is not the end of exactly one T.", [cell])
        elif len(ends) != 3 or not all(map(circles.__contains__, ends)):
            yield Violation("The three arms of a T do not all end on circles.", [cell])


def colour_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    circles = puzzle["circle"]
    for cell, ends in answer.view(ARMS).partners.items():
        if cell not in circles and len(ends) == 3 and all(map(circles.__contains__, ends)):
            level = {circles[end] for end in ends if end[0] == cell[0]}
            if not level.isdisjoint([circles[end] for end in ends if end[0] != cell[0]]):
                yield Violation(
                    "A T does not have one colour on its bar and the other on its stem.", [cell, *ends]
                )


def unused_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    partners = answer.view(ARMS).partners
    for cell in puzzle["circle"]:
        if not partners[cell]:
            yield Violation("A circle is not the end of exactly one T.", [cell])


TEES = Rule(
    "t-shapes",
    "Join circles in threes with T shapes: three straight arms, each from an empty cell to a circle. "
    "No two Ts share a cell.",
    "丸を3つずつT字の線でつなぎます。T字は、空きマスから丸へまっすぐ伸びる3本の腕でできています。"
    "T字どうしは同じマスを使えません。",
    check=shape_faults,
    essential=True,
)
COLOURS = Rule(
    "t-colours",
    "The ends of a T's bar have the same colour, and the end of its stem has the other.",
    "一直線に並ぶ2本の腕の先は同じ色の丸、残りの腕の先はもう一方の色の丸です。",
    check=colour_faults,
)
EVERY_CIRCLE = Rule(
    "every-circle", "Every circle is in a T.", "どの丸もT字に入ります。", check=unused_circles
)


def random_tees(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    grid, free, circles = blank.grid, set(blank.grid.cells), dict[Cell, str]()
    for _ in range(40 * wanted):
        fork, stem = random.choice(grid.cells), random.choice(DIRECTIONS)
        arms = [grid.ray(fork, way)[: random.choice((1, 1, 2, 3))] for way in (stem, *stem.sideways)]
        if all(arms) and free.issuperset(cells := {fork}.union(*arms)):
            free -= cells
            odd, even = random.sample(("white", "black"), 2)
            circles |= dict(zip((arm[-1] for arm in arms), (odd, even, even)))
    return replace(blank, clues={"circle": circles})


GENRE = Genre(
    FORMAT,
    name="Milk Tea",
    name_ja="ミルクティー",
    rules=[TEES, COLOURS, EVERY_CIRCLE],
    shortcuts=[Shortcut(place_tees, replaces=[TEES], includes=[COLOURS, EVERY_CIRCLE])],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=b0w4b7w6b3w4&G=milk-tea",
    clues=[stock.circle_clues("white", "black", loosen=None)],
    answer=[stock.links()],
    recipe=Recipe(0.4, drafting=Drafting(random_tees)),
)
