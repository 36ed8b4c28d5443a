"""Stairwell."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise, product

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, hideable, looks, stock
from cspuz.rules.shading import one_group
from cspuz.vocabulary.sightlines import stretches
from solvers.lines._drawn_lines import LINES
from solvers.objects._circles_on_lines import CIRCLED, CIRCLES, CIRCLES_APART, CIRCLES_BESIDE
from solvers.objects._linked_pieces import (
    CLOSED_ENDS,
    COVERED,
    ENDS,
    GREY_PIECES,
    LINKS,
    STRAIGHT_BARS,
    UNMARKED_ENDS,
    meeting_pieces,
    place_pieces,
)
from urlcodecs import Puzzle
from urlcodecs.formats.kaidan import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell


def fill_cells(m: Model, puzzle: Puzzle) -> None:
    for cell in puzzle.grid.cells:
        if cell not in puzzle["number"]:
            m.exactly(1, m.view(COVERED)[cell], m.view(CIRCLED)[cell])


def misfilled(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    covered, circles = answer.view(COVERED), answer.view(CIRCLED)
    if both := covered & circles:
        yield Violation("A bar runs over a circle.", sorted(both))
    if bare := set(puzzle.grid.cells).difference(covered, circles, puzzle["number"]):
        yield Violation("A cell has neither a bar nor a circle.", sorted(bare))


def part_ends(m: Model, puzzle: Puzzle) -> None:
    for line in puzzle.grid.lines:
        links = m.bools("line").at(pairwise(line)).literals
        m.formula.clauses += [(-a, gap, -b) for a, gap, b in zip(links, links[1:], links[2:])]


def ends_that_meet(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    linked = answer.view(LINES)
    for cell, way in product(linked, (RIGHT, DOWN)):
        if linked[cell] == [way.opposite.step(cell)] and linked.get(way.step(cell)) == [way.step(cell, 2)]:
            yield Violation("Two bars lie end to end.", [cell, way.step(cell)])


def step_lengths(m: Model, puzzle: Puzzle) -> None:
    formula, covered = m.formula, m.view(COVERED).literals
    runs = stretches(puzzle.grid.lines, puzzle["number"])
    bars = place_pieces(m, [run[i : j + 1] for run in runs for i, j in combinations(range(len(run)), 2)])
    ways: dict[Cell, defaultdict[int, list[int]]] = {cell: defaultdict(list) for cell in covered}
    for bar, chosen in zip(bars.places, bars.chosen.literals):
        for cell in bar:
            ways[cell][len(bar)].append(chosen)
    length = {
        cell: {size: formula.any_of(some) for size, some in sizes.items()} for cell, sizes in ways.items()
    }
    for edge, link in m.bools("line").literals.items():
        for a, b in (edge, edge[::-1]):
            formula.clauses += [
                (-literal, link, -covered[b], length[b].get(size - 1, FALSE), length[b].get(size + 1, FALSE))
                for size, literal in length[a].items()
            ]


def uneven_steps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b in meeting_pieces(puzzle, answer):
        if abs(len(a) - len(b)) != 1:
            yield Violation("Two bars that share a side do not differ in length by one.", a + b)


GENRE = Genre(
    FORMAT,
    name="Stairwell",
    name_ja="かいだんしばり",
    rules=[
        STRAIGHT_BARS,
        CLOSED_ENDS,
        Rule(
            "bar-or-circle",
            "Every white cell lies on a bar or holds a circle, but not both.",
            "どの白マスにも、棒か丸のどちらか一方が入ります。",
            constrain=fill_cells,
            check=misfilled,
        ),
        CIRCLES_BESIDE,
        CIRCLES_APART,
        Rule(
            "no-end-to-end",
            "No two bars of one direction lie end to end.",
            "同じ向きの棒どうしが、端と端で接してはいけません。",
            constrain=part_ends,
            check=ends_that_meet,
        ),
        Rule(
            "lengths-step",
            "Of two bars that share a side, one is exactly one cell longer.",
            "辺で接する棒どうしは、長さがちょうど1マス違います。",
            constrain=step_lengths,
            check=uneven_steps,
            assumes=[STRAIGHT_BARS],
        ),
        one_group(COVERED, "covered", "棒のマス").worded(
            "The bars form one connected group.", "棒は全体でひとつながりになります。"
        ),
    ],
    views=[COVERED],
    example="https://puzz.link/p?kaidan/5/5/nb1.o.h",
    clues=[stock.number_clues(0, 4, hideable, look=looks.block)],
    answer=[LINKS, CIRCLES, ENDS],
    overlays=[GREY_PIECES],
    recipe=Recipe(0.14),
    departures=[UNMARKED_ENDS],
)
